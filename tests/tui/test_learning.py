"""The lessons, help where you are, and the settings."""

import pytest
from rich.color import Color
from tui.palette import Look, style

from saves.disk import home
from saves.settings import CHOICES
from tests.tui.driving import at_shell, typed
from tests.tuning.tastes import positions
from tui import rulebook
from tui.registry import PRESENTERS
from tui.root import citing, inks

LESSONS = [lesson for presenter in PRESENTERS.values() for lesson in presenter.lessons]


def open_from_menu(player, label):
    while f"▸ {label}" not in player.screen:
        player.press("down")
    return player.press("enter")


def card(screen):
    """The words of the lesson's card, which is at the right."""
    rows = (row.split("┃")[-2] for row in screen.splitlines() if row.endswith("┃"))
    return " ".join(" ".join(rows).split())


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lesson_is_played_through_by_keys(lesson):
    with at_shell() as player:
        open_from_menu(player, "Learn")
        open_from_menu(player, lesson.title)
        page = player.shell.page
        for stage in lesson.stages:
            assert stage.teaching == card(player.screen)
            assert stage.task in player.press("enter")
            for _ in stage.moves:
                if stage.task in player.screen:
                    player.press("i", "enter")
        assert lesson.closing == card(player.screen)
        if lesson.seat == "player":
            assert page.table.outcome.winners == ("player",)
        else:
            assert page.table.history.state.players[lesson.seat].score > 0
        assert f"✓ {lesson.blurb}" in player.press("enter")
        assert player.shell.library.games() == []


def test_a_lesson_turns_another_move_down_and_goes_on():
    with at_shell() as player:
        open_from_menu(player, "Learn")
        player.press("enter", "enter")
        assert "the lesson asks: Fly 2" in player.press("1", "enter")
        assert "The Spectre flew" in player.press("2", "enter")


@pytest.mark.parametrize(
    ("game", "keys", "expected"),
    [
        ("maiden", ["enter"], ["swap which tree?", "It matches:", "F9"]),
        ("sorrow", [], ["What the rules say"]),
        ("root", [], ["Place your keep", "Clearing 1, fox", "M4"]),
    ],
)
def test_help_opens_on_the_question_and_the_thing_under_the_cursor(game, keys, expected):
    with at_shell(game) as player:
        screen = player.press(*keys, "?")
        assert "[Here]" in screen
        assert [text for text in expected if text not in screen] == []


def test_every_question_in_root_cites_rules_that_exist():
    rules = rulebook.rules_of(PRESENTERS["root"])
    assert {rule for cited in citing.RULES.values() for rule in cited.split()} <= set(rules)
    for seed in range(6):
        for state in positions(seed, dict.fromkeys(PRESENTERS["root"].seats, "normal")):
            question = state.stack[-1] if state.options else None
            if question and type(question).__name__ not in ("Menu", "AddSecond"):
                assert citing.cited(question, type(state.options[0])) or len(state.options) == 1


@pytest.mark.parametrize(
    ("text", "expected"), [("field HOSPITALS", "M6"), ("c57", "clearings 1 and 3")]
)
def test_the_rules_are_searched_by_words_or_id(text, expected):
    with at_shell("root") as player:
        screen = player.press("?", "/", *typed(text), "enter")
        assert "[Found]" in screen
        assert expected in screen
        assert "No rule mentions '[b]zebra'" in player.press("/", *"[b]zebra", "enter")


def test_a_key_is_remapped_on_the_screen_and_kept_in_the_file():
    with at_shell() as player:
        open_from_menu(player, "Settings")
        player.press("right", "tab", *["down"] * 4, "enter", "z", "down", "enter", "q")
    text = (home() / "settings.toml").read_text()
    assert 'theme = "light"' in text
    assert text.endswith('[keys]\nundo = "z"\nredo = "q"\nquit = "r"\n')
    with at_shell("maiden") as player:
        assert "z undo" in player.play("dusk")
        assert "Night" in player.press("u")
        assert "r quit" in player.press("z")
        assert player.moves == []
        assert "z  Undo" in player.press("?", "right", "right")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[keys]\nundo = "r"', "both undo and redo"),
        ('[keys]\nundoo = "z"', "Did you mean 'undo'"),
        ('[keys]\nundo = "ctrl+z"', "one letter or sign"),
        ('theme = "solarized"', "a value for 'theme'"),
    ],
)
def test_a_wrong_setting_is_named_and_the_file_is_left_alone(text, expected):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "settings.toml").write_text(text)
    with at_shell("root") as player:
        assert expected in " ".join(player.screen.split())
        player.press("+")
    assert (home() / "settings.toml").read_text() == text


def linear(ink, theme):
    number = style(ink, Look(theme=theme)).color.number
    channels = (it / 255 for it in Color.from_ansi(number).get_truecolor())
    return [it / 12.92 if it < 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in channels]


def luminance(red, green, blue):
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


TEXT_INKS = [*inks.FACTION.values(), *inks.SUITS.values(), "muted"]


@pytest.mark.parametrize("theme", CHOICES["theme"])
def test_text_meets_the_wcag_contrast_of_its_theme(theme):
    background, least = float(theme == "light"), {"contrast": 7, "light": 3.5}.get(theme, 4.5)
    for ink in TEXT_INKS:
        darker, lighter = sorted((luminance(*linear(ink, theme)), background))
        assert (lighter + 0.05) / (darker + 0.05) >= least, ink


@pytest.mark.parametrize("group", [inks.FACTION, inks.SUITS])
def test_the_colour_blind_theme_keeps_inks_apart_without_red_and_green(group):
    """To such an eye a colour is roughly its lightness and its blue."""
    seen = [linear(ink, "colour-blind") for ink in group.values()]
    points = [(luminance(*it) ** 0.45, it[2] ** 0.45) for it in seen]
    for index, (light, blue) in enumerate(points):
        assert all(abs(light - a) + abs(blue - b) > 0.12 for a, b in points[:index])
