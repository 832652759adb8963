"""The Cult on the screen, and a whole game of six seats."""

from random import Random

from engine.root.factions.lizards.moves import EVENTS
from engine.root.factions.marquise.moves import March
from engine.root.model.actions import Attack, Move, Place
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    crowd,
    fast_forward,
    in_crowd,
    in_position,
    lift_curtain,
    play,
    play_at_random,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import SIX_HUMANS, onward_from, table_in, walk_every_path
from tui.registry import PRESENTERS

HATED = crowd("lizards", "birdsong").replace('["bake_sale", "cobbler"]', "[]")


def test_every_move_of_the_cult_is_reached_by_keys_and_previewed():
    new = Table(PRESENTERS["root"].setup({}, SIX_HUMANS, 1))
    new.advance()
    games = [onward_from(new, 400)]
    for seed, text in enumerate([crowd("lizards", "birdsong"), HATED] * 2):
        games.append(onward_from(table_in(text), 12, seed))
    met = set()
    for table in (table for game in games for table in game if table.to_act == "lizards"):
        previews = walk_every_path(table)
        met |= set(previews)
        for said in (it for kind in EVENTS for it in previews.get(kind, ())):
            assert said
            assert "Point with" not in said
    assert met >= {*EVENTS, Move, Attack, Place}


async def test_a_ritual_takes_four_keys_and_a_lone_card_is_not_asked_for():
    async with in_crowd("lizards") as player:
        assert "A warrior in 6, 8 or 12." in await player.press("2")
        assert "Then you have 1 here, and you rule, with a free slot." in await player.press(
            "1", "8"
        )
        await player.press("enter")
        await player.press("4", "enter")
        assert player.moves == ["recruit 8 anvil", "sacrifice armorers"]
        assert "Revealed fox bird" in side_panel(player)
        assert "× Sacrifice no bird" in side_panel(player)
        assert "3 cards left" in prompt(player)


async def test_a_garden_says_what_it_brings_and_a_wrong_suit_why_not():
    async with in_crowd("lizards") as player:
        await player.press("1", "1")
        assert "Build a mouse garden: where?" in prompt(player)
        assert "With 2 mouse gardens you can score 2, and draw one more card." in prompt(player)
        assert "8 is not a mouse clearing" in await player.press("8")
        await player.press("7", "enter")
        assert "gg" in drawn(player, 7)[0]


async def test_scoring_foretells_the_outcast_and_one_garden_is_asked_twice():
    async with in_position(HATED.replace("birdsong", "daylight"), SIX_HUMANS) as player:
        assert "Next turn fox, Hated" in side_panel(player)
        assert "+2 for 2 rabbit gardens. The card is lost. Next Outcast: rabbit." in (
            await player.press("3")
        )
        await player.press("enter")
        assert "Lost Souls rabbit Next turn rabbit" in side_panel(player)
        assert "One garden scores nothing" in await player.press("3", "enter")
        assert player.moves == ["score command_warren"]
        assert "Rabbit ■■··· scored" in await player.press("tab", "end")
        assert "Lost Souls rabbit Command Warren" in " ".join((await player.press("tab")).split())


async def test_conspiracies_show_their_price_and_a_crusade_may_battle_on_arrival():
    async with in_position(HATED, SIX_HUMANS) as player:
        assert "1 Crusade: move (1) 2 Crusade: battle (1) 3 Convert (1) 4 Sanctify (2)" in (
            side_panel(player)
        )
        await play(player, "move 2 12 9")
        assert "Crusade: battle in 9" in prompt(player)
        assert "No battle" in side_panel(player)
        await play(player, "skip")
        assert "Convert in 6: whose warrior?" in await player.press("3", "6", "enter")
        assert "The Marquise's warrior goes. Then you have 1 here, and Eyrie rules." in (
            prompt(player)
        )


async def test_ending_daylight_says_that_a_card_could_still_be_revealed():
    async with in_crowd("lizards") as player:
        assert "You could still reveal a card" in await player.press("5")


async def test_revealed_cards_are_public_and_the_rest_of_the_hand_is_not():
    async with in_crowd("lizards", size=(120, 40)) as player:
        await play(player, "recruit 7 sword", "done")
        while player.table.to_act == "lizards":
            await player.play(player.table.legal("lizards")[-1])
        await lift_curtain(player)
        shown = "".join([await player.press(key) for key in ("tab", "tab", "tab")])
        assert "Lizards revealed Sword" in shown
        assert "Investments" not in shown


async def test_a_whole_game_of_six_seats_is_played_by_keys():
    random = Random(3)
    async with at_app("root", players=SIX_HUMANS, seed=3) as player:
        history = player.table.history
        start = history.cursor
        play_at_random(player.table, random, 10_000)
        player.table.jump(start)
        await fast_forward(player, random, 0)
        while player.table.outcome is None:
            onward = history.cursor.onward
            is_march = isinstance(onward.event, March)
            await play(player, (onward.onward if is_march else onward).event)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert "MEAVWL" in player.screen
