import io
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from deckc.artwork.themes.shipped import ADVENTURE, THEMES
from deckc.resources import FONTS
from deckc.typeset.fonts import font_bytes
from tests.pdfs import picture
from tests.support import RACE, choice, codes, print_kit, run, run_json, write_deck

BRANDED = RACE + "theme: brand/theme.yaml\n"
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (900, 600), colour).save(file, "PNG")
    return file.getvalue()


def findings(tmp_path, theme, files=None, deck=BRANDED):
    write_deck(tmp_path, [choice(1)], deck, {"brand/theme.yaml": theme, **(files or {})})
    return run_json("validate", "--deck", tmp_path, "--only", "cards")["findings"]


def fonts(pdf):
    names = PdfReader(pdf).pages[0]["/Resources"]["/Font"].values()
    return " ".join(font.get_object()["/BaseFont"] for font in names)


def colours(pdf, page=0):
    return {rgb for _, rgb in picture(pdf, page).getcolors(1 << 20)}


def cards(tmp_path, *flags, **keys):
    return print_kit(tmp_path, [choice(1)], "--only", "cards", *flags, **keys) / "cards.pdf"


def test_a_deck_is_plain_unless_it_or_a_flag_says_otherwise(tmp_path):
    themed = RACE + "theme: Casebook\n"
    assert "Lilita" not in fonts(cards(tmp_path))
    assert "Lilita" in fonts(cards(tmp_path, "--theme", "adventure"))
    assert "Lilita" in fonts(cards(tmp_path, deck=themed))
    assert "Lilita" not in fonts(cards(tmp_path, "--theme", "plain", deck=themed))


def test_a_theme_changes_no_version_or_edition_but_a_reprint_notices_it(tmp_path):
    def manifest(*flags):
        return json.loads((cards(tmp_path, *flags).parent / "manifest.json").read_bytes())

    plain, themed = manifest(), manifest("--theme", "casebook")
    assert plain["edition"] == themed["edition"]
    assert plain["cards"][0]["version"] == themed["cards"][0]["version"]
    assert plain["cards"][0]["look"] != themed["cards"][0]["look"]


def test_export_takes_the_flag(tmp_path):
    deck, out = write_deck(tmp_path / "deck", [choice(1)]), tmp_path / "out"
    run("export", "--deck", deck, "--to", "png", "--theme", "adventure", "--out", out)
    with Image.open(next(out.glob("*-front.png"))) as front:
        assert (255, 248, 231) in {rgb for _, rgb in front.convert("RGB").getcolors(1 << 20)}


def test_an_unknown_theme_is_an_error_with_a_suggestion(tmp_path):
    (finding,) = findings(tmp_path, "", deck=RACE + "theme: adventur\n")
    assert (finding["code"], finding["line"]) == ("unknown-theme", 6)
    assert "`adventure`" in finding["hint"]
    result = run("validate", "--deck", tmp_path, "--theme", "casebok")
    assert result.exit_code == 2 and "`casebook`" in result.output


@pytest.mark.parametrize("base", THEMES)
def test_a_theme_file_sets_palette_fonts_logo_and_backgrounds(tmp_path, base):
    theme = f"""
        extends: {base}
        palette: {{ink: "#400000"}}
        fonts: {{text: text.ttf}}
        logo: logo.png
        backgrounds: {{back: back.png}}
    """
    files = {
        "brand/theme.yaml": theme,
        "brand/text.ttf": (FONTS / "DejaVuSans.ttf").read_bytes(),
        "brand/logo.png": png(MAGENTA),
        "brand/back.png": png(CYAN),
    }
    pdf = cards(tmp_path, deck=BRANDED, files=files)
    assert "DejaVu" in fonts(pdf)
    assert colours(pdf) >= {MAGENTA, (64, 0, 0)}
    behind = colours(pdf, 1)
    assert CYAN not in behind
    assert any(abs(r - 228) < 4 and min(g, b) > 250 for r, g, b in behind)


def test_a_theme_file_outside_the_deck_serves_through_the_flag(tmp_path):
    (tmp_path / "theme.yaml").write_text("backgrounds: {front: front.png}")
    (tmp_path / "front.png").write_bytes(png(MAGENTA))
    assert MAGENTA in colours(cards(tmp_path, "--theme", tmp_path / "theme.yaml"))
    saving = colours(cards(tmp_path, "--theme", tmp_path / "theme.yaml", "--ink-saver"))
    assert all(r == g == b for r, g, b in saving)


def test_the_weights_of_a_variable_font_differ():
    (nunito,) = ADVENTURE.text_fonts
    assert font_bytes(nunito["regular"]) != font_bytes(nunito["bold"])
    assert b"fvar" not in font_bytes(nunito["bold"])[:400]


@pytest.mark.parametrize(
    ("theme", "code", "line"),
    [
        ('palette:\n  paper: "#804000"', "low-contrast", 2),
        ('palette:\n  ink: "#AAAAAA"', "low-contrast", 2),
        ('palette:\n  accent: "#FFD000"', "low-contrast", 2),
        ('palette:\n  highlight: "#222266"', "low-contrast", 2),
        ("palette:\n  accent: navy", "wrong-value", 2),
        ("pallete: {}", "unknown-key", 1),
        ("extends: fancy", "wrong-value", 1),
        ("logo: gone.png", "missing-file", 1),
        ("logo: ../deck.yaml", "outside-deck", 1),
        ("logo: theme.yaml", "bad-picture", 1),
        ("fonts:\n  display: theme.yaml", "bad-font", 2),
    ],
)
def test_a_fault_in_a_theme_file_is_told_at_its_line(tmp_path, theme, code, line):
    (finding,) = findings(tmp_path, theme + "\n")
    assert (finding["code"], finding["line"]) == (code, line)
    assert finding["file"].endswith("theme.yaml")


def test_a_missing_theme_file_is_an_error(tmp_path):
    assert codes(findings(tmp_path, "", deck=RACE + "theme: gone.yaml\n")) == ["missing-file"]
