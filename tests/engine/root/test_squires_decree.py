"""The Eyrie's warnings stay true with the Squires and Disciples deck."""

import pytest

from tests.engine.root.scenes import lizards, marquise, riverfolk
from tests.engine.root.squires_scenes import FOX, birdsong, daylight
from tests.engine.root.test_decree_forecast import KEPT, LOST, alerts, birds, seen, warning

FAR_OFF = marquise(warriors={8: 1})
"""Two moves from the roost in 3, when the Commander has one Move before his Battle."""


def test_cards_that_cannot_help_leave_turmoil_certain():
    idle = ["lookouts", "mice_in_a_bush", "friend_of_the_mice", "brazen_demagogue", "sky_couriers"]
    assert seen(daylight(birds("commander", crafted=idle), FAR_OFF)).is_certain


@pytest.mark.parametrize("card", ["supply_train", "mouse_squires", "silver_tongue", "tactician"])
def test_no_alarm_is_raised_while_a_card_might_keep_the_decree(card):
    play = daylight(birds("commander", crafted=[card]), FAR_OFF)
    assert (alerts(play), warning(play, "move 1 3 6")) == ([], None)


def test_nor_while_such_a_card_can_still_be_crafted():
    me = birds("commander", roost=6, warriors={3: 3}, hand=["supply_train"])
    assert not alerts(daylight(me, FAR_OFF))


def test_sq14_the_forecast_is_silent_amid_a_card_and_speaks_once_it_is_used():
    me = birds("commander", crafted=["supply_train"])
    play = daylight(me, FAR_OFF, lizards(warriors={8: 1}))("move 3 3 7")
    assert seen(play).verdict is None
    assert seen(play("move 3 7 8")).verdict is KEPT


def test_the_alarm_returns_once_the_squires_are_used():
    play = daylight(birds("commander", crafted=["rabbit_squires"]), FAR_OFF)
    play("use rabbit_squires", "spend rabbit_squires", "move 3 3 11")
    assert seen(play).is_certain


def test_a_card_for_the_start_of_birdsong_silences_it_only_until_that_is_over():
    me = birds("commander", crafted=["hidden_warrens"], hand=[FOX])
    assert alerts(daylight(marquise(warriors={1: 1}, hand=["sword"]), birds("commander")))
    assert not alerts(daylight(marquise(warriors={1: 1}, hand=["sword"]), me))
    play = birdsong(me, marquise(warriors={1: 1}))
    assert not alerts(play)
    assert seen(play("done")).verdict is LOST


def test_sq33_it_is_silent_while_the_cards_wait_on_the_riverfolk():
    play = birdsong(birds("commander", crafted=["apprentice"]), riverfolk())
    assert (play.legal("first"), seen(play).verdict) == ({"first eyrie", "first riverfolk"}, None)


def test_sq17_a_defenders_card_that_could_feed_a_second_battle_silences_it():
    def play(*crafted):
        me = birds("commander", warriors={3: 1, 8: 3}, battle=[FOX])
        return daylight(me, marquise(wood=[8], crafted=crafted))

    assert seen(play()).verdict is LOST
    assert seen(play("lookouts")).verdict is None
