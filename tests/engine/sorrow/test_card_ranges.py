"""Each range in docs/card-files.md: both of its ends are taken, and one past either is refused."""

import re

import pytest

from engine.game import Refusal
from engine.sorrow.card_file import read_cards

# A file with a gap for a value, the value as it was read, and the least and most that it may be.
NUMBERS = {
    "spectre fly": ("spectre.fly = [%d]", lambda it: it.spectre.fly[0], 1, 6),
    "tree fly": ("tree.cursed.fly = %d", lambda it: it.tree.cursed.fly, 1, 6),
    "tree stars": ("tree.destroyed.stars = %d", lambda it: it.tree.destroyed.stars, 0, 9),
    "magpie number": (
        'magpie = [{number = %d, name = "Mine"}]',
        lambda it: next(each.number for each in it.magpie if each.name == "Mine"),
        1,
        13,
    ),
    "magpie fly": ("magpie = [{number = 4, fly = %d}]", lambda it: it.magpie[3].fly, 1, 6),
    "magpie stars": ("magpie = [{number = 4, stars = %d}]", lambda it: it.magpie[3].stars, 0, 9),
    "difficulty trees": (
        'difficulty = [{name = "Hard", trees = %d}]',
        lambda it: it.difficulty[1].trees,
        1,
        4,
    ),
    "difficulty bonus": (
        'difficulty = [{name = "Hard", bonus = %d}]',
        lambda it: it.difficulty[1].bonus,
        0,
        999,
    ),
    "rank min_score": (
        'rank = [{name = "Only", min_score = %d}]',
        lambda it: it.rank[0].min_score,
        0,
        999,
    ),
}
TEXTS = {
    "magpie name": ('magpie = [{number = 4, name = "%s"}]', 1, 40),
    "magpie text": ('magpie = [{number = 4, text = "%s"}]', 0, 200),
    "magpie rule": ('magpie = [{number = 4, rule = "%s"}]', 0, 200),
    "magpie source": ('magpie = [{number = 4, source = "%s"}]', 0, 200),
    "rank name": ('rank = [{min_score = 0, name = "%s"}]', 1, 40),
}


def naming(place):
    """What a refusal that names this table and key matches."""
    return ".*".join(map(re.escape, place.split()))


@pytest.mark.parametrize("place", NUMBERS)
def test_the_range_of_a_number(place):
    text, read, least, most = NUMBERS[place]
    assert [read(read_cards(text % it)) for it in (least, most)] == [least, most]
    for outside in (least - 1, most + 1):
        with pytest.raises(Refusal, match=naming(place)):
            read_cards(text % outside)


@pytest.mark.parametrize("place", TEXTS)
def test_the_length_of_a_text_in_characters(place):
    (text, least, most), (table, key) = TEXTS[place], place.split()
    for value in ("é" * least, "é" * most):
        cards = read_cards(text % value)
        assert getattr(cards.magpie[3] if table == "magpie" else cards.rank[0], key) == value
    for length in {least - 1, most + 1} - {-1}:
        with pytest.raises(Refusal, match=naming(place)):
            read_cards(text % ("é" * length))


def test_the_spectre_has_six_fly_numbers_at_most():
    assert read_cards("spectre.fly = [1, 2, 3, 4, 5, 6]").spectre.fly == (1, 2, 3, 4, 5, 6)
    with pytest.raises(Refusal, match=naming("spectre fly")):
        read_cards("spectre.fly = [1, 2, 3, 4, 5, 6, 1]")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("[spectre]", "fly"),
        ("[[difficulty]]\nbonus = 1", "name"),
        ("[[rank]]\nmin_score = 1", "name"),
    ],
)
def test_a_required_key_is_named_when_it_is_missing(text, key):
    with pytest.raises(Refusal, match=f"missing key '{key}'"):
        read_cards(text)


def test_2_and_8_keep_their_cooldown_under_a_new_ability_until_it_is_switched_off():
    def cooling(more):
        entries = (f'[[magpie]]\nnumber = {it}\nability = "turn_up"\n{more}\n' for it in (2, 8))
        cards = read_cards("".join(entries))
        return [cards.magpie[it - 1].cooldown for it in (2, 8)]

    assert (cooling(""), cooling("cooldown = false")) == ([True, True], [False, False])
