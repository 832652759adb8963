"""The Squires and Disciples deck on the screen."""

from engine.root.decks.squires.moves import EVENTS
from engine.root.factions.lizards.moves import ScoreAs
from engine.root.model.actions import Done, Skip
from engine.session.table import Table
from tests.tui.root.keyboard import in_position, position_file, prompt
from tests.tui.root.walking import onward_from, walk_every_path
from tui.registry import PRESENTERS
from tui.root.decks.squires import SquiresWords
from tui.root.picker import RootPicker
from tui.scene import scene_now

EVERY_CARD = """
cards = "squires"
round = 5
turn = "{seat}"
available = ["dominance_fox", "dominance_bird"]

[marquise]
hand = ["anvil", "birdy_bindle", "spy_network", "feather_rufflers"]
warriors = {{ 1 = 3, 5 = 2, 9 = 1, 12 = 2, 7 = 1 }}
keep = 1
sawmill = [1]
workshop = [5, 9, 12]
{marquise}

[eyrie]
hand = ["investments", "ambush_fox"]
crafted = ["mice_in_a_bush", "lookouts", "tactician"]
warriors = {{ 3 = 4, 7 = 3, 12 = 3, 11 = 2 }}
roost = [3, 7]

[vagabond]
hand = ["foxfolk_steel", "bake_sale"]
place = 12
{vagabond}

[lizards]
hand = ["root_tea_fox", "arms_trader", "sword"]
warriors = {{ 2 = 4, 10 = 1, 12 = 1 }}
mouse_garden = [2, 11]
{lizards}
"""
POWERS = """crafted = [
  "sky_couriers", "shadow_council", "apprentice", "hidden_warrens", "riversteads", "fox_squires",
  "mouse_squires", "silver_tongue", "supply_train", "raiding_party", "standard_bearer",
  "bold_leadership", "the_faithful", "brazen_demagogue", "friend_of_the_foxes",
]"""
HUMANS = dict.fromkeys(("marquise", "eyrie", "vagabond", "lizards"), "human")


def every_card(seat="marquise", powers=POWERS):
    holders = dict.fromkeys(("marquise", "vagabond", "lizards"), "") | {seat: powers}
    return EVERY_CARD.format(seat=seat, **holders)


def table_with(text, *moves):
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, HUMANS, 0))
    table.advance()
    for move in moves:
        table.play(table.to_act, table.game.parse(move))
    return table


def test_every_move_and_question_of_the_deck_is_reached_by_keys_and_its_words_fit():
    games = [onward_from(table_with(every_card(it)), 40) for it in ("vagabond", "lizards")]
    games += [
        onward_from(table_with(every_card(powers=f'crafted = ["{card}"]'), *moves), 5)
        for card, *moves in (
            ("apprentice", "craft spy_network"),
            ("apprentice", "craft feather_rufflers"),
            ("brazen_demagogue", "done"),
            ("fox_squires", "use fox_squires"),
            ("hidden_warrens", "use hidden_warrens"),
            ("silver_tongue", "march", "move 1 1 5"),
            ("sky_couriers", "use sky_couriers"),
            ("standard_bearer", "battle 12 vagabond", "skip"),
            ("supply_train", "march", "move 1 1 5"),
            ("the_faithful", "battle 12 vagabond", "skip"),
            ("the_faithful", "battle 7 eyrie", "skip", "skip"),
        )
    ]
    games.append([table_with(every_card("lizards", 'crafted = ["friend_of_the_foxes"]'))])
    met = set()
    for table in (table for game in games for table in game):
        met |= {type(table.view(None).question), *walk_every_path(table)}
    assert met >= {*EVENTS, ScoreAs}
    assert {it.__name__ for it in SquiresWords.questions.keys() - met} <= {"OrderOpeners"}


def test_an_optional_card_is_declined_by_enter_alone():
    def start(*moves):
        table = table_with(every_card(powers='crafted = ["sky_couriers", "supply_train"]'), *moves)
        return RootPicker(scene_now(table, "marquise")).move

    assert (start(), start("done", "march", "move 1 1 5")) == (Done(), Skip())


async def test_silver_tongue_is_played_by_keys_and_the_odds_warn_of_the_defenders_cards():
    async with in_position(every_card(powers='crafted = ["silver_tongue"]'), HUMANS) as player:
        await player.click("Silver-Tongue")
        await player.play("persuade 7")
        assert "itself: Tongue" in player.screen
        await player.play("spend silver_tongue")
        await player.click("Battle")
        await player.press("enter", "7")
        assert "Eyrie uses Lookouts. On average" in prompt(player)
        assert "Beware their" in prompt(player)
