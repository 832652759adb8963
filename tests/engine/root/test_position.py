"""Position files, as a player copying a table would write and miswrite them."""

import re
from pathlib import Path
from random import Random

import pytest

from engine.game import Refusal
from engine.root.factions import BASE_FACTIONS
from engine.root.game import Options
from engine.root.model.regions import clearings
from engine.root.position import SPECS, TOP_KEYS, read_position
from tests.engine.root import invariants
from tests.engine.root.playing import Play

PAGE = (Path(__file__).parents[3] / "docs" / "root-positions.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def position(*lines, seats=BASE_FACTIONS):
    """Dotted keys, and an empty table for each faction that has none."""
    absent = [seat for seat in seats if not any(line.startswith(f"{seat}.") for line in lines)]
    return "\n".join([*lines, *(f"[{seat}]" for seat in absent)])


def test_the_manual_s_example_is_laid_out_as_written():
    play = Play(EXAMPLE)
    invariants.check(play.state)
    assert (play.to_act, play.state.phase, play.state.round) == ("marquise", "daylight", 4)
    assert [player.score for player in play.state.players.values()] == [9, 7, 4, 6]
    assert (play.marquise.supply, play.marquise.sites["wood"]) == (25 - 10, (1, 1, 9))
    assert play.eyrie.suits_in("recruit") == ("bird", "bird")
    assert (play.alliance.officers, play.alliance.supply) == (1, 10 - 2 - 1)
    assert (play.vagabond.clearing, clearings(play.state.ruins)) == (12, (6, 10, 11))
    assert play.state.item_supply.count("boot") == 2  # his second came from the ruin
    play("battle 12 eyrie", "skip", "done")
    assert "The dice showed 3 and 1." in play.log()
    play("skip", "done")
    assert "sappers" in play.marquise.hand


def test_the_manual_names_every_key():
    keys = {*TOP_KEYS, *(key for shape in SPECS.values() for key in shape.__struct_fields__)}
    assert [key for key in keys if not re.search(rf"`\[?{key}\]?`", PAGE)] == []


def test_what_is_left_out_takes_its_default():
    play = Play(position())
    state = read_position(position())
    assert (state.map.name, state.current, state.phase) == ("autumn", "marquise", "birdsong")
    assert (len(state.deck), state.ruins.bit_count(), state.order) == (54, 4, BASE_FACTIONS)
    assert (play.eyrie.leader, play.vagabond.character) == ("despot", "thief")
    assert len(play.state.quests) == 3
    invariants.check(play.state)


@pytest.mark.parametrize(
    ("plain", "loose"),
    [
        ('"root_tea_fox"', '"Root Tea (fox)"'),
        ('"anvil"', '"Anvil (fox)"'),
        ("next_cards", "Next-Cards"),
        ("[eyrie]", "[ Eyrie ]"),
        ("{ 8 = 2 }", "{ 08 = 2 }"),
        ("place = 12", 'place = "12"'),
        ("workshop = [5]", "workshop = 5"),
        ("\n", "\r\n"),
    ],
)
def test_spelling_is_free(plain, loose):
    assert plain in EXAMPLE
    assert read_position(EXAMPLE.replace(plain, loose)) == read_position(EXAMPLE)


def test_a_forest_s_clearings_and_an_item_s_flags_go_in_any_order():
    text = position('vagabond.place = "11, 3, 6"', 'vagabond.items = ["Boot damaged exhausted"]')
    me = read_position(text).players["vagabond"]
    assert (me.forest, me.pack) == ("3_6_11", ("boot-exhausted-damaged",))


@pytest.mark.parametrize(
    "lines",
    [
        ('items_gone = ["boot", "boot"]', 'vagabond.items = ["boot", "boot", "hammer"]'),
        ('eyrie.items = ["boot"]', 'vagabond.items = ["boot", "boot", "hammer", "hammer"]'),
    ],
)
def test_an_explored_ruin_accounts_for_the_item_that_the_supply_cannot(lines):
    assert "hammer" not in read_position(position("ruins = [6, 10, 11]", *lines)).item_supply


def test_c23_only_a_game_with_the_vagabond_can_have_lost_a_ruin():
    armies = ("marquise", "eyrie", "alliance")
    with pytest.raises(Refusal, match="ruins: No faction here can clear one"):
        read_position(position("ruins = [6, 10, 11]", seats=armies))
    standing = read_position(position("ruins = [6, 10, 11, 12]", seats=armies)).ruins
    assert clearings(standing) == (6, 10, 11, 12)


def test_a_named_deck_sends_every_other_card_to_the_discards():
    state = read_position(position('deck = ["anvil"]', 'next_cards = ["sword"]'))
    assert (state.deck, len(state.available), len(state.discards)) == (["anvil", "sword"], 4, 48)


IMPOSSIBLE = {
    'map = "desert"': "map: 'desert' is not a map",
    'suits = ["fox"]': "suits: .*4 of each",
    "ruins = [1]": "ruins: .*6, 10, 11 and 12",
    "ruins = [6, 6]": "ruins: This map has one in each",
    'order = ["eyrie"]': "order: List",
    'turn = "otters"': "turn: 'otters'",
    'phase = "dusk"': "phase: 'dusk'",
    "next_dice = [[4, 0]]": "At next_dice entry 1",
    'discard = ["dominance_fox"]': "discard: .*'available'",
    'available = ["anvil"]': "available: Anvil",
    'items_gone = ["torch"]': "items_gone: .*'torch'",
    'eyrie.hand = ["anvil"]; next_cards = ["anvil"]': "next_cards: Anvil .*1 copy",
    "marquise.sawmills = [1]": r"\[marquise\] .*Did you mean 'sawmill'",
    'marquise.turn = "eyrie"': "'turn' belongs at the top",
    "marquise.score = 30": "At marquise, score",
    "marquise.keep = 5": r"\[marquise\] keep: .*corner",
    "marquise.keep = [1, 2]": "keep: .*only 1",
    "marquise.warriors = { 1 = 20, 2 = 6 }": "warriors: That makes 26.*25",
    "marquise.warriors = { 13 = 1 }": "warriors: There is no clearing 13",
    "marquise.sawmill = [6, 6]": "sawmill: Clearing 6 .*ruin",
    "marquise.sawmill = 1; eyrie.roost = 1": r"\[eyrie\] roost: Clearing 1 has no free slot",
    "marquise.keep = 2; eyrie.roost = 2": "roost: .*keep",
    "marquise.keep = 2; alliance.sympathy = 2": "sympathy: .*keep",
    'marquise.crafted = ["anvil"]': "crafted: Anvil .*does not stay",
    'marquise.crafted = ["cobbler", "cobbler"]': "crafted: .*twice",
    'marquise.dominance = "anvil"': "dominance: Anvil",
    'marquise.items = ["hammer"]; eyrie.items = ["hammer"]': r"\[eyrie\] items: .*'hammer'",
    "eyrie.roost = [2, 2]": "roost: Clearing 2 can hold only one",
    'eyrie.deposed = ["despot"]': "deposed: .*sitting",
    "alliance.base = [1, 8]": "base: .*each suit",
    "alliance.warriors = { 1 = 8 }; alliance.officers = 3": "officers: .*10",
    'alliance.supporters = ["anvil", "sword", "cobbler", "cobbler", "sappers", "sappers"]': "A8",
    'vagabond.place = "1-2"': "place: '1-2' is neither",
    'vagabond.place = ""': "place: '' is neither",
    'vagabond.items = ["torch", "torch"]': "items: .*'torch'",
    'vagabond.items = ["hammer", "hammer"]': "items: .*'hammer'",
    'vagabond.ruin_items = { 6 = "bag" }': "ruin_items: .*each standing ruin",
    'vagabond.quests = ["errand_fox"]; vagabond.completed = ["errand_fox"]': "Errand .*twice",
    'vagabond.relationships = { vagabond = "allied" }': "relationships: 'vagabond'",
    'vagabond.coalition = "eyrie"': "coalition: .*'dominance'",
    # One key under two spellings
    'turn = "eyrie"; Turn = "marquise"': "'turn' is given twice",
    "next_cards = []; next-cards = []": "'next_cards' is given twice",
    "eyrie.warriors = { 1 = 1, 01 = 2 }": "warriors: The key '1' is given twice",
    "eyrie.decree = { move = [], move_ = [] }": "decree: The key 'move' is given twice",
    'vagabond.relationships = { eyrie = "allied", eyrie- = "hostile" }': "'eyrie' is given twice",
    'vagabond.ruin_items = { 6 = "bag", 06 = "boot" }': "'6' is given twice",
}


@pytest.mark.parametrize(("lines", "reason"), IMPOSSIBLE.items())
def test_an_impossible_position_is_refused_with_what_and_where(lines, reason):
    with pytest.raises(Refusal, match=reason):
        read_position(position(*lines.split("; ")))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[eyrie]", "two or more factions"),
        ('[eyrie]\nhand = ["dominance_fox"]\n[marquise]', "hand: Two players"),
        (
            '[eyrie]\n[marquise]\n[vagabond]\ndominance = "dominance_fox"\ncoalition = "eyrie"',
            "coalition: It takes four",
        ),
    ],
)
def test_a_position_is_refused_for_its_number_of_players(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_position(text)


@pytest.mark.parametrize("other", ["eyrie", "alliance", "vagabond"])
def test_a_bare_table_with_no_card_to_draw_still_asks_somebody(other):
    """Every card is out of the deck's reach, so nothing but a question can stop the turns."""
    cards = read_position(position(seats=("marquise", other))).deck
    play = Play(
        position(f"marquise.hand = {cards}", f'turn = "{other}"', seats=("marquise", other))
    )
    assert not play.state.deck
    assert play.legal()


VALUES = [*re.findall(r"= (.+)", EXAMPLE), "0", "-1", "29", "[]", "{}", '""', "1.5", "true", "[[]]"]
VALUES += ['"winter"', '"evening"', '"birdsong"', '"alliance"', '"vagabond"', '"eyrie"']


def garbled(random):
    lines = EXAMPLE.splitlines()
    for _ in range(random.randint(1, 3)):
        place = random.randrange(len(lines))
        key = lines[place].partition(" = ")[0]
        lines[place] = random.choice(["", "", f"{key} = {random.choice(VALUES)}"])
    return "\n".join(lines)


def test_a_garbled_position_is_refused_in_one_line_or_plays_to_its_end():
    random, reasons, ends = Random(1), [], []
    for seed in range(120):
        try:
            state = read_position(text := garbled(random))
        except Refusal as refusal:
            reasons.append(str(refusal))
            continue
        options = Options(tuple(state.players), state.map.name, position=text)
        ends.append(invariants.play(options, seed, invariants.Coverage(), inspect=None)[0])
    assert min(len(reasons), len(ends)) > 20
    assert all(reason.isprintable() for reason in reasons)
    for end in ends:
        invariants.check_pieces(end)
        invariants.check_slots(end)
        invariants.check_cards(end)
        assert end.outcome
