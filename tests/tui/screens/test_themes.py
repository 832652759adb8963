"""The themes' colours can be read, and told apart."""

from itertools import combinations

import pytest

from engine.root.factions import FACTIONS, seating_fault
from tui.root import styles
from tui.themes import NAMES, colour_of

FACTION_COLOURS = list(dict.fromkeys(map(styles.colour, FACTIONS)))
SUIT_COLOURS = list(styles.SUITS.values())


def linear(ink, theme):
    channels = (it / 255 for it in colour_of(ink.removeprefix("$"), theme).get_truecolor())
    return [it / 12.92 if it < 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in channels]


def luminance(red, green, blue):
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", NAMES)
def test_text_meets_the_wcag_contrast_of_its_theme(theme):
    background, least = float(theme == "light"), {"contrast": 7, "light": 3.5}.get(theme, 4.5)
    for ink in (*FACTION_COLOURS, *SUIT_COLOURS, "muted"):
        darker, lighter = sorted((luminance(*linear(ink, theme)), background))
        assert (lighter + 0.05) / (darker + 0.05) >= least, ink


@pytest.mark.parametrize("group", [FACTION_COLOURS, SUIT_COLOURS])
def test_the_colour_blind_theme_keeps_inks_apart_without_red_and_green(group):
    """To such an eye a colour is roughly its lightness and its blue."""
    seen = [linear(ink, "colour-blind") for ink in group]
    points = [(luminance(*it) ** 0.45, it[2] ** 0.45) for it in seen]
    for index, (light, blue) in enumerate(points):
        assert all(abs(light - a) + abs(blue - b) > 0.12 for a, b in points[:index])


def test_only_factions_that_never_meet_share_a_colour():
    pairs = combinations(FACTIONS, 2)
    assert all(seating_fault(it) for it in pairs if len({*map(styles.colour, it)}) == 1)
