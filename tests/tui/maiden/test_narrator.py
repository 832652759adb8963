"""The Maiden in the Forest's words for moves and news."""

from engine.maiden.patterns import SIZES
from engine.maiden.ring import OBJECTS
from tests.engine.maiden.positions import GAME, Position
from tui.maiden.lessons import LESSONS
from tui.maiden.presenter import MaidenPresenter

PRESENTER = MaidenPresenter()
NARRATOR = PRESENTER.narrator

E1 = "Rb Rf Vb Yc Rc Gc Gl Gb Yf Yl Vf Vl"
TURN = {
    "bird 2 9": "Bird: swap 2 and 9",
    "flame 4 6": "Flame: swap 4 and 6",
    "comb 8 9": "Comb: swap 8 and 9",
    "dusk": "Dusk",
    "path 3 9": "Path 3-9",
    "divergence 1 5 9": "Divergence 1-5-9",
    "sleep": "Sleep",
}


def effects_of(*moves):
    state = Position(E1).state
    return [effect for move in moves for effect in GAME.apply(state, GAME.parse(move))]


def test_each_move_has_words_of_its_own_and_the_log_uses_them():
    game = Position(E1)
    for text, words in TURN.items():
        said = {GAME.spell(it): NARRATOR.move(game.state, it) for it in GAME.legal(game.state)}
        assert said[text] == words
        assert len(set(said.values())) == len(said)
        game.play(text)
    lines = [*NARRATOR.news(reversed(effects_of(*TURN)), "player")][::-1]
    assert [it.text.removesuffix(": 9 dormant") for it in lines] == [*TURN.values()]
    assert lines[-2].text == "Divergence 1-5-9: 9 dormant"
    assert lines[-2].detail == ("Divergence: 1 and 5 rotate; 9 goes dormant.",)


def test_a_turn_or_a_part_of_one_is_summed_up():
    assert NARRATOR.summary(effects_of(*TURN)) == "3 swaps; Path 3-9, Divergence 1-5-9: 5 steps"
    assert NARRATOR.summary(effects_of("bird 2 9", "dusk")) == "Bird: swap 2 and 9"
    assert NARRATOR.summary(effects_of("bird 2 9", "dusk", "sleep")) == "1 swap; no pattern"
    assert NARRATOR.summary(effects_of("dusk", "sleep")) == "No pattern"


def test_a_game_that_is_out_of_time_is_hopeless_and_says_so():
    early, late = (Position(E1, day=day).state for day in (9, 11))
    assert (NARRATOR.alerts(early), PRESENTER.is_hopeless(early)) == ([], False)
    assert NARRATOR.alerts(late) == ["Out of time: 24 steps cannot be taken in 2 nights."]
    assert PRESENTER.is_hopeless(late)
    assert NARRATOR.alerts(late)[0] in PRESENTER.as_text(late)


def test_the_lessons_play_every_object_and_pattern():
    moves = (it for lesson in LESSONS for stage in lesson.stages for it in stage.moves)
    assert {it.split()[0] for it in moves} == {*OBJECTS, *SIZES, "dusk", "sleep"}
