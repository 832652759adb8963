"""The lessons."""

import pytest

from tests.engine.root.playing import Play
from tests.tui.driving import at_app
from tui.root.surprises_lesson import SURPRISES_LESSON
from tui.screens.learn import LESSONS
from tui.screens.lesson import LessonCard

SPOKEN_OF = "Pile, Afterwards, ClockFace, Woodland, Hand, Prompt"


def card(player):
    """The words of the lesson's card, which must cover nothing that they may speak of."""
    screen = player.app.screen
    region = screen.query_one(LessonCard).region
    assert [it for it in screen.query(SPOKEN_OF) if it.region.overlaps(region)] == []
    rows = (row.split("┃")[-2] for row in player.screen.splitlines() if row.endswith("┃"))
    return " ".join(" ".join(rows).split())


@pytest.mark.parametrize("lesson", [it for _, it in LESSONS], ids=lambda lesson: lesson.title)
async def test_a_lesson_is_played_through_by_keys(lesson):
    async with at_app(size=(80, 23)) as player:
        await player.choose("Learn")
        await player.choose(lesson.title)
        table, fill = player.app.screen.table, player.profile.keymap.fill
        for stage in lesson.stages:
            assert fill(stage.teaching) == card(player)
            assert "Read the lesson" in player.screen
            await player.press("enter")
            assert stage.task in player.words
            for _ in stage.moves:
                if stage.task in player.words:
                    await player.press("i", "enter")
        assert fill(lesson.closing) == card(player)
        await player.resize(80, 24)
        assert fill(lesson.closing) == card(player)
        if lesson.seat == "player":
            assert table.outcome.winners == ("player",)
        else:
            assert table.history.state.players[lesson.seat].score > 0
        assert f"✓ {lesson.title}" in await player.press("enter")
        assert player.profile.library.games() == []


def test_the_lesson_of_surprises_is_right_about_what_happens():
    game = Play(options=SURPRISES_LESSON.options)(*SURPRISES_LESSON.opening, "ambush ambush_bird")
    game("battle 9 alliance", "skip", "give sword")
    game("battle 2 eyrie", "spend investments", "build recruiter 1", "done")
    assert (game.alliance.warriors[5], game.alliance.supporters) == (0, ("sword",))
    assert (game.marquise.score, game.marquise.warriors[1]) == (1, 3)
    assert "dominance_fox" in game.marquise.hand


async def test_a_finished_lesson_is_still_ticked_after_a_restart_and_the_next_is_offered():
    async with at_app() as player:
        player.profile.remember_lesson("One for Sorrow")
    async with at_app() as player:
        assert "✓ One for Sorrow" in await player.choose("Learn")
        assert player.screen.count("✓") == 1
        await player.press("enter")
        assert player.app.screen.lesson is LESSONS[1][1]


async def test_every_title_stands_apart_from_its_blurb():
    async with at_app(size=(80, 40)) as player:
        listed = await player.choose("Learn")
        assert [it.title for _, it in LESSONS if f"  {it.blurb}" not in listed] == []


async def test_a_lesson_turns_another_move_down_and_goes_on():
    async with at_app() as player:
        await player.choose("Learn")
        await player.press("enter", "enter")
        assert "the lesson asks: Fly 2" in await player.play("fly 1")
        assert "The Spectre flew" in await player.play("fly 2")


async def test_the_card_goes_at_a_click_and_comes_back_and_the_board_previews_beside_it():
    async with at_app() as player:
        for text in ("Learn", "One for Sorrow"):
            await player.click(text)
        assert "afterwards" in player.screen
        assert "Now: Fly 2" in await player.click("This deck")
        assert "This deck" in await player.press("backspace")
        assert "a few minutes each" in await player.press("backspace")
