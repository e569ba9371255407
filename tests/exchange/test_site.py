"""The site's files: where the pages lie, what they say, and how they are saved."""

import csv
import errno
import posixpath
import re
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup

from deckc import saving
from deckc.exchange.exports.site.mathml import mathml
from tests.support import RACE, choice, codes, run, run_json, write_deck

URL = "https://example.org/c/{id}"


def export(folder, cards, url=URL, settings="", files=None):
    write_deck(folder / "deck", cards, f"{RACE}qr: {{url: '{url}'}}\n{settings}", files)
    return run_json("export", "--deck", folder / "deck", "--to", "html", "--out", folder / "site")


def pages(folder):
    site = folder / "site"
    return {path.relative_to(site).as_posix() for path in site.rglob("*.htm*") if path.is_file()}


def page(folder, name="C1/index.html"):
    return BeautifulSoup((folder / "site" / name).read_text("utf-8"), "html.parser")


@pytest.mark.parametrize(
    ("url", "home", "files"),
    [
        (URL, "https://example.org/c/", {"C1/index.html"}),
        ("https://example.org/{id}/", "https://example.org/", {"C1/index.html"}),
        ("example.org/~a/q-{id}.html?from=qr", "example.org/~a/", {"q-C1.html"}),
        ("http://example.org/{id}/a%20b.htm", "http://example.org/", {"C1/a b.htm"}),
        ("https://example.org/c?id={id}", "https://example.org/c/", {"cards/card-C1.html"}),
        (
            "https://example.org/v.html#{id}",
            "https://example.org/",
            {"cards/card-C1.html", "v.html"},
        ),
    ],
)
def test_pages_lie_at_the_codes_addresses(tmp_path, url, home, files):
    assert export(tmp_path, [choice(1)], url)["findings"] == []
    assert pages(tmp_path) == {"index.html", *files}
    said = run("export", "--deck", tmp_path / "deck", "--to", "html", "--out", tmp_path / "site")
    assert f" to {home} " in said.stdout
    for name in pages(tmp_path):
        for tag in page(tmp_path, name).select("[href], [src]"):
            target = unquote((tag.get("href") or tag["src"]).split("?")[0])
            assert target == "data:," or ((tmp_path / "site" / name).parent / target).is_file()


@pytest.mark.parametrize(
    "url", ["card:{id}", "https://{id}.example.org/", "https://example.org/a.php?c={id}", "{id}"]
)
def test_an_address_that_no_static_site_can_serve(tmp_path, url):
    assert codes(export(tmp_path, [choice(1)], url)["findings"]) == ["qr-leads-nowhere"]
    assert pages(tmp_path) == {"index.html", "cards/card-C1.html"}


def test_ids_that_cant_be_file_names_are_reported_and_stay_in_the_folder(tmp_path):
    bad = ["../up", "..", "a/b", "a:b", "why?", "CON", "site-files", "Index.html", "dot."]
    cards = [choice(n, id=name) for n, name in enumerate([*bad, "é 50% #1"])]
    findings = export(tmp_path, cards)["findings"]
    assert [(f["code"], f["card"]) for f in findings] == [("qr-leads-nowhere", id) for id in bad]
    assert len(pages(tmp_path)) == len(cards) + 1
    assert "é 50% #1/index.html" in pages(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"deck", "site"}


def test_the_back_is_only_inside_the_answer(tmp_path):
    figure = {"table": {"rows": [["Cork", {"text": "floats", "hidden": True}]]}}
    options = [{"text": "fern", "why": "No seeds."}, "moss", "kelp"]
    export(tmp_path, [choice(1, options=options, figure=figure, source="Atlas, p. 4")])
    whole = page(tmp_path)
    back = str(whole.details.extract())
    for text in ("Tell1", "No seeds.", "Atlas, p. 4", "floats"):
        assert (text in back, text in str(whole)) == (True, False)
    assert "Cork" in whole.select_one(".figure")["alt"]


def test_text_stays_text(tmp_path):
    odd = "</template><i a=\"'>&amp; $title"
    card = choice(1, id=odd, question=odd, options=[odd, "b"], key=1, source=odd, explanation=odd)
    export(tmp_path, [card], "https://example.org/#{id}", f"credit: {'<i>'!r}\n")
    for name in pages(tmp_path):
        assert page(tmp_path, name).select("i") == []
    (name,) = pages(tmp_path) - {"index.html"}
    assert page(tmp_path, name).select_one(".prompt").text == odd
    assert page(tmp_path, "index.html").template["data-id"] == odd


