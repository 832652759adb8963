"""The pool, the picks, and numbered seats that become factions."""

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.log import Seated
from engine.registry import BUILDERS
from engine.root.factions import FACTIONS, KINDS
from engine.root.foresight import foresee, in_words
from engine.root.game import Options
from engine.root.model.actions import Pooled
from engine.root.model.cards import DOMINANCE, HIDDEN, card_title
from engine.root.public import as_json
from engine.root.rules.draft import NUMBERS, DealCard
from tests.engine.root.drafting import dealt, draft, random_draft
from tests.engine.root.playing import ROOT

MILITANTS = {"marquise", "eyrie", "duchy", "hundreds", "keepers", "diaspora"}
THREE = ("eyrie", "marquise", "alliance", "lizards")


def options_for(*seats, **choices):
    return BUILDERS["root"].options({"draft": "on", **choices}, seats, open)


def crowded_edge(among=KINDS):
    """Homelands in 1, 2, 3, 4 and 8 leave no two neighbours on the edge for the first player."""
    play = draft("marquise", "lizards", "duchy", "corvids", "keepers", "alliance", among=among)
    play.set_up("draft marquise", "homeland 1", "homeland 10", "homeland 2")
    play.set_up("draft lizards", "homeland 8").set_up("draft duchy", "homeland 3")
    assert "draft keepers" in play.legal()
    return play.set_up("draft corvids", "homeland 4")


# The pool


def test_as9_the_militants():
    assert {seat for seat, it in FACTIONS.items() if it.is_militant} == MILITANTS


def test_as9_the_pool_can_be_narrowed_and_has_a_second_vagabond_only_if_asked():
    assert options_for().factions == KINDS
    assert options_for(pool="all, vagabond2").factions == tuple(FACTIONS)
    assert options_for(pool="Duchy eyrie").factions == ("eyrie", "duchy")


def test_as9_reach_does_not_count():
    play = draft("eyrie", "lizards", "alliance", "corvids")
    play.set_up("draft lizards").set_up("draft alliance").set_up("draft eyrie")
    assert play.legal("return")


@pytest.mark.parametrize("players", range(3, 7))
def test_as5_as10_as37_a_militant_comes_first_and_then_a_card_for_each_player(players):
    pools = [[it.name for it in dealt(players, seed).state.pool.offered] for seed in range(8)]
    assert all(it[0] in MILITANTS and len(set(it)) == len(it) == players + 1 for it in pools)
    assert {name for it in pools for name in it[1:]} - MILITANTS


def test_as10_a_save_cannot_deal_an_insurgent_first():
    state = ROOT.start(Options(KINDS, drafters=3))
    while not isinstance(state.stack[-1], DealCard):
        ROOT.apply(state, ROOT.roll(state, Chance(0)))
    assert ROOT.objection(state, Pooled("alliance"))
    assert ROOT.objection(state, Pooled("eyrie", "thief"))
    assert ROOT.objection(state, Pooled("eyrie")) is None


def test_as11_two_players_draft_militants_alone():
    names = {it.name for seed in range(8) for it in dealt(2, seed).state.pool.offered}
    assert names == MILITANTS


def test_as12_a_last_insurgent_is_locked_until_a_militant_is_picked():
    play = draft(*THREE)
    assert play.legal() == {"draft eyrie", "draft marquise", "draft alliance"}
    assert "locked" in play("draft alliance").refusal("draft lizards")
    assert play.set_up("draft eyrie").legal() == {"draft marquise", "draft lizards"}


def test_as12_a_last_militant_is_not_locked():
    assert len(draft("eyrie", "alliance", "lizards", "marquise").legal()) == 4


def test_as13_as21_each_vagabond_card_brings_its_character_and_its_ruin_items():
    cards = ("hundreds", "vagabond ronin", "vagabond2 tinker", "marquise")
    play = draft(*cards, among=tuple(FACTIONS))
    assert "Vagabond (Ronin), Second Vagabond (Tinker)" in " ".join(play.log())
    assert len(play("draft vagabond2").legal("slip")) == len(play.state.map.forests)
    quests = play.set_up().state.quests
    assert (play.vagabond.character, len(quests)) == ("tinker", 3)
    assert sorted(play.vagabond.pack) == ["bag", "boot", "hammer", "torch"]
    assert [len(it) for it in play.state.buried if it] == [1] * 4
    play.set_up("draft vagabond").set_up("draft hundreds")
    assert (play.vagabond2.character, play.state.quests) == ("ronin", quests)
    assert [len(it) for it in play.state.buried if it] == [2] * 4
    boards = as_json(play.table.view(None))["factions"]
    assert boards["vagabond"]["relationships"]["hundreds"] == "indifferent"


@pytest.mark.parametrize(
    ("pool", "players", "reason"),
    [
        (THREE, 4, "needs 5 factions"),
        (THREE, 2, "needs 3 militant factions"),
        (("alliance", "vagabond", "lizards", "corvids"), 3, "needs a militant"),
        *((KINDS, players, "seats 2 to 6") for players in (0, 1, 7)),
    ],
)
def test_as38_a_pool_that_falls_short_is_refused(pool, players, reason):
    with pytest.raises(Refusal, match=reason):
        ROOT.start(Options(pool, drafters=players))


