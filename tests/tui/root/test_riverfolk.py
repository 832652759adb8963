"""The Riverfolk and their customers, at the keyboard."""

from random import Random

import pytest

from engine.root.factions.riverfolk.daylight import Daylight
from engine.root.factions.riverfolk.funds import PayFunds
from engine.root.factions.riverfolk.moves import EVENTS
from engine.root.factions.riverfolk.services import BuyServices
from engine.root.factions.riverfolk.turn import PlaceOnRiver, SetPrices
from engine.root.maps import MAPS
from engine.session.table import Table
from tests.sampling import sampled
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    fast_forward,
    in_position,
    lift_curtain,
    play,
    play_at_random,
    position_file,
    prompt,
    side_panel,
    spelt_by,
)
from tests.tui.root.test_reach import steer_to
from tests.tui.screens.test_lessons import card
from tests.tui.ssh.hosting import hosted, keys_to_table, lay_table, new_key, person
from tui.registry import PRESENTERS
from tui.root import labels
from tui.root.factions import lessons_of, look_of
from tui.root.picker import RootPicker
from tui.root.places import legend
from tui.root.plan import plan_for
from tui.root.steps import Row
from tui.scene import scene_now
from tui.screens.lesson import LessonScreen
from tui.terminal.filter import in_ascii
from tui.widgets.choices import ChoiceList
from tui.widgets.text import Panel, line

ROOT = PRESENTERS["root"]
FOUR = dict.fromkeys(("marquise", "eyrie", "vagabond", "riverfolk"), "human")
FIVE = FOUR | {"alliance": "human"}
THEIR_QUESTIONS = {PlaceOnRiver, SetPrices, Daylight, PayFunds, BuyServices}

# The Eyrie rule 7, which mercenaries would win for the Marquise. Only the river joins 4 and 7.
MARKET = """
turn = "{turn}"
round = 3
next_dice = [[3, 2]]

[marquise]
hand = ["birdy_bindle"]
warriors = {{ 1 = 2, 4 = 3, 5 = 1, 7 = 1, 10 = 2 }}
keep = 1
sawmill = 1
workshop = 5

[eyrie]
hand = ["investments"]
warriors = {{ 3 = 4, 7 = 3 }}
roost = 3
leader = "despot"

[vagabond]
hand = ["foxfolk_steel"]
place = 12

[riverfolk]
score = 4
hand = ["anvil", "ambush_mouse", "travel_gear_fox", "sappers"]
warriors = {{ 7 = 3, 10 = 1, 11 = 2 }}
rabbit_post = 10
posts_lost = ["fox"]
prices = {{ cards = 3, riverboats = 1, mercenaries = 2 }}
funds = ["marquise", "marquise", "eyrie", "riverfolk", "riverfolk"]
"""


def at_market(turn, **settings):
    return in_position(MARKET.format(turn=turn), FOUR, **settings)


def company(player):
    return player.table.history.state.players["riverfolk"]


def decisions(name, seed):
    """Of a game in which each kind of move is as likely as any other."""
    random, table = Random(seed), Table(ROOT.setup({"map": name}, FIVE, seed))
    table.advance()
    while table.outcome is None and table.history.state.round < 12:
        yield table
        legal = table.legal(table.to_act)
        kind = random.choice(list(dict.fromkeys(map(type, legal))))
        table.play(table.to_act, random.choice([it for it in legal if type(it) is kind]))


@pytest.mark.parametrize("name", sampled(MAPS, "autumn"))
def test_every_move_of_theirs_and_their_customers_is_reached_and_explained(name):
    spots, random = plan_for(name, 56, 17, uses_rivers=True).spots, Random(0)
    kinds, questions = set(), set()
    for table in (it for seed in range(3) for it in decisions(name, seed)):
        state = table.history.state
        question = type(state.stack[-1])
        is_afloat = "riverboats" in state.players["riverfolk"].sold
        if not (question in THEIR_QUESTIONS or is_afloat or table.to_act == "riverfolk"):
            continue
        scene = scene_now(table, table.to_act)
        picker, reached = RootPicker(scene), set()
        for path, move in picker.paths.items():
            while picker.back() is None:
                pass
            while True:
                steer_to(picker, step := path[len(picker.chosen)], spots, random)
                detail = line(picker.detail()).plain
                assert max(len(picker.question()), len(detail)) <= 80, (picker.question(), detail)
                if question in THEIR_QUESTIONS:
                    assert detail, step
                    assert labels.cited(scene.view, picker.action)
                if answer := picker.select():
                    break
            assert answer == spelt_by(path, move)
            reached.add(answer[0])
        assert reached == set(scene.legal)
        kinds |= set(map(type, reached))
        questions.add(question)
    assert kinds >= set(EVENTS)
    assert questions >= THEIR_QUESTIONS


