"""A shared table's rules: watchers, undo, agreement and stand-ins."""

import time
from functools import partial

import pytest

from engine.game import Refusal
from engine.session.shared import SharedTable, TableLimits
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.ssh.company import ALL_BUT_WON, TWO_BOTS, person, table_at

ANN, BOB, CAT, DAN, EVE = map(person, ("ann", "bob", "cat", "dan", "eve"))


class Room(SharedTable):
    """Its own host. Everybody is here but those in `away`."""

    def __init__(self, position=SKIRMISH, limits=None, **bots):
        self.away, self.time = set(), int(time.time())
        super().__init__(*table_at(position, **bots), self, limits or TableLimits())

    def now(self):
        return self.time

    def let_pass(self, minutes):
        self.time += minutes * 60
        if self.next_alarm and self.next_alarm <= self.time:
            self.check_time()

    def is_present(self, who):
        return who not in self.away

    def let_speak(self, who):
        pass

    def changed(self, table):
        pass

    @property
    def cursor(self):
        return self.table.history.cursor

    def move(self, who, *texts):
        for text in texts:
            self.play(who, self.table.game.parse(text))

    def fight(self):
        """Two people act, so that only agreement can take it back."""
        self.move(ANN, "battle 12 eyrie")
        self.move(BOB, "ambush ambush_bird")

    def agree(self, *people):
        for who in people:
            self.vote(who, agrees=True)

    def log(self, seat=None):
        return " ".join(it.sentence() for it in self.story(seat))


def test_a_watcher_can_change_nothing():
    room = Room()
    room.fight()
    room.undo(ANN)
    before = room.cursor, room.proposal, room.people
    votes = [partial(room.vote, agrees=it) for it in (True, False)]
    for deed in (room.undo, room.propose_bot, room.leave, lambda it: room.move(it, "skip"), *votes):
        with pytest.raises(Refusal, match="You are watching"):
            deed(EVE)
    assert (room.cursor, room.proposal, room.people) == before


def test_nobody_moves_for_another_seat_or_after_the_end():
    room = Room(ALL_BUT_WON)
    start = room.cursor
    with pytest.raises(Refusal):
        room.move(BOB, "craft anvil")
    assert room.cursor is start
    room.move(ANN, "craft anvil")
    with pytest.raises(Refusal, match="The game is over"):
        room.undo(ANN)


def test_undo_is_free_while_nothing_has_come_of_the_action():
    room = Room()
    start = room.cursor
    room.move(ANN, "hire birdy_bindle")
    room.undo(ANN)
    assert room.cursor is start
    assert "Marquise took back 1 move." in room.log("eyrie")


@pytest.mark.parametrize(
    ("crafted", "moves"), [("codebreakers", ["spy eyrie"]), ("tax_collector", ["tax 5", "skip"])]
)
def test_undo_needs_agreement_once_a_card_is_seen(crafted, moves):
    room = Room(SKIRMISH.replace("keep = 1", f'keep = 1\ncrafted = ["{crafted}"]'))
    room.move(ANN, *moves)
    after = room.cursor
    room.undo(ANN)
    assert (room.cursor, room.undecided()) == (after, "bob, cat and dan")


def test_undo_needs_agreement_once_a_lost_base_has_shown_supporters():
    position = SKIRMISH.replace("sympathy = [4, 9, 12]", "base = [2]").replace("12 = 10", "2 = 1")
    position = position.replace('"anvil"', '"favor_of_the_mice"').replace("recruiter = [9]", "")
    position = position.replace("workshop = [5]", "workshop = [9, 11, 11]")
    room = Room(position.replace("7 = 3, ", ""))
    room.move(ANN, "craft favor_of_the_mice")
    assert "Sappers" in room.log("marquise")
    room.undo(ANN)
    assert room.proposal


