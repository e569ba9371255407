import io

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from deckc import art
from deckc.art import catalogue
from deckc.press.pdf import render_pdf
from deckc.press.raster import render_pngs
from deckc.shapes import Group, Page
from tests.pdfs import text_of
from tests.support import run, run_json


def picture(block):
    (png,) = render_pngs([Page(block.width, block.height, block.shapes)], 72)
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize(
    ("names", "stem"),
    [
        (["octopus", " Octopus ", "🐙", ":octopus:"], "1f419"),
        (["light bulb", "light_bulb", "bulb", "💡"], "1f4a1"),
        (["sun", "☀", "☀\ufe0f"], "2600"),
        (["woman scientist", "👩\u200d🔬"], "1f469-200d-1f52c"),
        (["polar-bear", "🐻\u200d❄", "🐻\u200d❄\ufe0f"], "1f43b-200d-2744-fe0f"),
        (["piñata", "pinata"], "1fa85"),
        (["skydiver", "parachute"], "1fa82"),
        (["1\ufe0f\u20e3"], "31-20e3"),
        (["prism"], "prism"),
    ],
)
def test_a_picture_has_several_spellings(names, stem):
    assert {art.find(name).stem for name in names} == {stem}


def test_a_colour_picture_wins_unless_the_icon_is_asked_for():
    kinds = [art.find(name).kind for name in ("magnet", "icon:magnet", "flask")]
    assert kinds == ["emoji", "icon", "icon"]


@pytest.mark.parametrize("name", ["", "🐙🐙", "🐙 dog", "icon:octopus", "../svg/1f419", "octopuss"])
def test_what_is_no_name_finds_nothing(name):
    assert art.find(name) is None


def test_a_near_name_is_suggested():
    assert art.suggestion("octopuss") == art.suggestion("ocotpus") == "did you mean `octopus`?"
    assert "deckc art" in art.suggestion("qqqqqqq")


def test_files_are_told_from_names():
    names = ["art/cell.png", "cell.SVG", "a\\b", "octopus", "Mrs. Claus", "🐙"]
    assert [art.is_path(name) for name in names] == [True] * 3 + [False] * 3


def test_text_splits_at_whole_emoji():
    family, thumb, unknown = "👨\u200d👩\u200d👧", "👍🏽", "🐙\u200d🔬"
    text = f"1 a{family}{thumb}☀\ufe0f ☀\ufe0e é{unknown}🇪🇸#"
    assert [(piece, bool(found)) for piece, found in art.split_emoji(text)] == [
        ("1 a", False),
        (family, True),
        (thumb, True),
        ("☀\ufe0f", True),
        (" ☀\ufe0e é", False),
        ("🐙\u200d", True),
        ("🔬", True),
        ("🇪🇸", True),
        ("#", False),
    ]


@pytest.mark.parametrize("name", ["octopus", "parachute", "scientist", "bullseye", "hut", "fly"])
def test_a_picture_prints_as_its_makers_drew_it(name):
    found = art.find(name)
    with Image.open(found.file.parent.parent / "72x72" / f"{found.stem}.png") as png:
        theirs = Image.alpha_composite(Image.new("RGBA", png.size, "white"), png.convert("RGBA"))
    ours = picture(art.draw(found, 72, 90))
    difference = ImageChops.difference(theirs.convert("RGB").reduce(3), ours.reduce(3))
    assert sum(difference.convert("L").histogram()[40:]) < 4


@pytest.mark.parametrize("name", ["octopus", "battery", "flask", *catalogue.drawings()])
def test_the_line_form_has_no_colour_and_little_ink(name):
    red, green, blue = picture(art.draw(art.find(name), 100, 100, line=True)).split()
    assert red == green == blue
    assert 150 < ImageStat.Stat(red).mean[0] < 250


def test_a_picture_is_stored_once_whatever_its_size():
    pages = [Page(99, 99, art.draw(art.find("owl"), side, side).shapes) for side in (20, 90)]
    reader = pypdf.PdfReader(io.BytesIO(render_pdf(pages)))
    forms = [
        form.idnum for page in reader.pages for form in page["/Resources"]["/XObject"].values()
    ]
    assert len(forms) == 2 and len(set(forms)) == 1


def test_credits_are_for_what_is_drawn():
    owl, prism = (art.draw(art.find(name), 9, 9) for name in ("owl", "prism"))
    assert art.credits(prism.shapes) == []
    (credit,) = art.credits([Group([prism.at(0, 0), owl.at(9, 0)], reuse=True)])
    assert "Twemoji" in credit and "CC BY 4.0" in credit
    assert art.credits(art.draw_icon("flask", 9, "#000000").shapes) == ["Phosphor Icons, MIT"]


def test_the_command_lists_names_that_find_their_pictures(tmp_path):
    found = run_json("art", "magnets", "--limit", 99)["pictures"]
    assert found[0] == {"name": "magnet", "kind": "emoji", "emoji": "🧲"}
    assert "icon:magnet" in [each["name"] for each in found]
    assert all(art.find(each["name"]).kind == each["kind"] for each in found)
    assert run("art", "marine", "animal", "--out", tmp_path / "a.pdf").exit_code == 0
    assert "octopus" in text_of(tmp_path / "a.pdf") and "Twemoji" in text_of(tmp_path / "a.pdf")


def test_the_command_says_when_nothing_matches():
    result = run("art", "ocotpus")
    assert (result.exit_code, "did you mean `octopus`?" in result.stdout) == (1, True)