@pytest.mark.parametrize("size", [(80, 23), (120, 40)], ids=["small", "large"])
async def test_nothing_in_the_side_panel_is_cut_off(size):
    random, seen = Random(size[0]), 0
    async with at_app("root", players=FOUR, seed=3, size=size, **{"open-hands": "on"}) as player:
        while seen < 25 and play_at_random(player.table, random, random.randint(1, 4)):
            if type(player.table.history.state.stack[-1]) not in THEIR_QUESTIONS:
                continue
            await fast_forward(player, random, 0)
            side, seen = player.board.query_one(".side"), seen + 1
            for panel in side.query(Panel):
                assert max(it.cell_length for it in panel.content.split()) <= side.size.width
                assert panel.region.bottom <= side.region.bottom, player.screen
            choices = side.query_one(ChoiceList)
            assert all(it.prompt.cell_length <= side.size.width for it in choices.options)
            assert choices.size.height >= min(10, choices.option_count), player.screen
    assert seen == 25


@pytest.mark.slow
async def test_a_whole_game_is_played_by_keys_to_its_end():
    players = {"marquise": "normal", "riverfolk": "human"}
    random = Random(1)
    async with at_app("root", players=players | {"eyrie": "normal"}, seed=1) as player:
        while player.table.outcome is None:
            picker = player.board.picker
            first = random.choice(picker.after(()))
            moves = [it for path, it in picker.paths.items() if path[0] == first]
            await player.play(random.choice(moves))
        assert company(player).score > 0
        assert "won by the" in await player.press("enter")


# Buying


async def test_one_enter_declines_with_the_prices_and_the_hand_in_view():
    async with at_market("marquise") as player:
        assert "2 purchases left, 14 warriors to pay with" in prompt(player)
        assert "1 A card pay 3 2 Riverboats pay 1 3 Mercenaries pay 2 4 Buy nothing" in side_panel(
            player
        )
        assert "fox Anvil fox Travel Gear mouse Ambush! bird Sappers" in side_panel(player)
        await player.press("enter")
        assert player.moves == ["done"]
        assert company(player).payments == ()


async def test_cards_for_sale_are_laid_out_with_their_costs():
    async with at_market("marquise") as player:
        screen = await player.press("1", "enter")
        assert "hammer +2" in screen
        assert "For 3 warriors" in side_panel(player)
        assert "Bindle" not in screen
        assert "Bindle" in await player.press("backspace")
        await player.play("buy anvil")
        assert company(player).payments == ("marquise",) * 3
        assert "Buy no more" in side_panel(player)


async def test_a_vagabond_pays_in_items_and_is_told_why_he_cannot_hire():
    async with at_market("vagabond") as player:
        assert "4 items to pay with" in prompt(player)
        assert "Exhaust 1 item" in await player.press("2")
        assert "only to a faction with warriors" in await player.press("3")


async def test_riverboats_open_the_river_to_a_march():
    async with at_market("marquise") as player:
        assert "joins 4, 5, 7, 10 and 11" in await player.press("2")
        await player.press("enter", "enter")
        assert "Riverboats" in side_panel(player)
        assert "or by river to 7." in await player.press("4", "4")
        assert "By river. With all 3," in await player.press("enter", "7")
        await player.press("enter", "enter")
        assert player.moves[-1] == "move 3 4 7"


async def test_mercenaries_show_in_rule_in_the_odds_and_in_the_losses():
    async with at_market("marquise") as player:
        assert "You would gain rule of 7 and 11." in await player.press("3")
        await player.press("enter", "enter")
        assert "Mercenaries R6" in side_panel(player)
        assert player.screen.count("▲M") == 6
        await player.press("5", "7")
        assert "Marquise rules" in side_panel(player)
        assert "R serves the Marquise" in side_panel(player)
        await player.press("enter")
        assert "cap 4 3" in side_panel(player)
        assert "counts hired R3" in side_panel(player)
        await player.press("down")
        assert "cap 1 3" in side_panel(player)
        assert "They hold an ambush" in side_panel(player)
        await play(player, "battle 7 eyrie", "skip")
        assert "1 Riverfolk warrior" in side_panel(player)


# Their own turn


async def test_enter_commits_a_fund_that_no_trade_post_needs():
    async with at_market("riverfolk") as player:
        await player.play("draw")
        assert "Commit 1 fund to draw a card: whose?" in prompt(player)
        assert player.board.picker.lit == Row("seat", "eyrie")
        await player.press("enter")
        assert company(player).committed == ("eyrie",)


async def test_a_recruit_is_paid_with_their_own_warrior_before_a_rivals():
    position = MARKET.format(turn="riverfolk").replace('"eyrie", ', '"eyrie", "riverfolk", ')
    async with in_position(position, FOUR) as player:
        await player.play("recruit 4")
        assert player.board.picker.lit == Row("seat", "riverfolk")


