"""JSON that is loosely written, or whose names say little."""

import json

import pytest

from deckc.model import Source
from tests.exchange.banks.test_sheets_by_cells import KEYED, OPEN, ROWS
from tests.exchange.banks.written.documents import planned, read


def dumped(shape, rows=ROWS):
    return json.dumps([shape(*row) for row in rows], indent=1)


def test_comments_spare_commas_and_a_script_round_it(tmp_path):
    text = dumped(lambda q, options, key: {"question": q, "options": options, "answer": key})
    text = text.replace("}", "/* checked */,}").replace('"question"', "question")
    assert read(tmp_path, f"// Unit 1\nconst quiz = {text};\nexport default quiz;") == KEYED


def test_a_true_fault_is_placed_past_the_comments(tmp_path):
    [finding] = planned(tmp_path, '[ // One\n{"question": "A?",\n"answer" "b"}]').findings
    assert (finding.code, finding.place.line) == ("unreadable-file", 3)


@pytest.mark.parametrize(
    "shape",
    [
        lambda q, options, key: {"soal": q, "pilihan": options, "kunci": options[key]},
        lambda q, options, key: {
            "vraag": q,
            "keuzes": [{"tekst": o, "goed": n == key} for n, o in enumerate(options)],
        },
        lambda q, options, key: {
            "domanda": q,
            **{f"risposta{n}": o for n, o in enumerate(options, 1)},
            "esatta": "ABCD"[key],
        },
        lambda q, options, key: {"who": "Ann", "line": q, "options": options, "correct": key},
        lambda q, options, key: {"q": q, "options": "|".join(options), "answer": options[key]},
        lambda q, options, key: [q, options, options[key]],
    ],
)
def test_parts_are_told_by_their_values(tmp_path, shape):
    assert read(tmp_path, dumped(shape)) == KEYED


def test_questions_with_one_answer(tmp_path):
    assert read(tmp_path, json.dumps(dict(OPEN))) == OPEN
    assert read(tmp_path, json.dumps([{"fråga": q, "svar": a} for q, a in OPEN])) == OPEN


def test_what_a_pupil_picked_is_no_key(tmp_path):
    def shape(q, options, key):
        return {"q": q, "options": [{"text": o, "selected": o == options[key]} for o in options]}

    assert read(tmp_path, dumped(shape)) == ["missing-answer"] * 6


def test_numbers_under_an_unknown_name_need_the_map(tmp_path):
    text = dumped(lambda q, options, key: {"soal": q, "pilihan": options, "kunci": key})
    assert "`kunci`" in planned(tmp_path, text).findings[0].message
    source = Source(map={"soal": "question", "pilihan": "options", "kunci": "answer"})
    assert read(tmp_path, text, source=source) == KEYED


def test_options_that_never_hold_the_answer_are_the_wrong_ones(tmp_path):
    text = dumped(lambda q, o, key: {"q": q, "options": o[:key] + o[key + 1 :], "answer": o[key]})
    assert read(tmp_path, text)[2] == ["Which planet is red?", "*Mars", "Venus", "Earth", "Saturn"]


@pytest.mark.parametrize("explained", [True, False])
def test_keys_in_the_middle_count_as_the_explanations_show(tmp_path, explained):
    def shape(q, options, key):
        why = f"It is {options[key]}." * explained
        return {"question": q, "options": options, "answer": key, "explanation": why}

    found = read(tmp_path, dumped(shape, ROWS[::2]))
    assert found == (KEYED[::2] if explained else ["zero-based-key"] * 3)