def test_as28_as40_a_card_with_no_room_makes_way_for_an_unused_militant():
    play = crowded_edge()
    assert play.pool in (["alliance", "eyrie"], ["alliance", "hundreds"])
    assert "No room for the Keepers" in play.log()[-1]


def test_as40_with_no_card_left_to_deal_it_cannot_be_picked():
    play = crowded_edge(("marquise", "lizards", "duchy", "corvids", "keepers", "alliance"))
    assert play.legal() == {"draft alliance"}
    assert "no room" in play.refusal("draft keepers")


# The picks


def test_as6_the_last_player_picks_first_and_sets_up_before_the_next_picks():
    play = draft(*THREE)
    assert "not in the pool (AS6)" in play.refusal("draft duchy")
    assert [play.to_act, play("draft eyrie").to_act] == ["3", "3"]
    assert play("homeland 1", "leader despot").to_act == "2"
    assert play("draft alliance").to_act == "1"
    play.set_up("draft lizards")
    assert (play.state.order, play.pool) == (("lizards", "alliance", "eyrie"), ["marquise"])


def test_as37_six_players_keep_the_dominance_cards():
    state = dealt(6, 0).state
    cards = [*state.deck, *(card for it in state.players.values() for card in it.hand)]
    assert len(state.deck) == 54 - 30
    assert {it for it in DOMINANCE if "frog" not in it} <= set(cards)


def test_as39_a_hand_stays_its_seats_secret_through_the_pick():
    play = draft(*THREE)
    hand = play.state.players["3"].hand
    play.set_up("draft eyrie")("draft alliance")
    assert play.table.view("3").me.hand == play.eyrie.hand == hand
    for seat in ("1", None):
        known, log = play.table.view(seat).known, " ".join(play.log(seat))
        assert known.players["eyrie"].hand == (HIDDEN,) * 5
        assert known.players["alliance"].supporters == (HIDDEN,) * 3
        assert "Player 3 drew a card." in log
        assert "Alliance drew a card as a supporter." in log
    assert all(
        f"Alliance drew {card_title(it)}" in " ".join(play.log("2"))
        for it in play.alliance.supporters
    )


def test_as39_the_first_plot_and_the_ruins_are_hidden_and_the_pool_is_not():
    play = draft("hundreds", "corvids", "eyrie", "lizards")
    play.set_up("draft corvids", "homeland 12").set_up("draft hundreds")
    own, other = (as_json(play.table.view(seat)) for seat in "32")
    assert [*other["factions"]["corvids"]["face_down"].values()] == [None]
    assert None not in own["factions"]["corvids"]["face_down"].values()
    assert {it for it in play.table.view("2").known.buried if it} == {(HIDDEN,)}
    assert other["seats"] == {"1": None, "2": "hundreds", "3": "corvids"}
    assert [it["faction"] for it in other["pool"]] == ["eyrie", "lizards"]


@pytest.mark.parametrize("name", KINDS)
def test_every_pick_can_be_previewed_and_hinted_at(name):
    dealt_with = {"vagabond": " thief", "knaves": " thief,tinker,ranger,vagrant"}
    cards = [it + dealt_with.get(it, "") for it in KINDS if it == name or it in MILITANTS]
    cards.sort(key=lambda it: not it.startswith(name))
    play = draft(cards[-1], *cards[:3])
    view, move = play.table.view("3"), ROOT.parse(f"draft {name}")
    assert "Player" not in in_words(foresee(view, [move]))
    assert play.table.hint()()[0].move in play.table.legal("3")


# Numbers and factions


def test_undo_gives_the_faction_back_and_redo_takes_it_again():
    play = draft(*THREE).set_up("draft eyrie")("draft alliance")
    table, end = play.table, play.state.copy()
    table.undo(whole_action=True)
    assert [table.title(it) for it in "123"] == ["Player 1", "Player 2", "Eyrie"]
    table.redo(whole_action=True)
    assert (table.title("2"), play.alliance) == ("Alliance", end.players["alliance"])
    table.undo(whole_action=True)
    assert play("draft lizards").table.title("2") == "Lizards"


def test_a_seat_can_be_named_by_its_faction_but_is_logged_by_its_number():
    table = draft(*THREE).set_up("draft eyrie").table
    table.reseat("Eyrie", "easy")
    assert (table.log[-1], table.players["3"]) == (Seated("3", "easy"), "easy")


def test_the_winner_is_a_seat_of_the_table():
    table = random_draft(0)
    (winner,) = table.outcome.winners
    assert winner in NUMBERS
    assert table.view(winner).me.seat == table.role(winner) in table.history.state.outcome.winners


@pytest.mark.parametrize(
    ("seats", "reason"), [(["eyrie", "duchy"], "name the seats 1, 2"), (["1", "3"], "no gaps")]
)
def test_a_drafts_seats_are_the_first_few_numbers(seats, reason):
    with pytest.raises(Refusal, match=reason):
        options_for(*seats)