def test_undo_past_anothers_move_takes_every_person_and_outlasts_chat_in_the_log():
    room = Room(limits=TableLimits(chat_kept=3), vagabond="easy")
    start = room.cursor
    room.fight()
    room.move(ANN, "ambush ambush_fox")
    room.undo(ANN)
    with pytest.raises(Refusal, match="Nobody is asking you"):
        room.agree(ANN)
    room.agree(BOB)
    assert room.cursor is not start
    room.agree(CAT)
    assert room.cursor is start
    for _ in range(4):
        room.say(ANN, "sorry")
    assert "by agreement" in room.log()


def test_one_no_ends_a_question_and_another_cannot_take_its_place():
    room = Room(**TWO_BOTS)
    room.fight()
    before = room.cursor
    room.undo(BOB)
    with pytest.raises(Refusal, match="open already"):
        room.undo(ANN)
    with pytest.raises(Refusal, match="Answer the question first"):
        room.move(ANN, "skip")
    room.vote(ANN, agrees=False)
    assert "ann said no" in room.log()
    assert (room.cursor, room.proposal) == (before, None)


def test_what_is_played_after_an_agreed_undo_is_the_game():
    room = Room()
    room.fight()
    room.undo(ANN)
    room.agree(BOB, CAT, DAN)
    room.move(ANN, "hire birdy_bindle")
    assert (room.table.history.lines, room.table.history.game_end) == (2, room.cursor)


def test_how_far_an_undo_goes_does_not_tell_who_had_no_ambush():
    room = Room(SKIRMISH.replace('"ambush_bird", ', ""))
    room.move(ANN, "battle 12 eyrie")
    asked = room.cursor
    room.move(BOB, "skip")
    room.undo(BOB)
    room.agree(ANN, CAT, DAN)
    assert room.cursor is asked


def test_coming_back_ends_the_question_of_a_stand_in():
    room = Room()
    room.away = {BOB}
    room.propose_bot(ANN)
    assert room.undecided() == "cat and dan"
    room.come_back(BOB)
    assert room.proposal is None


def test_a_stand_in_is_no_way_round_agreeing_to_an_undo():
    room = Room(**TWO_BOTS)
    room.away = {BOB}
    room.propose_bot(ANN)
    room.move(ANN, "battle 12 eyrie")
    room.table.play("eyrie", room.table.legal("eyrie")[0])
    after = room.cursor
    room.undo(ANN)
    assert (room.cursor, room.undecided()) == (after, "bob")


def test_undo_needs_agreement_once_dice_are_rolled_and_never_rolls_them_anew():
    room = Room(**TWO_BOTS)
    rolls = []
    for _ in range(2):
        room.move(ANN, "battle 12 eyrie")
        room.move(BOB, "skip")
        rolls.append([it.sentence() for it in room.story(None) if "dice" in it.sentence()])
        room.undo(ANN)
        room.agree(BOB)
    assert rolls[0] == rolls[1] != []


def test_undo_needs_agreement_once_a_card_has_passed_between_seats():
    position = SKIRMISH.replace("round = 4", 'round = 4\nturn = "vagabond"')
    room = Room(position)
    game = room.table.game
    room.move(DAN, next(it for it in map(game.spell, room.table.legal("vagabond")) if "aid" in it))
    assert "Foxfolk Steel" not in room.log()
    room.undo(DAN)
    assert room.undecided() == "ann, bob and cat"


def test_a_question_lapses_with_a_move_or_when_somebody_leaves():
    room = Room()
    room.fight()
    room.undo(ANN)
    room.move(ANN, "skip")
    assert room.proposal is None
    room.undo(ANN)
    room.leave(DAN)
    assert (room.proposal, room.table.players["vagabond"]) == (None, "normal")


def test_before_the_start_a_seat_that_is_left_is_free_and_sitting_down_ends_a_question():
    room = Room()
    room.register.seats["vagabond"] = None
    room.leave(CAT)
    assert room.vacant == ["alliance", "vagabond"]
    room.propose_bot(ANN)
    assert room.proposal
    room.sit(EVE, "alliance")
    assert room.proposal is None


