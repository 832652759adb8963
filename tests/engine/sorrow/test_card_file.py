"""An owner's own card values."""

import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from engine.game import Refusal
from engine.sorrow.abilities import ABILITIES
from engine.sorrow.card_file import read_cards
from engine.sorrow.cards import HOUSE
from engine.sorrow.game import Options, difficulty_of
from tests.engine.sorrow.positions import Position, filled

ROOT = Path(__file__).parents[3]
HOUSE_FILE = (ROOT / "engine/sorrow/cards.toml").read_text("utf-8")
MANUAL = (ROOT / "docs/card-files.md").read_text("utf-8")
RUN = "13 12 11 10 9 8 7 6 5 4 3 2 1"


def magpie(number, *lines):
    return "\n".join(["[[magpie]]", f"number = {number}", *lines, ""])


def test_a_full_copy_gives_the_house_set():
    assert read_cards(HOUSE_FILE) == read_cards(HOUSE_FILE.replace("\n", "\r\n")) == HOUSE


def test_a_partial_file_changes_only_what_it_names():
    cards = read_cards(magpie(4, "FLY = 6"))
    assert cards.magpie[3] == replace(HOUSE.magpie[3], fly=6)
    assert (
        replace(cards, magpie=(*cards.magpie[:3], *HOUSE.magpie[3:4], *cards.magpie[4:])) == HOUSE
    )
    assert Position("T 4 ...", cards).legal == ["fly 1", "fly 6"]


def test_the_manuals_example_plays_and_survives_a_save():
    cards = read_cards(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    game = Position("9 (4) (6) ...", cards).play("use 1 2")
    assert (game.top(3), game.legal) == ("9u (6) (4)", ["fly 3"])
    assert Position(f"{RUN} T T C S", cards).view.score == 13 + 2 * 2 + 3
    options = Options(cards=cards)
    assert msgspec.json.decode(msgspec.json.encode(options), type=Options) == options


def test_the_manual_lists_every_ability_with_its_magpie_and_rule():
    rows = re.findall(r"\| `(\w+)` \| (\d+) \| (S\d+) \|", MANUAL)
    assert rows == [(each.ability, str(each.number), each.rule) for each in HOUSE.magpie]
    assert {row[0] for row in rows} == set(ABILITIES)


def test_a_changed_ability_in_a_full_copy_brings_its_own_wording():
    changed = read_cards(HOUSE_FILE.replace('"join_successor"', '"Turn Up"')).magpie[8]
    assert (changed.ability, changed.rule) == ("turn_up", "S35")
    assert changed.text == HOUSE.magpie[9].text


def test_an_owners_wording_is_kept():
    assert read_cards(magpie(9, 'ability = "turn_up"', 'text = "Peek."')).magpie[8].text == "Peek."


def test_the_hostile_abilities_and_cooldown_can_move():
    cards = read_cards(
        magpie(4, 'ability = "lose"')
        + magpie(5, 'ability = "curse"')
        + magpie(13, 'ability = "move_self"', "cooldown = true")
    )
    assert Position("4 ...", cards).phase == "lost-devil"
    assert Position("5 T ...", cards).top(2) == "5u C"
    assert Position("13 T ...", cards).play("use 1").top(2) == "T 13u"
    assert Position("13u ...", cards).legal == ["fly 2"]


def test_the_spectre_trees_and_ranks_can_change():
    cards = read_cards(
        "spectre.fly = [5, 2]\ntree.cursed.fly = 6\n"
        'rank = [{name = "High", min_score = 30}, {name = "Low", min_score = 25}]'
    )
    assert Position("S C ...", cards).legal == ["fly 2", "fly 5", "fly 6"]
    assert [cards.rank_for(score) for score in (0, 29, 30)] == ["Low", "Low", "High"]


def test_a_deal_needs_a_difficulty_with_as_many_trees():
    cards = read_cards('[[difficulty]]\nname = "very-hard"\ntrees = 3')
    with pytest.raises(Refusal, match="No difficulty in this card set has 2 Trees"):
        difficulty_of(filled("T T ..."), cards)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no card values"),
        ("# nothing\n", "no card values"),
        ("[[magpie", "not valid TOML"),
        ("magpies = []", "Unknown key 'magpies'"),
        ("[magpie]\nnumber = 1", "expected a list"),
        ("[[magpie]]\nfly = 1", "missing key 'number'"),
        (magpie(14), "number: expected a whole number <= 13"),
        (magpie(3) + magpie(3), "Magpie 3 is listed twice"),
        (magpie(3, "fly = 1", "Fly = 2"), "'fly' is given twice"),
        (magpie(3, "fly = 0"), "fly: expected a whole number >= 1"),
        (magpie(3, "fly = 7"), "At magpie entry 1, fly: expected a whole number <= 6."),
        (magpie(3, "fly = 1.5"), "got a fraction"),
        (magpie(3, "fly = true"), "got true or false"),
        (magpie(3, "stars = -1"), "stars: expected a whole number >= 0"),
        (magpie(3, "stars = 10"), "stars: expected a whole number <= 9"),
        (magpie(3, 'name = ""'), "name: expected text of length >= 1"),
        (magpie(3, f'name = "{"x" * 41}"'), "length <= 40"),
        (magpie(3, r'name = "two\nlines"'), "entry 1: the name must be one line"),
        (magpie(3, r'text = "\u001b[2J"'), "no control characters"),
        (magpie(3, 'ability = "swap_magpie"'), "Did you mean 'swap_magpies'?"),
        (magpie(3, 'ability = "zzz"'), "Magpie 3: 'zzz' is not an ability. Choose from curse"),
        (magpie(3, "optional = false"), "always optional"),
        (magpie(1, "optional = true"), "never optional"),
        (magpie(2, 'ability = "curse"'), "needs 'cooldown = false'"),
        ("spectre.fly = []", "length >= 1"),
        ("tree.dead.fly = 1", "unknown key 'dead'"),
        ('difficulty = [{name = "easy"}]', "not a difficulty"),
        ('difficulty = [{name = "hard"}, {name = "Hard"}]', "Hard is listed twice"),
        ('difficulty = [{name = "hard", trees = 5}]', "trees: expected a whole number <= 4"),
        ("rank = []", "length >= 1"),
        ('rank = [{name = "Top"}]', "missing key 'min_score'"),
        (r'rank = [{name = "\t", min_score = 1}]', "no control characters"),
    ],
)
def test_a_bad_file_is_refused_in_one_line(text, reason):
    with pytest.raises(Refusal, match=re.escape(reason)) as refusal:
        read_cards(text)
    assert "\n" not in str(refusal.value)
