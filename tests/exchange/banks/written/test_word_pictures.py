"""Which question gets a picture that floats, or that stands in an option."""

import io
import struct

import pytest
from PIL import Image

from tests.exchange.banks.written.documents import described, docx, drawing, p, planned, table

FLOATING = '<w:r><w:drawing><wp:anchor><a:blip r:embed="p1"/></wp:anchor></w:drawing></w:r>'
TREES = ("a) Oak", "b) Elm")


@pytest.fixture
def cards(tmp_path):
    """Each card's question and options, after a `+` if it has a figure."""
    png = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(png, "PNG")

    def read(*blocks):
        plan = planned(tmp_path, docx(*blocks, picture=png.getvalue()), "test.docx", drafts=True)
        assert "not-carried-over" not in [finding.code for finding in plan.findings]
        return [
            "+" * bool(card.figure) + " | ".join([card.question, *(o.text for o in card.options)])
            for card in plan.cards
        ]

    return read


def test_an_anchor_hides_no_number_or_letter(cards):
    found = cards("1. Why?", *TREES, p(FLOATING, "2. Which?"), *TREES, "3. How?", "a) Oak",
                  p(FLOATING, "b) Elm"))  # fmt: skip
    assert found == ["Why? | Oak | Elm", "+Which? | Oak | Elm", "+How? | Oak | Elm"]


@pytest.mark.parametrize("end", [[p(FLOATING, "b) Elm")], ["b) Elm", p(FLOATING)]])
def test_a_picture_that_is_anchored_too_early_goes_to_the_question_that_needs_it(cards, end):
    assert cards("1. Which is taller?", "a) Oak", *end, "2. Which tree is this?", *TREES) == [
        "Which is taller? | Oak | Elm",
        "+Which tree is this? | Oak | Elm",
    ]


def test_a_picture_that_is_anchored_too_late_does_so_too(cards):
    found = cards("1. Name the leaf in the photo.", p(FLOATING, "2. Why do leaves fall?"))
    assert found == ["+Name the leaf in the photo.", "Why do leaves fall?"]


def test_a_question_does_not_take_a_second_picture_from_its_neighbour(cards):
    end = ("a) Oak", p(FLOATING, "b) Elm"))
    found = cards("1. Whose leaf?", *end, "2. Which tree is this?", *end)
    assert [card[0] for card in found] == ["+", "+"]


def test_a_picture_beside_a_passage_is_on_each_of_its_cards(cards):
    passage = ("Use the text for questions 1 and 2.", p(FLOATING, "A bean grew in the dark."))
    found = cards(*passage, "1. Why is it pale?", "2. Why is it tall?", "3. What is a seed?")
    assert [card[0] == "+" for card in found] == [True, True, False]


def test_a_question_that_points_back_shares_the_picture(cards):
    later = (
        "2. In the diagram above, what is Y?",
        "3. Why?",
        "4. Name Z in the graph in question 1.",
    )
    found = cards("1. What is X?", p(drawing()), *later, "5. Which of the above is a root?")
    assert [card[0] == "+" for card in found] == [True, True, False, True, False]


def test_only_some_options_have_pictures(cards):
    options = (p("a) ", drawing()), p("b) ", drawing('<a:srcRect l="50000"/>')), "c) Neither")
    assert cards("1. Which is a fern?", *options) == [
        "+Which is a fern? | Picture 1 | Picture 2 | Neither"
    ]


def test_a_picture_after_the_last_options_words_is_the_questions(cards):
    assert cards("1. Whose leaf?", "a) Oak", p("b) Elm ", drawing())) == [
        "+Whose leaf? | Oak | Elm"
    ]


def test_spacers_ruled_lines_and_boxes_to_write_in_are_left_out(tmp_path):
    def shape(width, height, kind):
        parts = f'<wp:extent cx="{width}" cy="{height}"/><a:wsp><a:prstGeom prst="{kind}"/></a:wsp>'
        return f"<w:r><w:drawing><wp:anchor>{parts}</wp:anchor></w:drawing></w:r>"

    spacer, box = drawing('<wp:extent cx="95250" cy="8255"/>'), shape(400000, 300000, "rect")
    lines = [p("1. Why?", box, spacer), p("2. How?", box, shape(0, 8000000, "line"))]
    lines += [p("3. When?", box), p("4. Find the area.", shape(2000000, 900000, "rect"))]
    assert described(tmp_path, docx(*lines), "test.docx") == [
        *("draft: Why?", "draft: How?", "draft: When?"),
        *("draft: Find the area. ¶ [drawing made in Word]", "[not-carried-over]"),
    ]


