"""The tolerance passes what a renderer's update does, and nothing that a reader would notice."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.pictures.comparing import change, differences
from tests.support import ROOT

FINE = 8


def sample(text="Trap to 6: A", dpi=150, shift=0, paper="white"):
    """Text of 8 pt, the smallest that a kit has. `shift` is in eighths of a pixel."""
    font = ImageFont.truetype(ROOT / "layouts/fonts/NotoSans-Regular.ttf", FINE * 8 * dpi / 72)
    image = Image.new("RGB", (FINE * dpi, FINE * dpi // 4), paper)
    ImageDraw.Draw(image).text((40 + shift, 20 + shift), text, "black", font)
    image = image.reduce(FINE)
    image.info["letters"] = "".join(sorted(text))
    return image


@pytest.mark.parametrize("dpi", [100, 150])
@pytest.mark.parametrize("shift", [2, 4, 8])
def test_smoothing_that_is_shifted_by_up_to_a_pixel_passes(dpi, shift):
    assert not differences(sample(dpi=dpi), sample(dpi=dpi, shift=shift)).getbbox()


def test_darker_smoothing_passes():
    darker = sample().point(lambda value: round(255 * (value / 255) ** 1.4))
    assert not differences(sample(), darker).getbbox()


@pytest.mark.parametrize("text", ["Trap to 6: V", "Trap to 8: A", "Trop to 6: A"])
def test_one_changed_letter_fails_however_small(text):
    assert "lost the letters" in change(sample(dpi=40), sample(text, dpi=40))


def test_letters_that_change_places_fail():
    assert "pixels" in change(sample("A and V"), sample("V and A"))


def test_a_changed_tint_fails():
    assert differences(sample(), sample(paper="#fff0f0")).getbbox()


def test_another_size_fails():
    assert differences(sample(), sample().crop((0, 0, 140, 37))).getbbox()
