import math
from collections import Counter
from itertools import combinations

import pytest

from deckc.figures.particle_packing import molecule, packed
from deckc.language import Catalogue
from tests.figures.drawing import figure_of

SIDE = 30


def gap(first, second):
    return min(math.dist(a[1:], b[1:]) - a.radius - b.radius for a in first for b in second)


@pytest.mark.parametrize("state", ["solid", "liquid", "gas"])
@pytest.mark.parametrize("kinds", [("A",), ("AA", "AB"), ("H2", "H2", "O2"), ("CH4", "CO2", "Ar")])
@pytest.mark.parametrize("count", [0, 6, 12])
def test_particles_stay_in_the_box_and_only_a_gas_is_spread_out(state, kinds, count):
    molecules = packed(state, kinds, count, SIDE)
    assert all(a.radius <= v <= SIDE - a.radius for each in molecules for a in each for v in a[1:])
    closest = min(gap(*pair) for pair in combinations(molecules, 2))
    assert closest > (0.9 if state == "gas" else 0)
    if state == "liquid" and not count:
        assert closest < 0.2
        assert min(atom.y for each in molecules for atom in each) > SIDE / 4
    if count:
        formulas = Counter(tuple(atom.element for atom in each) for each in molecules)
        wanted = [tuple(atom.element for atom in molecule(kind)) for kind in kinds]
        assert formulas == Counter(wanted * (count // len(kinds)))


@pytest.mark.parametrize(
    ("formula", "middle", "angle"),
    [("H2O", "O", 105), ("BAA", "B", 105), ("ABA", "B", 180), ("CO2", "C", 180)],
)
def test_three_atoms_are_bent_or_straight(formula, middle, angle):
    first, second, centre = molecule(formula)
    a, b = (math.atan2(atom.y - centre.y, atom.x - centre.x) for atom in (first, second))
    assert (centre.element, abs(math.degrees(a - b))) == (middle, pytest.approx(angle))


def test_its_words_say_what_is_seen_and_name_no_state(tmp_path):
    boxes = [{"state": "gas", "kinds": ["H2O", "Ar"], "count": 3}]
    assert figure_of(tmp_path, {"particles": {"boxes": boxes}}).describe(Catalogue(), False) == (
        "Particles in boxes. Box 1: groups of joined circles (2 white + 1 shaded) × 2 "
        "and single black circles × 1, far apart, all over the box."
    )