async def test_a_price_is_typed_as_itself_and_its_row_keeps_its_place():
    async with at_market("riverfolk") as player:
        await player.play("done")
        assert "That is its price already." in await player.press("1", "3")
        assert "Up from 3" in await player.press("4")
        await player.press("enter")
        assert "× Cards now 4 2 Riverboats now 1" in side_panel(player)
        assert "just set that price" in await player.press("1")
        await player.press("up", "enter")
        assert player.moves[-2:] == ["price cards 4", "done"]


async def test_funds_that_would_earn_nothing_are_flagged():
    position = MARKET.format(turn="riverfolk").replace("rabbit_post = 10", "")
    async with in_position(position, FOUR) as player:
        assert "7 funds unused, for no dividend." in await player.press("up", "enter")


async def test_a_lost_post_asks_them_in_a_rivals_turn_which_funds_go():
    async with at_market("marquise") as player:
        await play(player, "done", "battle 10 riverfolk", "first riverfolk")
        await lift_curtain(player)
        assert "A trade post is lost! Give back 3 funds: whose?" in prompt(player)
        assert "loses 1 warrior, 1 rabbit post" in side_panel(player)
        assert "3 Riverfolk 2" in side_panel(player)
        await player.press("enter", "enter", "enter")
        assert company(player).funds == ("marquise",) * 2


async def test_the_rules_say_why_a_buyer_of_riverboats_cannot_leave_a_clearing():
    decree = 'leader = "charismatic"\ndecree = { move = ["bake_sale"] }'
    position = MARKET.format(turn="eyrie").replace('leader = "despot"', decree)
    async with in_position(position.replace("3 = 4,", "3 = 4, 5 = 3,"), FOUR) as player:
        await play(player, "riverboats", "decree build investments")
        assert "from where?" in prompt(player)
        await player.press("7")
        assert "rabbit" in prompt(player).splitlines()[-1]


async def test_their_board_shows_everything_to_a_rival():
    async with at_market("eyrie", size=(120, 40)) as player:
        shown = ("card 3 boats 1 mercs 2", "fox Anvil", "Funds E1 M2 R2", "+2")
        shown += ("fox×·· rab■·· mou···", "Crafts fox rab", "Supply 7")
        assert [it for it in shown if it not in player.screen] == []


def test_their_sign_has_no_other_meaning_even_in_ascii():
    table = Table(ROOT.setup({}, FIVE, 0))
    table.advance()
    (sign,) = {it.sign for it in look_of("riverfolk").pieces.values()}
    entries = legend(table.view(None).known)
    alike = [it.plain for it in entries if in_ascii(it.plain[0]) == in_ascii(sign)]
    assert all("post" in it for it in alike)


async def test_the_lesson_is_played_through_by_keys():
    [lesson] = lessons_of("riverfolk")
    async with at_app(size=(80, 23)) as player:
        player.app.call_later(lambda: player.app.push_screen(LessonScreen(ROOT, lesson)))
        await player.look()
        for stage in lesson.stages:
            assert stage.teaching == card(player)
            await player.press("enter")
            for move in stage.moves:
                assert stage.task in player.words
                await (player.press("enter") if move == "fund" else player.play(move))
        assert lesson.closing == card(player)
        learner = player.app.screen.table.history.state.players["riverfolk"]
        assert (learner.score, learner.dividends()) == (3, 1)


# Who sees what


async def test_behind_the_curtain_only_their_hand_is_open():
    position = position_file(MARKET.format(turn="marquise"))
    async with at_app("root", players=FOUR, position=position, size=(120, 40)) as player:
        await play(player, "done", "done")
        assert player.board.scene.awaited == "eyrie"
        assert "Anvil" in player.screen
        assert [it for it in ("Bindle", "Invest", "Steel") if it in player.screen] == []
        screen = await player.press("enter")
        assert [it for it in ("Bindle", "Invest", "Steel") if it in screen] == ["Invest"]
        assert "Buy from the Riverfolk?" in screen


async def test_a_card_is_bought_at_a_shared_table(tmp_path):
    keys = {"marquise": new_key(), "riverfolk": new_key()}
    people = {seat: person(key, seat[:3]) for seat, key in keys.items()}
    players = FOUR | {"eyrie": "easy", "vagabond": "easy"}
    position = position_file(MARKET.format(turn="marquise"))
    lay_table(tmp_path / "server", "abcd2345", position, players, people)
    async with hosted(tmp_path / "server") as host:
        buyer, seller = [await host.join(key, size=(120, 40)) for key in keys.values()]
        for client in (buyer, seller):
            client.press(*keys_to_table(client.text, "abcd2345"))
            await client.see("fox Anvil")
        await buyer.see("Buy from the Riverfolk?")
        buyer.press("1", "enter", "enter")
        await seller.see("Payments M3")
        await seller.see("bought")
        await buyer.see("Bindle")
        assert "Bindle" not in seller.text
