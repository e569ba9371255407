import pytest
from PIL import Image

from tests.pictures.catalogue import FOLDER, Kits, draw, pictures, side_by_side
from tests.pictures.comparing import change, differences, marked


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    return Kits(tmp_path_factory.mktemp("kits"))


@pytest.mark.parametrize("picture", pictures(), ids=lambda picture: picture.name)
def test_it_looks_like_its_reference(picture, kits, tmp_path):
    renew = f"python -m tests.pictures.renew {picture.name}"
    assert picture.reference.exists(), f"It has no reference yet: {renew}"
    actual = draw(picture, kits)
    with Image.open(picture.reference) as expected:
        if changed := change(expected, actual):
            mask = differences(expected, actual)
            shown = tmp_path / "reference-now-difference.png"
            side_by_side([expected, actual, marked(actual, mask)]).save(shown)
            pytest.fail(f"{changed}: see {shown}\nIf that is meant: {renew}", pytrace=False)


def test_every_reference_is_listed():
    assert set(FOLDER.glob("references/*/*")) <= {picture.reference for picture in pictures()}
