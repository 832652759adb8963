"""The draft on the screen, at one keyboard and at a shared table, and from a script."""

from engine.root.factions import FACTIONS
from saves.disk import home
from saves.file import write_new
from tests.engine.root.drafting import draft, random_draft
from tests.tui.driving import at_app
from tests.tui.ssh.company import serving
from tui.api import Match
from tui.cli.line_mode import LineMode

SEVEN = ("duchy", "marquise", "vagabond thief", "riverfolk", "hundreds", "eyrie", "lizards")


def opened(table, **how):
    write_new(path := home() / "draft.weald", table)
    return at_app(file=path, **how)


async def test_six_people_see_every_card_and_only_their_own_hand():
    async with opened(draft(*SEVEN).table) as player:
        assert "Pass the keyboard to Player 6." in player.screen
        assert "cost" not in player.screen
        assert "cost" in await player.press("enter")
        for card in player.table.history.state.pool.offered:
            assert card.faction.pitch in player.screen
        assert "Marquise de Cat reach 10 militant" in player.words
        assert "× Lizard Cult reach 2 locked" in player.words
        assert "It unlocks the Lizards." in player.screen
        assert "locked until" in await player.press("7")
        assert "Burrow" in await player.press("1", "enter")
        assert "Burrow" not in await player.press("u", "e")
        await player.press("escape", "r", "1", "enter", "enter", "enter")
        assert "Pass the keyboard to Player 5." in player.screen
        assert "6 Duchy" in player.screen
        assert "ruin" in await player.resize(120, 40)  # the map is beneath the pool
        assert "Marquise de Cat reach 10 militant Starts everywhere." in player.words


def test_every_faction_says_in_one_row_how_it_plays():
    assert [seat for seat, it in FACTIONS.items() if not 0 < len(it.pitch) <= 74] == []


async def test_the_end_screen_knows_the_winners_faction_for_their_seat():
    table = random_draft(0).copy_to(random_draft(0).history.cursor)
    table.reseat(table.outcome.winners[0], "human")
    async with opened(table) as player:
        assert "You win" in player.screen


async def test_a_shared_table_seats_numbers_and_then_calls_them_by_faction():
    async with serving() as company:
        ann, bob = await company.visit("ann"), await company.visit("bob")
        await ann.lobby()
        out = ["down", "left", "left"]
        await ann.press("n", "right", "right", "right", "down", "down", *out, *out, "enter")
        assert "Waiting for players: Player 2." in ann.screen
        assert "cost" not in ann.screen
        await bob.lobby()
        assert "[player 2]" in await bob.press("enter")
        assert "you are Player 2" in await bob.press("enter")
        (shared,) = company.open.values()
        last, first = (ann, bob) if shared.table.to_act == "1" else (bob, ann)
        assert f"Waiting for Player {shared.table.to_act} (" in await first.look()
        await last.press("enter")
        assert f"you are the {shared.table.title(shared.table.to_act)}" in last.screen
        while last.board.scene.legal:
            await last.press("enter")
        await last.press("u")
        assert "asks to take back" in await first.look()
        await first.press("y")
        assert "YOUR DECISION" in await last.look()


def test_line_mode_reads_out_the_pool_and_passes_the_keyboard():
    mode = LineMode(draft("eyrie", "marquise", "alliance", "lizards").table, is_person=True)
    opening = " ".join(mode.opening())
    assert "In the pool: Marquise, militant, reach 10." in opening
    assert "Locked until a militant is picked." in opening
    said = mode.answer("draft alliance")
    assert said[:3] == [
        "Pass the keyboard to Player 2.",
        "Player 3: drafted the Alliance.",
        "Alliance: drew 3 cards as supporters.",
    ]


def test_a_script_drafts_and_may_name_its_seat_either_way():
    match = Match.new("root", seed=1, draft=True, seats={"1": "human", "2": "easy", "3": "normal"})
    position = match.position()
    while position["view"]["phase"] == "setup":
        assert position["to_act"] == "1"
        position = match.play(position["legal"][0])
    faction = position["view"]["seats"]["1"]
    assert match.position(faction) == match.position("1")
    assert position["view"]["factions"][faction]["hand"]
