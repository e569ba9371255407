"""Word files whose open questions have their answers, or seem to, with no label."""

from tests.exchange.banks.written.documents import described, docx, p, run


def asked(bold, plain=""):
    return p(run(bold, "<w:b/>"), plain, listed=(1, 0))


def test_plain_words_after_a_bold_question(tmp_path):
    test = docx(
        asked("What is a cell ", "the unit of life"),
        asked("Name two organelles ", "nucleus and ribosome"),
        asked("Define a tissue: ", "a group of cells"),
    )
    assert described(tmp_path, test, "test.docx") == [
        "What is a cell | the unit of life",
        "Name two organelles | nucleus and ribosome",
        "Define a tissue | a group of cells",
    ]


def test_scenes_below_bold_titles_are_no_answers(tmp_path):
    places = ("pond", "wood", "field")
    blocks = [b for n in places for b in (asked(f"The {n}"), f"Many small animals live in a {n}.")]
    cards = described(tmp_path, docx(*blocks, asked("Which has fish?")), "test.docx")
    assert [card.startswith("draft: ") for card in cards] == [True] * 4


def test_the_text_of_an_empty_field_is_left_out(tmp_path):
    test = docx(asked("What is a cell?"), "Click or tap here to enter text.")
    assert described(tmp_path, test, "test.docx") == ["draft: What is a cell?"]


def test_underlined_words_below_a_word_bank(tmp_path):
    line = '<w:u w:val="single"/>'
    test = docx(
        "Word bank: gills, lungs",
        p("1. Whales breathe with ", run("lungs", line), "."),
        p("2. Trout breathe with ", run("gills", line), "."),
    )
    assert described(tmp_path, test, "test.docx") == [
        "Whales breathe with ________. | lungs",
        "Trout breathe with ________. | gills",
    ]
