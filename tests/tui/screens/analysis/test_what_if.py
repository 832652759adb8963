"""What if: the luck that is named, what each outcome would do, and that nothing is given away."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.effects import seen_by
from engine.game import CHANCE, Refusal
from engine.log import Played, Setup, Supposed
from engine.registry import GAMES
from engine.root.model.actions import Dice, Drawn
from engine.root.rules.piles import cards_in
from engine.root.what_if import cards_tracked
from engine.session.table import Table
from engine.sorrow.deck import is_secret
from engine.sorrow.events import Deal
from saves.export.formats import export
from saves.format import decode, encode
from saves.rootlog.gaps import gaps
from saves.visibility import Visibility
from tests.engine.root.invariants import any_table, check
from tests.tui.driving import at_app
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.screens.analysis.trees import catch_up, play, saved, seated, table_of
from tests.tui.solo_games import WINS
from tests.tui.ssh.company import table_at
from tui.registry import PRESENTERS

ROOT = GAMES["root"]


def skirmish(*moves, position=SKIRMISH):
    table = table_at(position)[0]
    table.advance()
    play(table, *moves)
    return table


def luck_of(table, seat, node=None, *, open_hands=False):
    reader = PRESENTERS[table.game.name].luck(table, seat, open_hands=open_hands)
    node = node or next(filter(reader.count, table.history.cursor.lineage()))
    return reader.read(node, reader.count(node) - 1)


def named(luck, name):
    return next(it for it in luck.possibilities if it.name == name)


def test_each_battle_has_its_own_name_and_outcomes():
    table = skirmish("battle 12 eyrie", "skip")
    first = luck_of(table, "marquise")
    play(table, "skip", "battle 9 alliance", "skip")
    second = luck_of(table, "marquise")
    assert first.title == "Battle in 12: Marquise against Eyrie"
    assert second.title == "Battle 2 of the turn, in 9: Marquise against Alliance"
    assert len(first.possibilities) == len(second.possibilities) == 10
    assert named(first, "2-1").effect == "Eyrie loses 2 warriors. Marquise loses 1 warrior."
    assert named(second, "2-1").effect == "Alliance loses 1 sympathy. Marquise is unhurt, scores 1."
    assert [it.name for it in first.possibilities if it.tried] == ["3-2"]


def drawing(position=SKIRMISH):
    table = skirmish("done", position=position)
    return table, luck_of(table, "marquise")


def test_a_chosen_draw_is_the_same_wherever_the_card_really_was():
    """Investments is in the Eyrie's hand in one game, and in the deck in the other."""
    seen = []
    for card in ("investments", "sword"):
        table, luck = drawing(SKIRMISH.replace('"investments"', f'"{card}"'))
        offered = [it[:4] for it in luck.possibilities]
        table.suppose(luck.fork, *named(luck, "Investments (mouse)").events)
        assert "investments" in table.view("marquise").me.hand
        state = table.history.state
        assert decode(encode(table)).table.history.state == state
        seen.append((offered, state, list(table.story("marquise"))))
    assert seen[0] == seen[1]
    names = [name for name, *_ in seen[0][0]]
    assert "Cobbler (rabbit)" in names
    assert "Anvil (fox)" not in names  # the only one is in her own hand


def test_a_card_that_was_seen_in_a_rivals_hand_stays_there():
    spying = SKIRMISH.replace("keep = 1", 'keep = 1\ncrafted = ["codebreakers"]')
    table = skirmish("spy eyrie", "done", position=spying.replace('"codebreakers", "s', '"s'))
    luck = luck_of(table, "marquise")
    assert "Investments (mouse)" not in [it.name for it in luck.possibilities]
    table.suppose(luck.fork, *named(luck, "Sword (mouse)").events)
    assert table.view("eyrie").me.hand == ("ambush_bird", "investments")


def test_a_rivals_draw_lists_no_card_unless_hands_are_open():
    table, _ = drawing()
    assert not luck_of(table, "eyrie").possibilities
    cards = {it.events[0] for it in luck_of(table, "eyrie", open_hands=True).possibilities}
    assert cards == set(map(Drawn, table.history.state_at(luck_of(table, None).fork).deck))


def test_another_person_does_not_learn_a_chosen_draw_by_being_dealt_new_cards():
    table, luck = drawing()
    table.suppose(luck.fork, *named(luck, "Investments (mouse)").events)
    assert not luck_of(table, "eyrie").possibilities


@pytest.mark.parametrize(
    ("kind", "redealt"),
    [
        (Played, [("eyrie", "hand", ("ambush_bird", "sword"))]),
        (Supposed, [("eyrie", "hand", ("sword",))]),
        (Supposed, [("eyrie", "hand", ("anvil", "sword"))]),
        (Supposed, [("eyrie", "hand", ("investments", "sword"))]),
        (Supposed, [("eyrie", "hand", ("ambush_bird", "sword"))] * 2),
        (Supposed, [("eyrie", "score", ())]),
        (Supposed, [("nobody", "hand", ())]),
    ],
)
def test_a_redeal_that_does_not_add_up_or_is_no_what_if_is_refused(kind, redealt):
    table, luck = drawing()
    number = len(table.history.nodes)
    with pytest.raises(Refusal, match="Chance cannot give that"):
        table.restore(kind(number, luck.fork.number, Drawn("investments", tuple(redealt))))
    fair = Drawn("investments", (("eyrie", "hand", ("ambush_bird", "sword")),))
    table.restore(Supposed(number, luck.fork.number, fair))


