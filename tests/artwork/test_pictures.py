import io
import random

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from deckc import limits
from deckc.artwork.pictures import BadPicture, load_picture
from deckc.press.pdf import render_pdf
from deckc.shapes import Box, Group, Page, Picture
from tests.support import choice, run_json, write_deck


def loaded(path):
    """The picture as the PDF holds it."""
    return images_in(printed([Picture(Box(0, 0, 400, 400), load_picture(path, ()))]))[0].convert(
        "RGB"
    )


def printed(shapes, **options):
    return render_pdf([Page(500, 500, shapes)], **options)


def images_in(pdf):
    return [each.image for each in PdfReader(io.BytesIO(pdf)).pages[0].images]


def photo(size):
    chance = random.Random(1)
    return Image.frombytes("RGB", (60, 40), chance.randbytes(7200)).resize(size)


@pytest.mark.parametrize(
    ("mode", "paint", "name", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), "a.png", (255, 255, 255)),
        ("I;16", 128 * 257, "a.png", (128, 128, 128)),
        ("1", 0, "a.png", (0, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "a.jpg", (255, 0, 0)),
    ],
)
def test_each_kind_of_pixel_prints_as_it_looks(tmp_path, mode, paint, name, shown):
    Image.new(mode, (8, 8), paint).save(tmp_path / name)
    assert loaded(tmp_path / name).getpixel((4, 4)) == pytest.approx(shown, abs=3)


def test_a_phones_photo_stands_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert loaded(tmp_path / "a.jpg").size == (20, 40)


@pytest.mark.parametrize(
    ("name", "flat", "width", "stored"),
    [("a.jpg", False, 300, "JPEG"), ("a.png", False, 300, "JPEG"), ("a.png", True, 600, "PNG")],
)
def test_a_picture_is_resampled_to_its_printed_size(tmp_path, name, flat, width, stored):
    size = (1200, 1500)
    (Image.new("RGB", size, "red") if flat else photo(size)).save(tmp_path / name, compress_level=1)
    half_inch = [Picture(Box(0, 0, 36, 45), load_picture(tmp_path / name, ()))]
    (image,) = images_in(printed([Group(half_inch, scale=2)]))
    assert (image.width, image.format) == (width, stored)


def test_a_jpeg_that_is_small_enough_is_embedded_as_it_is_and_once(tmp_path):
    photo((300, 200)).save(tmp_path / "a.jpg")
    picture = Picture(Box(0, 0, 72, 48), load_picture(tmp_path / "a.jpg", ()))
    assert printed([picture, picture]).count((tmp_path / "a.jpg").read_bytes()) == 1


def test_shared_art_is_stored_again_where_it_is_drawn_larger(tmp_path):
    photo((900, 600)).save(tmp_path / "a.jpg")
    art = [Picture(Box(0, 0, 36, 24), load_picture(tmp_path / "a.jpg", ()))]
    pdf = printed([Group(art, reuse=True), Group(art, scale=6, reuse=True)])
    assert sorted(image.width for image in images_in(pdf)) == [150, 900]


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_cmyk_is_not_inverted(tmp_path, name):
    Image.new("RGB", (8, 8), "red").save(tmp_path / name)
    pdf = printed([Picture(Box(0, 0, 500, 500), load_picture(tmp_path / name, ()))], cmyk=True)
    red, green, blue = pypdfium2.PdfDocument(pdf)[0].render(0.1).to_pil().getpixel((9, 9))[:3]
    assert red > 200 and max(green, blue) < 70


def test_a_picture_that_changes_after_it_was_checked_is_not_printed(tmp_path):
    Image.new("L", (8, 8)).save(tmp_path / "a.png")
    picture = Picture(Box(0, 0, 9, 9), load_picture(tmp_path / "a.png", ()))
    (tmp_path / "a.png").write_bytes(b"half saved")
    with pytest.raises(OSError, match="changed"):
        printed([picture])


@pytest.mark.parametrize(
    ("ground", "line", "found"),
    [
        ((0, 0, 0, 0), "white", [("bad-picture", "error")]),
        ("white", "white", [("blank-picture", "warning")]),
        ((0, 0, 0, 0), "black", []),
    ],
)
def test_a_picture_that_would_not_show(tmp_path, ground, line, found):
    deck = write_deck(tmp_path, [choice(1, figure="a.png")])
    image = Image.new("RGBA", (1600, 800), ground)
    image.paste(line, (100, 400, 1500, 401))
    image.save(deck / "a.png", compress_level=1)
    findings = run_json("validate", "--deck", deck)["findings"]
    assert [(f["code"], f["severity"]) for f in findings if "picture" in f["code"]] == found


def test_limits_and_entities(tmp_path, monkeypatch):
    (tmp_path / "a.svg").write_text('<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>')
    Image.new("L", (20, 20)).save(tmp_path / "a.png")
    monkeypatch.setattr(limits, "PIXELS", 399)
    for name, reason in (("a.svg", "entities"), ("a.png", "pixels")):
        with pytest.raises(BadPicture, match=reason):
            loaded(tmp_path / name)
