"""A line for each action, and a line for each turn."""

import pytest

from engine.effects import Announced
from engine.root.factions import FACTIONS, KINDS
from engine.root.news import losses, news
from engine.root.notation import in_words
from tests.engine.root.playing import ROOT, SIX, random_game
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    alliance,
    birdsong,
    daylight,
    eyrie,
    idle_cats,
    lizards,
    marquise,
)


def lines(play, reader=None):
    """Those after the first, which gives the order of turns."""
    return list(news(play.table.story(reader), reader))[-2::-1]


def texts(play, reader=None):
    return [it.text for it in lines(play, reader)]


def test_a_building_is_one_line_with_its_cost_in_the_detail():
    cats = marquise(sawmill=[1, 5, 10], wood=[9, 9, 9], warriors={9: 1}, hand=[FOX])
    (line,) = lines(daylight(cats, eyrie())("build sawmill 9"))
    assert line.text == "Marquise: sawmill in 9, +3"  # M2: the fourth costs 3 and scores 3
    assert line.detail[0] == "Marquise spent 3 wood in 9."


def razed_sympathy():
    cats = marquise(warriors={5: 3}, hand=[BIRD, FOX])
    return daylight(cats, alliance(sympathy=[5]), next_dice=[(1, 0)])("battle 5 alliance")


def test_a_readers_own_loss_leads_its_line():
    (line,) = lines(razed_sympathy(), "alliance")
    assert line.is_loss
    assert line.text.startswith("You lost 1 sympathy in 5. Marquise: attacked")


def test_a_readers_losses_add_up_to_one_sentence():
    cats = marquise(warriors={5: 3, 9: 3}, hand=[BIRD])
    rebels = alliance(sympathy=[5, 9], warriors={9: 1})
    play = daylight(cats, rebels, next_dice=[(1, 0), (2, 2)])
    story = list(play("battle 5 alliance", "battle 9 alliance").table.story(None))[::-1]
    assert losses(story, "alliance") == "You lost 2 sympathy and 1 warrior in 5 and 9."
    assert losses(story, "marquise") == ""  # hers fell in her own attack


def test_the_same_loss_is_no_loss_to_anybody_else():
    (line,) = lines(razed_sympathy(), "marquise")
    assert not line.is_loss
    assert line.text.endswith("+1; Alliance lost 1 sympathy")


def test_a_battle_without_hits_says_so_and_keeps_the_dice_for_the_detail():
    cats, birds = marquise(warriors={5: 1}, hand=[FOX]), eyrie(warriors={5: 1})
    (line,) = lines(daylight(cats, birds, next_dice=[(0, 0)])("battle 5 eyrie"))
    assert line.text == "Marquise: attacked the Eyrie in 5; no losses"
    assert "The dice showed 0 and 0." in line.detail


def test_orders_that_nobody_was_asked_about_still_get_a_line_each():
    birds = eyrie(leader="despot", roost=3, warriors={3: 2})
    play = daylight(birds, idle_cats())("move 1 3 7")
    assert texts(play)[:2] == ["Eyrie: moved 1 from 3 to 7", "Eyrie: roost in 7"]


def test_like_actions_in_a_row_share_a_line_and_keep_their_secrets():
    play = daylight(alliance(hand=[FOX, FOX2, BIRD]), marquise())
    play(f"mobilize {FOX}", f"mobilize {FOX2}")
    assert texts(play, "marquise") == ["Alliance: mobilized 2 cards"]


def test_an_action_that_begins_with_a_rivals_loss_is_still_the_movers():
    cult = lizards(outcast="fox", acolytes=3, hand=[FOX])
    play = birdsong(cult, marquise(warriors={1: 1}))("convert 1 marquise")
    assert "Lizards: 1 warrior in 1; Marquise lost 1 warrior in 1" in texts(play)


def test_a_turns_heading_holds_its_summary():
    cats = marquise(sawmill=[1], warriors={1: 1, 5: 2}, hand=[FOX])
    play = birdsong(cats, eyrie())("build sawmill 5", "march", "move 1 5 2", "done")
    heading = lines(play)[0]
    assert (heading.heading, heading.detail) == (True, ("sawmill in 5, moved to 2, +1",))


def test_chat_in_the_middle_of_an_action_follows_its_line():
    story = list(razed_sympathy().table.story(None))
    story.insert(2, Announced("Ann: ouch"))
    assert [it.text[:9] for it in news(story, None)] == ["Ann: ouch", "Marquise:", "Turn orde"]


@pytest.mark.parametrize("reader", [None, *SIX])
def test_the_detail_leaves_out_nothing_that_the_reader_saw(reader):
    table = random_game(1)
    seen = [it.sentence() for it in table.story(reader) if it.sentence()]
    told = list(news(table.story(reader), reader))
    whole = [each for it in told for each in ((not it.heading and it.detail) or [it.text])]
    assert sorted(whole) == sorted(seen)
    assert len(told) < 0.6 * len(seen)


@pytest.mark.parametrize("seats", [tuple(FACTIONS)[:6], KINDS[5:9], KINDS[9:]])
def test_no_two_legal_moves_have_the_same_words_and_none_has_an_id(seats):
    table = random_game(2, seats)
    state = ROOT.start(table.setup.options)
    for node in table.history.nodes[1:]:
        words = [in_words(move) for move in state.options]
        assert len(set(words)) == len(words)
        assert not any("_" in it for it in words)
        ROOT.apply(state, node.event)