def check_luck_of_a_game(seed, length, every):
    """Reads the luck of a random game as a seat, and plays on from one outcome of each."""
    options, random = any_table(seed), Random(seed)
    table = Table(Setup(ROOT, options, dict.fromkeys(ROOT.seats(options), "human"), seed))
    table.advance()

    def wander(moves):
        for _ in range(moves):
            if table.to_act:
                table.play(table.to_act, random.choice(table.legal(table.to_act)))

    wander(length)
    rolled = [it for it in table.history.nodes[1:] if it.parent.actor == CHANCE]
    for node in rolled[::every]:
        state = table.history.state_at(node.parent)
        seat = state.numbers.get(state.stack[-1].seat, state.stack[-1].seat)
        story = [it for each in [*node.parent.lineage()][::-1] for it in each.effects]
        for where, cards in cards_tracked(seen_by(seat, story)).items():
            if where in state.secret_piles():
                assert cards <= Counter(cards_in(state, where))
        luck = luck_of(table, seat, node)
        if luck.possibilities:
            assert [it.tried for it in luck.possibilities if it.tried] == [node]
            table.suppose(luck.fork, *random.choice(luck.possibilities).events)
            check(table.history.state)
            wander(8)
    assert decode(encode(table)).table.history.state == table.history.state
    table.make_main(table.history.cursor)
    format_ = "text" if any(gaps(table.history.state)) else "rootlog"
    assert export(table, format_, Visibility(None, sees_all=True), PRESENTERS["root"])


@pytest.mark.parametrize("seed", range(8))
def test_any_luck_of_any_faction_can_be_read_and_supposed(seed):
    check_luck_of_a_game(seed, 200, every=4)


def test_another_magpie_turns_up_in_the_same_position_whatever_the_secret_order():
    table = table_of("sorrow", *WINS["sorrow"][:3])
    luck, real = luck_of(table, "player"), table.view(None)
    assert len(luck.possibilities) == 1 + sum(map(is_secret, real.deck))
    table.suppose(luck.fork, *(chosen := named(luck, "9 Kiss")).events)
    assert table.view(None).deck == (replace(real.deck[0], number=9), *real.deck[1:])

    other = Table(table.setup)
    deck = table.history.nodes[1].event.deck
    swapped = deck.replace("(9)", "(x)").replace("(6)", "(9)").replace("(x)", "(6)")
    other.suppose(other.history.cursor, Deal(swapped))
    play(other, *WINS["sorrow"][:3])
    assert named(luck_of(other, "player"), "9 Kiss").events == chosen.events


async def test_the_maidens_other_objects_are_shown_on_the_board_and_mark_the_line():
    async with at_app("maiden") as player:
        await player.play("dusk")
        screen = await player.press("t", "w")
        assert "Day 1's blocked object" in screen
        assert "Flame, as it fell: Holds the trees at 3, 6 and 9" in screen
        assert "Comb is blocked" in await player.press("down")
        assert "what-if line 1" in await player.press("enter")
        assert player.table.view(None).blocked == "comb"
        assert saved(player).cursor.what_if
        assert "what if ◂ here" in await player.press("t")
        assert "tried" in await player.press("w")
        await player.click("Leaf   ")
        assert player.table.view(None).blocked == "leaf"


async def test_the_board_moves_to_the_battle_that_is_named(tmp_path):
    (path := tmp_path / "position.toml").write_text(SKIRMISH)
    seats = dict.fromkeys(("marquise", "eyrie", "alliance", "vagabond"), "human")
    async with at_app("root", players=seats, position=str(path), open_hands=True) as player:
        play(player.table, "battle 12 eyrie", "skip", "skip", "battle 9 alliance", "skip")
        await catch_up(player)
        assert "in 9: Marquise against Alliance" in await player.press("t", "w")
        screen = await player.press("left")
        assert "Battle in 12: Marquise against Eyrie" in screen
        assert player.board.known.players["eyrie"].warriors[12] == 11
        await player.press("end", "enter")
        assert player.table.history.cursor.event == Dice((0, 0))
        assert player.table.history.state.players["eyrie"].warriors[12] == 11


@pytest.mark.parametrize("game", GAMES)
async def test_a_deal_can_be_rolled_again_and_the_real_game_is_kept(game):
    async with seated(game) as player:
        await player.play(next(iter(player.board.picker.paths.values())))
        real = player.table.history.cursor
        await player.press("t", "home", "w")
        while "◂ 1 of" not in player.screen:
            await player.press("left")
        assert "Leave it to chance" in player.screen
        await player.press("enter")
        assert player.table.history.cursor.what_if
        assert (real.line, real.what_if, saved(player).lines) == (0, False, 2)