def cropped(*cuts):
    return [drawing(f'<a:srcRect l="{cut}0000"/>') for cut in cuts]


@pytest.mark.parametrize(
    "options",
    [
        [table(["A", "B", "C"], map(p, cropped(1, 2, 3)))],
        [table(map(p, cropped(1, 2)), ["A", "B"], map(p, cropped(3)), ["C"])],
        [p(*cropped(1, 2, 3)), "(a)\t(b)\t(c)"],
    ],
    ids=["letters above", "two rows", "lines"],
)
def test_pictures_with_their_letters_apart_are_options(cards, options):
    assert cards("1. Which is a fern?", *options) == [
        "+Which is a fern? | Picture 1 | Picture 2 | Picture 3"
    ]


@pytest.mark.parametrize("letters", [["A\tB\tC"], ["A.", "B.", "C."]])
def test_the_letters_of_one_picture_are_its_options(cards, letters):
    found = cards("1. Which part is the root?", p(drawing()), *letters)
    assert found == ["+Which part is the root? | A | B | C"]


def test_a_picture_may_stand_to_the_left_of_the_options(cards):
    beside = table([p(drawing()), p("a) Oak") + p("b) Elm")])
    assert cards("1. Whose leaf?", beside) == ["+Whose leaf? | Oak | Elm"]


def test_a_figure_is_on_each_card_that_names_it(cards):
    found = cards("1. Name X in Fig. 2.", p(drawing()), "2. Why?", "3. Name Y in Figure 2.")
    assert [card[0] == "+" for card in found] == [True, False, True]


def test_a_text_box_may_hold_options_or_marks(cards):
    def box(*lines):
        inside = f"<w:txbxContent>{''.join(map(p, lines))}</w:txbxContent>"
        return f"<w:r><w:drawing><wp:anchor><a:wsp>{inside}</a:wsp></wp:anchor></w:drawing></w:r>"

    assert cards(p("1. Which?", box(*TREES)), p("2. Why?", box("/2"))) == [
        "Which? | Oak | Elm",
        "Why?",
    ]


def test_a_metafile_that_only_wraps_a_bitmap_is_a_picture(tmp_path):
    bitmap = io.BytesIO()
    Image.new("RGB", (4, 3), "teal").save(bitmap, "DIB")
    header = struct.pack("<2I32x4s44x", 1, 88, b" EMF")
    record = struct.pack("<2I40x4I16x", 81, 156, 80, 40, 120, 36) + bitmap.getvalue()
    end, line = struct.pack("<2I12x", 14, 20), struct.pack("<2I8x", 54, 16)

    def findings(picture):
        test = docx("1. What is it?", p(drawing()), "Answer: Teal", picture=picture)
        return [finding.code for finding in planned(tmp_path, test, "test.docx").findings]

    assert findings(header + record + end) == []
    assert findings(header + record + line + end) == ["not-carried-over"]


def test_a_picture_between_questions_goes_to_those_that_it_introduces(cards):
    first = ("The diagram shows a cell.", p(drawing()), "2. What is X?", *TREES)
    span = ("Questions 4-5", p(drawing()), "4. Name P.", "5. Name Q.", "6. Why?")
    found = cards("1. Which?", *TREES, *first, "3. What is part Y?", *TREES, *span)
    assert [card[0] == "+" for card in found] == [False, True, True, True, True, False]
    assert found[1] == "+The diagram shows a cell.\nWhat is X? | Oak | Elm"


TURNED = drawing('<a:xfrm rot="5400000"/>')


@pytest.mark.parametrize(
    ("back", "is_draft"),
    [
        (["Answer:", p(drawing()), p(TURNED)], False),
        (["Answer:", p(drawing()), "Explanation: It has lobes.", p(TURNED)], False),
        ([p("Answer: From ", drawing(), " to ", TURNED, " it grows.")], True),
    ],
)
def test_an_answers_second_picture_never_vanishes(tmp_path, back, is_draft):
    png = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(png, "PNG")
    content = docx("1. Draw an oak leaf.", *back, picture=png.getvalue())
    (card,) = planned(tmp_path, content, "test.docx").cards
    assert (card.draft, "joined" in str(card.answer_figure)) == (is_draft, not is_draft)


def test_an_option_may_be_two_pictures(cards):
    options = [p(f"{letter}) ", drawing(), TURNED) for letter in "ab"]
    assert cards("1. Which pair matches?", *options) == [
        "+Which pair matches? | Picture 1 | Picture 2"
    ]