def test_a_table_keeps_200_remarks_and_the_oldest_chat_goes_first():
    room = Room()
    room.remark("an event", lasts=True)
    for number in range(200):
        room.say(EVE, str(number))
    texts = [it.text for it in room.register.remarks]
    assert (len(texts), texts[:2]) == (200, ["an event", "eve: 1"])


# Time


@pytest.mark.parametrize(("clock", "minutes"), [(5, 5), (3 * 24 * 60, 3 * 24 * 60), (None, 60)])
def test_once_time_is_up_any_other_player_seats_a_stand_in_unasked(clock, minutes):
    room = Room(clock=clock)
    room.let_pass(minutes - 1)
    with pytest.raises(Refusal, match="The Marquise has 1 minute left"):
        room.propose_bot(BOB)
    room.let_pass(1)
    with pytest.raises(Refusal, match="You are watching"):
        room.propose_bot(EVE)
    assert room.table.players["marquise"] == "human"
    room.propose_bot(BOB)
    assert room.table.players["marquise"] == "normal"
    with pytest.raises(Refusal, match="Take your seat back"):
        room.move(ANN, "done")
    room.come_back(ANN)
    assert (room.overdue, room.next_alarm) == (None, room.time + minutes * 60)


@pytest.mark.parametrize(("clock", "overdue"), [(60, "marquise"), (None, None)])
def test_a_clock_times_a_whole_turn_and_without_one_each_move_counts(clock, overdue):
    room = Room(clock=clock)
    room.let_pass(59)
    room.move(ANN, "hire birdy_bindle")
    room.undo(ANN)
    room.let_pass(59)
    assert room.overdue == overdue
    room.say(ANN, "talk is no move")
    room.let_pass(1)
    assert room.overdue == "marquise"
    room.move(ANN, "battle 12 eyrie")
    assert room.time_left() == "The Eyrie has 1 hour left."


def test_somebody_away_has_until_the_clock_runs_out():
    room = Room(clock=24 * 60)
    room.away = {ANN}
    room.let_pass(61)
    with pytest.raises(Refusal, match="22 hours and 59 minutes left"):
        room.propose_bot(BOB)


def test_nobody_is_timed_alone_or_before_the_start():
    assert Room(clock=5, eyrie="easy", **TWO_BOTS).next_alarm is None
    room = Room(clock=5)
    room.register.seats["eyrie"] = None
    room.say(ANN, "anybody?")
    room.let_pass(600)
    assert room.overdue is None
    room.sit(BOB, "eyrie")
    assert room.time_left() == "The Marquise has 5 minutes left."


@pytest.mark.parametrize("is_free", [True, False])
def test_two_minutes_of_silence_let_a_bot_sit_down(is_free):
    room = Room()
    room.away = {BOB}
    if is_free:
        room.register.seats["eyrie"] = None
    room.propose_bot(ANN)
    room.agree(CAT)
    room.let_pass(1)
    assert room.table.players["eyrie"] == "human"
    room.let_pass(1)
    assert room.table.players["eyrie"] == "normal"
    assert "dan did not answer." in room.log()


@pytest.mark.parametrize(("clock", "minutes"), [(5, 5), (None, 60)])
def test_an_unanswered_undo_lapses(clock, minutes):
    room = Room(clock=clock)
    room.fight()
    room.undo(ANN)
    before = room.cursor
    room.agree(BOB, CAT)
    room.let_pass(minutes - 1)
    assert room.proposal
    room.let_pass(1)
    assert (room.proposal, room.cursor) == (None, before)
    assert "dan did not answer, so nothing is undone." in room.log()


def test_a_question_does_not_shield_somebody_who_is_out_of_time():
    room = Room(clock=5)
    room.fight()
    room.let_pass(4)
    room.undo(ANN)
    room.let_pass(1)
    room.propose_bot(BOB)
    assert (room.proposal, room.awaits_bot) == (None, True)
