"""What a request to undo shows to those who must answer it."""

import pytest

from engine.session.undoing import undoing
from tests.engine.root.scenes import daylight, idle_cats
from tests.engine.root.test_keepers import WEST, knights
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.ssh.company import SITTERS, lay_table, person, serving, table_at
from tui.ssh.undo_request import what_came_out

ANN = person("ann")


def crafted(card):
    return SKIRMISH.replace("keep = 1", f'keep = 1\ncrafted = ["{card}"]')


def listed(visitor):
    return visitor.words.partition("This would be undone")[2]


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        (SKIRMISH, ["battle 12 eyrie"], "No dice were rolled. No cards were seen."),
        (SKIRMISH, ["battle 12 eyrie", "skip"], "Dice were rolled. No cards were seen."),
        (SKIRMISH, ["battle 12 eyrie", "ambush ambush_bird"], "No dice were rolled. Cards were"),
        (crafted("codebreakers"), ["spy eyrie"], "No dice were rolled. Cards were seen."),
        (crafted("tax_collector"), ["tax 5", "skip"], "No dice were rolled. Cards were seen."),
    ],
    ids=["nothing", "dice", "played", "looked at", "drawn"],
)
def test_it_says_whether_dice_were_rolled_or_cards_seen(position, moves, words):
    table, _ = table_at(position)
    for move in moves:
        table.play(table.to_act, table.game.parse(move))
    assert what_came_out(undoing(table, "marquise", whole_action=True).undone).startswith(words)


def test_exploring_a_ruin_needs_agreement_and_is_named():
    position = SKIRMISH.replace("place = 12", "place = 10")
    table, _ = table_at(position.replace("round = 4", 'round = 4\nturn = "vagabond"'))
    table.play("vagabond", table.game.parse("explore"))
    request = undoing(table, "vagabond", whole_action=True)
    assert not request.is_free
    assert what_came_out(request.undone).endswith("A ruin was explored.")


def test_a_delve_is_named_and_is_no_draw():
    play = daylight(knights(warriors={4: 4}, forests={WEST: ["tablet"]}), idle_cats())
    request = undoing(play("done", f"delve 4 {WEST} tablet").table, "keepers", whole_action=True)
    assert not request.is_free
    assert what_came_out(request.undone).endswith("No cards were seen. A relic was turned up.")


async def test_each_reader_is_shown_only_what_their_seat_saw():
    lay_table(crafted("codebreakers"))
    async with serving() as company:
        company.play("ann", "spy eyrie")
        company.shared.undo(ANN)
        bob, cat, eve = await company.seated("bob", "cat", "eve")
        assert "Marquise: saw the Eyrie's hand: " in listed(bob)
        assert "Investments" in listed(bob)
        assert "No answer within 1 hour counts as no." in bob.screen
        assert "Marquise: saw the Eyrie's hand " in listed(cat)
        assert not any("Invest" in it.screen for it in (cat, eve))
        assert "This would be undone" not in await bob.press("y")


async def test_a_long_list_scrolls_and_the_keys_stay_in_view_at_80_by_24():
    lay_table()
    async with serving() as company:
        table = company.shared.table
        while table.game.whose_turn(table.history.state) != "vagabond":
            company.shared.play(person(SITTERS[table.to_act]), table.legal(table.to_act)[-1])
        (bob,) = await company.seated("bob")
        company.shared.undo(ANN)
        company.shared.say(ANN, "please " * 22)
        first = await bob.look()
        assert "↑↓ for more" in first
        last = await bob.press("down", *["pagedown"] * 4)
        assert ["Round 4: Vagabond" in it.partition("undone")[2] for it in (first, last)] == [
            False,
            True,
        ]
        assert all("y agrees; n refuses." in it for it in (first, last))
        assert all("Dice were rolled. Cards were seen." in it for it in (first, last))
