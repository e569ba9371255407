"""What an NGSS code is about, in a few words of our own. They are not the standards' text."""

import re

from deckc.language import Catalogue, base_language

_CORE_IDEA = re.compile(r"(?:K-2|3-5|MS|HS|K|[1-5])-(PS[1-4]|LS[1-4]|ESS[1-3]|ETS1)(?!\d)")
# The middle-school expectations of each core idea, from the first.
_MIDDLE_SCHOOL = {
    "PS1": (
        "Atoms in molecules and solids",
        "Signs of a chemical reaction",
        "Synthetic materials and their sources",
        "Heat, particles and changes of state",
        "Mass is kept in a reaction",
        "Designing with reactions that warm or cool",
    ),
    "PS2": (
        "Forces in a collision",
        "Net force, mass and changing motion",
        "The strength of electric and magnetic forces",
        "Gravity and mass",
        "Forces that act without touching",
    ),
    "PS3": (
        "Kinetic energy, mass and speed",
        "Energy stored by position",
        "Designing to slow or speed heat flow",
        "Energy, mass and temperature change",
        "Energy transfer when motion changes",
    ),
    "PS4": (
        "Wave amplitude and energy",
        "Waves meeting materials",
        "Digital and analog signals",
    ),
    "LS1": (
        "Living things are made of cells",
        "What a cell's parts do",
        "Body systems working together",
        "Behaviors and structures for reproducing",
        "Genes, surroundings and growth",
        "Photosynthesis",
        "Food for growth and energy",
        "Senses, brain and response",
    ),
    "LS2": (
        "Resources and populations",
        "How species interact",
        "Matter and energy in ecosystems",
        "Changes to an ecosystem",
        "Protecting biodiversity",
    ),
    "LS3": ("Mutations", "Sexual and asexual reproduction"),
    "LS4": (
        "The fossil record",
        "Body structures and ancestry",
        "Comparing embryos",
        "Variation and survival",
        "How people shape inherited traits",
        "Natural selection over time",
    ),
    "ESS1": (
        "Moon phases, eclipses and seasons",
        "Gravity in space",
        "Scale in the solar system",
        "Rock layers and geologic time",
    ),
    "ESS2": (
        "The rock cycle",
        "How Earth's surface changes",
        "Evidence that plates move",
        "The water cycle",
        "Air masses and weather",
        "Currents and climates",
    ),
    "ESS3": (
        "Where resources are found",
        "Forecasting natural hazards",
        "Reducing human impact",
        "Population and resource use",
        "Causes of global warming",
    ),
    "ETS1": (
        "Defining a design problem",
        "Comparing designs",
        "Learning from design tests",
        "Improving a design with a model",
    ),
}


def topic_of(code: str, language: str, words: Catalogue) -> str:
    """The expectation's topic where we have it, else its core idea's; nothing for other codes."""
    idea = _CORE_IDEA.match(code)
    if idea is None:
        return ""
    own = re.fullmatch(r"MS-\w+-([1-9])[a-z]?", code)
    topics = _MIDDLE_SCHOOL[idea[1]]
    if own and int(own[1]) <= len(topics) and base_language(language) == "en":
        return topics[int(own[1]) - 1]
    return words(f"teacher.topic_{idea[1].lower()}")
