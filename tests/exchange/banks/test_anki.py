import pytest

from tests.exchange.banks.samples import entries, gists


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (
            r"A is {{c1::\(\pi r^{2}\)}} in {{c2::m²}}.",
            ["A is _____ in _____.", r"$\pi r^{2}$; m²"],
        ),
        (r"Is {{c1::\(\frac{1}{x^{2}}\)}}", ["Is _____", r"$\frac{1}{x^{2}}$"]),
        ("{{c1::Ice is {{c2::cold::how}}}} now.", ["_____ now.", "Ice is cold"]),
        ("{{c1,2::Iron::a metal}} rusts.", ["_____ (a metal) rusts.", "Iron"]),
        ("Open with {{c1::{}}.", ["Open with _____.", "{"]),
        (r"\(F = {{c1::m a}}\)", [r"$F = \underline{\qquad}$", "$m a$"]),
        ("[$]F = {{c1::m^2}}[/$]", [r"$F = \underline{\qquad}$", "$m^2$"]),
        ("Is [$]x&lt;2[/$]?\t[latex]Yes: $9$[/latex]", ["Is $x<2$?", "Yes: $9$"]),
        ('<anki-mathjax block="true">x^2</anki-mathjax>?\t[$$]y[/$$]', ["$x^2$?", "$y$"]),
        ("When?\t1-May", ["When?", "1-May"]),
        ('"#1 ""a""\nb"\t"Go" he said', ['#1 "a" b', '"Go" he said']),
        ("Q?\tQ?<hr id=answer>A", ["Q?", "A"]),
        ("Q?\t[latex]\\includegraphics{a}[/latex]", "unsupported-question"),
        ("{{c1::image-occlusion:rect:left=.1}}\t<img src=a.png>", "unsupported-question"),
        ("Ice is {{c1::cold\tExtra", "malformed-question"),
    ],
)
def test_one_note(tmp_path, note, expected):
    assert gists(tmp_path, f"#separator:tab\n#html:true\n{note}\n") == [expected]


def test_a_plain_export_keeps_its_formulas(tmp_path):
    assert gists(tmp_path, "#html:false\n\\(x<2\\)?\t<b>\n") == [["$x<2$?", "<b>"]]


def test_the_header_is_read_as_anki_reads_it(tmp_path):
    header = "# Mine\n#Separator:Semicolon;;\n#if matches:keep both\n#deck:S::Heat\n#tags:u1\n"
    text = f"{header}#columns:Back;Front;Tags;More\nb;a;u2;seen\n# A comment\nd;c;;seen\n"
    first, second = entries(tmp_path, text)[0]
    assert [first.node.data()[key] for key in ("question", "answer", "tags")] == [
        "a",
        "b",
        ["u1", "u2"],
    ]
    assert (second.topic, second.node.place.line) == ("Heat", 9)
    assert [[note.code for note in each.notes] for each in (first, second)] == [["left-out"], []]


@pytest.mark.parametrize("end", ["", "stray\n"])
def test_quizlet_s_quotes_are_text(tmp_path, end):
    rows = [['"To be"', "Hamlet"], ["Inch", '"'], ["Foot", "'"], ["Ruler", '12"'], ['"A" b', "c"]]
    text = "".join("\t".join(row) + "\n" for row in rows) + end
    assert gists(tmp_path, text) == rows + ["missing-answer"] * bool(end)


def test_a_spreadsheet_s_quotes_are_not(tmp_path):
    assert gists(tmp_path, '"a, ""b"""\t"c\nd"\ne\tf\n') == [['a, "b"', "c\nd"], ["e", "f"]]
