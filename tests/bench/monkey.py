"""Random keys and resizes on every screen: no crash, no dead end, and every save still loads."""

import asyncio
import os
import string
import traceback
from collections import Counter
from contextlib import chdir, contextmanager
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from tui.lines.compare import ComparePage
from tui.lines.look import LookPage
from tui.lines.what_if import WhatIfPage
from tui.pages.help import HelpPage
from tui.pages.learn import LearnPage, LessonPage
from tui.pages.lines import LinesPage
from tui.pages.menu import MenuPage
from tui.pages.new_game import NewGamePage
from tui.pages.play import PlayPage
from tui.pages.players import PlayersPage
from tui.pages.reader import LogPage
from tui.pages.records import RecordsPage
from tui.pages.review import ReviewPage
from tui.pages.saved import SavedPage
from tui.pages.settings import KeysPage, SettingsPage
from tui.shell import SMALLEST, Shell

from engine.bots import HUMAN
from saves.disk import home
from saves.file import replay
from saves.library import Library
from tests.bench.figure import Figure
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.ssh.company import ALL_BUT_WON, CODE, Visitor, lay_table, serving
from tui.keys import Key
from tui.registry import PRESENTERS
from tui.ssh.lobby import LobbyPage
from tui.ssh.seat import SeatPage

KEYS = 10_000
VISIT = 500
"""Keys before a screen is set up afresh, in the next game or lesson."""
DETOUR = 3
"""Keys in a row that may land on other pages before the screen is entered again."""
DRAW_ONE_IN = 5
"""Beside these, the screen is drawn after every resize and every change of page."""

_MOVING = ["up", "down", "left", "right", "enter"] * 8 + ["tab", "space", "backspace"] * 2
_RARE = ["escape", "shift+tab", "home", "end", "pageup", "pagedown", "delete", "ctrl+u", "f5"]
_SIGNS = [*string.ascii_lowercase, *string.digits, *"+-:?/[]*.,UYé木"]
_NAMES = _MOVING + _RARE + _SIGNS
_TOO_SMALL = [(79, 24), (80, 23), (1, 1)]
_SIZES = [SMALLEST] * 4 + [(100, 30), (116, 39), (120, 40), (200, 60), *_TOO_SMALL]
_ALL = tuple(PRESENTERS)


class Screen(NamedTuple):
    page: type
    games: tuple[str, ...] = _ALL
    """Each visit has the next of these in play."""
    row: str | None = None
    """The row of the menu that leads there; the game's own, if empty."""
    keys: tuple[str, ...] = ()
    humans: int = 1


SCREENS = {
    "menu": Screen(MenuPage, keys=("m",)),
    "new game": Screen(NewGamePage, row=""),
    "learn": Screen(LearnPage, row="Learn"),
    "lesson": Screen(LessonPage, row="Learn", keys=("enter",)),
    **{game: Screen(PlayPage, (game,)) for game in PRESENTERS},
    "hot seat": Screen(PlayPage, ("root",), humans=4),
    "lines": Screen(LinesPage, keys=("t",)),
    "compare": Screen(ComparePage, keys=("t", "c", "up", "c")),
    "look": Screen(LookPage, keys=("t", "b")),
    "what if": Screen(WhatIfPage, keys=("t", "w")),
    "review": Screen(ReviewPage, keys=("v",)),
    "help": Screen(HelpPage, keys=("?",)),
    "log": Screen(LogPage, keys=("g",)),
    "records": Screen(RecordsPage, row="Records"),
    "settings": Screen(SettingsPage, row="Settings"),
    "keys": Screen(KeysPage, row="Settings", keys=("tab",)),
    "players": Screen(PlayersPage, keys=("p",)),
    "saved games": Screen(SavedPage, keys=("o",)),
}
SERVER_SCREENS = {"lobby": LobbyPage, "shared table": SeatPage}


def monkey():
    for name, screen in SCREENS.items():
        faults, pages = rampage(screen, KEYS, Random(name))
        note = f"{pages[screen.page]:,} keys there, {pages.total():,} in all"
        yield Figure(f"Faults under random keys: {name}", len(faults), 0, "", note)
        print(*dict.fromkeys(faults), sep="\n", end="", flush=True)
    for name, page in SERVER_SCREENS.items():
        faults = brawl(page, KEYS, Random(name))
        yield Figure(
            f"Faults under random keys: {name}", len(faults), 0, "", f"{KEYS:,} keys there"
        )
        print(*dict.fromkeys(faults), sep="\n", end="", flush=True)


@contextmanager
def _empty_home():
    with TemporaryDirectory() as folder, patch.dict(os.environ, WEALD_HOME=folder), chdir(folder):
        yield


def rampage(screen, keys, random):
    """Returns the faults found, and how many keys and resizes each kind of page took."""
    faults, pages = [], Counter()
    for number, start in enumerate(range(0, keys, VISIT)):
        with _empty_home():
            visit = _Visit(screen, screen.games[number % len(screen.games)], random)
            try:
                pages += visit.run(min(VISIT, keys - start))
            except Exception:
                faults.append(traceback.format_exc())
            finally:
                visit.shell.close()
    return faults, pages


