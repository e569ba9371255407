"""Parts of a Word file that few tests have: form fields, content controls and damage."""

import pytest

from tests.exchange.banks.written.documents import (
    described,
    docx,
    drawing,
    p,
    planned,
    read,
    run,
    table,
)

QUESTION = "1. Which gas do plants release?"
READ = [["Which gas do plants release?", "Argon", "*Oxygen"]]


def form_box(setting):
    box = f"<w:ffData><w:checkBox>{setting}</w:checkBox></w:ffData>"
    return f"<w:r><w:fldChar>{box}</w:fldChar></w:r>"


def wingdings(sign):
    return run(sign, '<w:rFonts w:ascii="Wingdings"/>')


@pytest.mark.parametrize(
    ("empty", "ticked"),
    [
        (form_box('<w:default w:val="0"/>'), form_box('<w:default w:val="0"/><w:checked/>')),
        (wingdings("\uf0a8"), wingdings("\uf0fe")),
    ],
)
def test_check_boxes_show_the_key(tmp_path, empty, ticked):
    assert read(tmp_path, docx(QUESTION, p(empty, " Argon"), p(ticked, " Oxygen"))) == READ


def test_a_deleted_row_goes_and_one_in_a_content_control_stays(tmp_path):
    first, gone, last = (
        table([text])[len("<w:tbl>") : -len("</w:tbl>")]
        for text in ("a) Argon", "b) Neon", "*b) Oxygen")
    )
    gone = gone.replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>")
    rows = f"{first}{gone}<w:sdt><w:sdtContent>{last}</w:sdtContent></w:sdt>"
    assert read(tmp_path, docx(QUESTION, f"<w:tbl>{rows}</w:tbl>")) == READ


def test_an_empty_paragraph_that_word_letters_is_no_option(tmp_path):
    options = (p(text, listed=(1, 1)) for text in ("Argon", "Oxygen", " "))
    assert read(tmp_path, docx(p(QUESTION[3:], listed=(1, 0)), *options, "Answer: B")) == READ


@pytest.mark.parametrize(
    "part",
    [
        drawing().replace("p1", "p2"),
        '<w:r><w:drawing><wp:docPr descr="https://example.org/leaf.png"/></w:drawing></w:r>',
    ],
)
def test_a_picture_that_is_only_linked_makes_a_draft(tmp_path, part):
    content = docx(p("1. What is ", part, "?"), "*a) A leaf", "b) A root")
    assert described(tmp_path, content, "test.docx") == [
        "draft: What is [picture that is only linked]? | *A leaf | A root",
        "[not-carried-over]",
    ]


def test_a_file_with_a_damaged_part_gives_no_cards(tmp_path):
    content = docx(QUESTION, "a) Argon", "*b) Oxygen").replace(b"Argon", b"Xenon")
    plan = planned(tmp_path, content, "test.docx")
    assert (plan.cards, [finding.severity for finding in plan.findings]) == ([], ["error"])
