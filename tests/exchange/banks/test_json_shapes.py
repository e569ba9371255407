import json

import pytest

from tests.exchange.banks.written.documents import planned, read

ASKED, OPTIONS = "Which gas?", ["Argon", "Oxygen", "Neon"]
CARD = [ASKED, "Argon", "*Oxygen", "Neon"]


def flagged(name, yes=True, no=False, text="text"):
    return [{text: each, name: yes if each == "Oxygen" else no} for each in OPTIONS]


@pytest.mark.parametrize(
    "bank",
    [
        [{"question": ASKED, "answers": OPTIONS, "goodAnswer": "Oxygen"}],
        [{"énoncé": ASKED, "réponses": OPTIONS, "bonneRéponse": "Oxygen"}],
        [{"Frage": ASKED, "Antworten": flagged("richtig")}],
        {"preguntas": 1, "lista": [{"pregunta": ASKED, "opciones": flagged("esCorrecta")}]},
        [{"question": ASKED, "options": OPTIONS, "correct": "B", "correction": "A is inert."}],
        [{"question": ASKED, "options": OPTIONS, "answer": "B", "wrong_answer": "Try again."}],
        {"1": {"mcq": ASKED, "options": dict(zip("abc", OPTIONS, strict=True)), "correct": "b"}},
        [{"question": ASKED, "options": flagged("fraction", 100, 0)}],
        [{"question": ASKED, "options": [[each, each == "Oxygen"] for each in OPTIONS]}],
        [
            {
                "title": ASKED,
                "possible_answers": [{"a_id": 7 + n, "caption": o} for n, o in enumerate(OPTIONS)],
                "correct_answer": 8,
            }
        ],
        {"question": [ASKED], "options": [OPTIONS], "answer": ["Oxygen"]},
        {"Question": {"0": ASKED}, "Options": {"0": [*OPTIONS, None]}, "Correct": {"0": "Oxygen"}},
    ],
)
def test_shapes_of_a_question_with_options(tmp_path, bank):
    assert read(tmp_path, json.dumps(bank), "bank.json") == [CARD]


def test_shapes_of_a_question_without_options(tmp_path):
    bank = [
        {"word": "Ion", "definition": "A charged atom"},
        {"title": "Ice sinks.", "answer": False},
    ]
    assert read(tmp_path, json.dumps(bank), "bank.json") == [
        ["Ion", "A charged atom"],
        ["Ice sinks.", "True", "*False"],
    ]


def test_an_editor_s_html_is_read_but_tags_that_are_asked_about_stay(tmp_path):
    options = [{"text": "<div>O<sub>2</sub></div>", "correct": True}, {"text": "<div>Ne</div>"}]
    bank = [{"question": "<p>Which gas?</p>", "answers": options}]
    assert read(tmp_path, json.dumps(bank), "bank.json") == [[ASKED, "*O~2~", "Ne"]]
    bank = [{"question": "What does <b>x</b> do?", "answer": "<b> is bold"}]
    assert read(tmp_path, json.dumps(bank), "b.json") == [["What does <b>x</b> do?", "<b> is bold"]]


def test_one_0_among_many_keys_that_never_name_a_last_option(tmp_path):
    bank = [{"texto": f"Q{n}?", "opciones": OPTIONS, "correcta": min(n, 1)} for n in range(8)]
    assert [card.key for card in planned(tmp_path, json.dumps(bank)).cards] == [1] + [2] * 7


def test_character_references_within_words_are_decoded(tmp_path):
    bank = [{"pregunta": "¿Qué a&ntilde;o?", "respuesta": "Ma&ntilde;ana"}]
    assert read(tmp_path, json.dumps(bank)) == [["¿Qué año?", "Mañana"]]


def test_json_between_fences(tmp_path):
    bank = json.dumps([{"question": ASKED, "options": OPTIONS, "answer": "B"}])
    assert read(tmp_path, f"```json\n{bank}\n```\n") == [CARD]


def test_columns_of_unequal_length_are_not_paired(tmp_path):
    bank = {"question": ["Hot?", "Cold?"], "answer": ["Ice"]}
    assert not planned(tmp_path, json.dumps(bank), "bank.json").cards


def test_of_several_languages_the_english_is_kept_with_a_warning(tmp_path):
    bank = [{"question": {"de": "Welches Gas?", "en": ASKED}, "answer": "Oxygen"}]
    plan = planned(tmp_path, json.dumps(bank), "bank.json")
    assert ([card.question for card in plan.cards], plan.findings[0].code) == ([ASKED], "left-out")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps([{"question": ASKED, "options": OPTIONS}, {"question": "Why?"}])),
        ("a.gift", "::a::Which gas? {~Argon ~Oxygen ~Neon}\n\n::b::Why? {}"),
        (
            "a.txt",
            "MC\tWhich gas?\tArgon\tincorrect\tOxygen\tincorrect\tNeon\tincorrect\nESS\tWhy?",
        ),
    ],
)
def test_any_bank_s_questions_without_a_key_can_be_drafts(tmp_path, name, content):
    assert read(tmp_path, content, name) == ["missing-answer"] * 2
    assert read(tmp_path, content, name, drafts=True) == [[ASKED, *OPTIONS], ["Why?", ""]]


def test_answers_that_pick_from_an_unknown_list_are_refused(tmp_path):
    bank = [{"question": f"Which {n}?", "items": OPTIONS, "answer": n} for n in range(3)]
    plan = planned(tmp_path, json.dumps(bank), "bank.json")
    assert (plan.cards, [finding.code for finding in plan.findings]) == ([], ["misread-file"])


def test_numbers_and_ids_that_only_count_the_questions_are_dropped(tmp_path):
    bank = [{"id": n % 2, "question": f"{n}. Twice {n}?", "answer": n * 2} for n in range(1, 5)]
    plan = planned(tmp_path, json.dumps(bank), "bank.json")
    assert (plan.cards[0].question, plan.findings) == ("Twice 1?", [])


def test_a_star_is_the_key_where_nearly_every_question_has_one(tmp_path):
    gas = {"question": ASKED, "options": ["Argon", "Oxygen ✓", "Neon"]}
    metal = {"question": "Which metal?", "options": ["* Tin", "Salt"]}
    assert read(tmp_path, json.dumps([gas, metal]), "bank.json") == [
        CARD,
        ["Which metal?", "*Tin", "Salt"],
    ]
    metal["options"][0] = "Tin"
    assert not planned(tmp_path, json.dumps([gas, metal]), "bank.json").cards