def brawl(page, keys, random):
    """As `rampage`, for three players and a watcher on one server. Returns the faults."""
    faults = []
    for start in range(0, keys, VISIT):
        with _empty_home():
            try:
                asyncio.run(_brawl(page, min(VISIT, keys - start), random))
                _check_files()
            except Exception:
                faults.append(traceback.format_exc())
    return faults


async def _brawl(page, keys, random):
    lay_table(random.choice((SKIRMISH, ALL_BUT_WON)), vagabond="random")
    async with serving() as hall:
        guests = [Visitor(hall, name).shell for name in ("ann", "bob", "cat", "eve")]
        while keys:
            guest, size = random.choice(guests), random.choice(_SIZES)
            guest.done = False
            if page is SeatPage:
                guest.enter(hall.rooms[CODE])
            else:
                guest.show_lobby()
            for name in random.choices(_NAMES, k=min(keys, 20)):
                keys -= type(guest.page) is page
                guest.press(Key(name))
                guest.draw(*random.choice((size, SMALLEST)))
                await asyncio.sleep(0)


def _check_files():
    for path in home().rglob("*.weald"):
        assert not replay(path).torn, f"{path.name} has a torn line"


class _Visit:
    def __init__(self, screen, game, random):
        self.screen, self.presenter, self.random = screen, PRESENTERS[game], random
        self.shell, self.size = Shell(Library(home())), SMALLEST

    def run(self, keys):
        shell, pages, away = self.shell, Counter(), 0
        self._start_game()
        self._enter()
        while pages[self.screen.page] < keys:
            page = shell.page
            pages[type(page)] += 1
            self._strike()
            self._work()
            if shell.page is not page or not self.random.randrange(DRAW_ONE_IN):
                shell.draw(*self.size)
            away = 0 if type(shell.page) is self.screen.page else away + 1
            if shell.done or away > DETOUR:
                self._enter()
                away = 0
        self._check_saves()
        self._back_to(MenuPage)
        return pages

    def _start_game(self):
        """A game under way, with a side line."""
        seats, random = self.presenter.seats, self.random
        players = dict.fromkeys(seats, "random") | dict.fromkeys(seats[: self.screen.humans], HUMAN)
        self.shell.start(self.presenter.setup({}, players, random.randrange(10_000)))
        table, self.path = self.shell.save.table, self.shell.save.path
        for moves in (3, 8):
            for _ in range(moves):
                self._work()
                if table.to_act in table.humans:
                    table.play(table.to_act, random.choice(table.legal(table.to_act)))
                    self.shell.resume(self.path)
            table.undo()
            self.shell.resume(self.path)

    def _strike(self):
        shell, random = self.shell, self.random
        if random.random() < (0.5 if self.size in _TOO_SMALL else 0.03):
            odd = random.randint(80, 160), random.randint(24, 50)
            self.size = random.choice([*_SIZES, odd, odd, odd])
            shell.draw(*self.size)
            return
        name = random.choice(_NAMES)
        if name == "/" and shell.page.takes_text:
            name = "\\"  # a full path would lead out of the temporary folder
        shell.press(Key(name))

    def _work(self):
        """Only what is cheap: no bot or solver that thinks."""
        for _ in range(200):
            if not (job := self.shell.job) or job.is_long:
                break
            self.shell.finish(job, job.work())

    def _back_to(self, *pages):
        """Fails unless Escape, and on a board the menu's key, lead to one of these."""
        shell, self.size = self.shell, SMALLEST
        shell.done = False
        shell.draw(*SMALLEST)
        for _ in range(12):
            if type(shell.page) in pages:
                return
            is_board = isinstance(shell.page, PlayPage | LessonPage)
            shell.press(Key(shell.keymap.characters["menu"] if is_board else "escape"))
        raise AssertionError(f"No way out of {type(shell.page).__name__}")

    def _check_saves(self):
        """The open game's file replays to its position, and every other file replays."""
        if save := self.shell.save:
            stored, history = replay(save.path).table.history, save.table.history
            assert (stored.cursor.number, stored.state) == (history.cursor.number, history.state)
        _check_files()

    def _enter(self):
        """In a new game, if the keys have left the old one without this screen."""
        for _ in range(10):
            self._follow_route()
            if type(self.shell.page) is self.screen.page:
                return
            self._start_game()
        raise AssertionError(f"No way into {self.screen.page.__name__}")

    def _follow_route(self):
        shell, screen = self.shell, self.screen
        self._back_to(screen.page, MenuPage, *[PlayPage] * (screen.row is None))
        if type(shell.page) is screen.page:
            return
        if shell.settings.keys:
            shell.change_settings(keys={})
        if screen.row is not None:
            row = f"▸ {screen.row or self.presenter.game.title}"
            while row not in str(shell.draw(*SMALLEST)):
                shell.press(Key("up"))
            shell.press(Key("enter"))
        elif not shell.save and self.path.exists():
            shell.resume(self.path)
        for _ in range(self.random.randrange(7) * (screen.page is LessonPage)):
            shell.press(Key("down"))
        for name in screen.keys:
            shell.press(Key(name))
        shell.draw(*SMALLEST)