def test_the_language_the_direction_and_the_credit(tmp_path):
    export(tmp_path, [choice(1, art="octopus")], settings="language: es-MX\n")
    assert "Ver la respuesta" in page(tmp_path).summary.text
    assert "Twemoji" in page(tmp_path).footer.text
    export(tmp_path, [choice(1)], settings="language: ar\n")
    assert page(tmp_path).html.attrs == {"lang": "ar", "dir": "rtl"}
    assert page(tmp_path).footer.text == ""


def translate(folder, card):
    """A Spanish translation of every text, which is that text in capitals."""
    export(folder, [card])
    run("translate", "--deck", folder / "deck", "--language", "es", "--to", "csv")
    sheet = folder / "deck" / "translations" / "es.csv"
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"translation": row["source"].upper()} for row in rows)


@pytest.mark.parametrize(
    ("flags", "texts"), [((), ["Ask1", "ASK1"]), (("--language", "es"), ["ASK1", "Ask1"])]
)
def test_each_page_links_to_the_other_languages(tmp_path, flags, texts):
    translate(tmp_path, choice(1))
    run("export", "--deck", tmp_path / "deck", "--to", "html", "--out", tmp_path / "site", *flags)
    name, names = "C1/index.html", {"Ask1": "Español", "ASK1": "English"}
    for text in texts:
        shown = page(tmp_path, name)
        (link,) = shown.select(".languages a")
        assert (shown.select_one(".prompt").text, link.text) == (text, names[text])
        name = posixpath.normpath(posixpath.join(name, "..", link["href"]))
    assert name == "C1/index.html"


def test_a_stale_translation_is_left_out(tmp_path):
    translate(tmp_path, choice(1))
    (finding,) = export(tmp_path, [choice(1, question="Changed")])["findings"]
    assert (finding["code"], finding["severity"]) == ("stale-translation", "warning")
    assert pages(tmp_path) == {"index.html", "C1/index.html"}


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        ("10^{-3}", "<msup><mn>10</mn><mrow><mo>−</mo><mn>3</mn></mrow></msup>"),
        (r"\frac a{2.5}", "<mfrac><mi>a</mi><mrow><mn>2.5</mn></mrow></mfrac>"),
        (r"\sqrt[3]x", "<mroot><mi>x</mi>"),
        (r"\ce{NaCl}", "<mi>Na</mi><mi>Cl</mi>"),
        (r"a<\mathbf b\not=c", "<mo>&lt;</mo><mi>𝐛</mi><mo>≠</mo>"),
        (r"\begin{pmatrix}1&2\end{pmatrix}", "<mtable><mtr><mtd>"),
    ],
)
def test_mathml(latex, expected):
    fromstring(mathml(latex))
    assert expected in re.sub(r' \w+="[^"]*"', "", mathml(latex))


@pytest.mark.parametrize("fault", [{"question": r"$\nosuch$"}, {"figure": "gone.png"}])
def test_a_card_with_an_error_stops_the_whole_site(tmp_path, fault):
    findings = export(tmp_path, [choice(1), choice(2, **fault)])["findings"]
    assert [f["card"] for f in findings if f["severity"] == "error"] == ["C2"]
    assert not (tmp_path / "site").exists()


def test_a_full_disk_leaves_the_old_site(tmp_path, monkeypatch):
    export(tmp_path, [choice(1), choice(2)])
    write = saving.write_durably

    def until_full(path, content):
        if b"Ask3" in content:
            raise OSError(errno.ENOSPC, "full")
        write(path, content)

    monkeypatch.setattr(saving, "write_durably", until_full)
    write_deck(
        tmp_path / "deck", [choice(1, question="New"), choice(3)], f"{RACE}qr: {{url: '{URL}'}}"
    )
    result = run("export", "--deck", tmp_path / "deck", "--to", "html", "--out", tmp_path / "site")
    assert "disk is full" in result.output
    assert page(tmp_path).select_one(".prompt").text == "Ask1"


def test_foreign_files_are_kept_and_older_pages_named(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("mine")
    assert codes(export(tmp_path, [choice(1), choice(2)])["findings"]) == ["file-kept"]
    (finding,) = export(tmp_path, [choice(1)])["findings"]
    assert (finding["code"], finding["hint"][-13:]) == ("older-pages", "C2/index.html")
    assert (tmp_path / "site" / "index-kept-1.html").read_text() == "mine"
