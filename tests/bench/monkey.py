"""Random keys, clicks and resizes on every screen: no crash, no dead end, and saves that replay."""

import asyncio
import os
import string
import traceback
from collections import Counter, deque
from contextlib import chdir, contextmanager
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace
from textual import events

from engine.bots import HUMAN
from engine.session.table import Table
from saves.disk import home
from saves.file import replay
from saves.library import Library
from tests.bench.figure import Figure
from tests.saves.test_rootlog_reading import LAKE
from tests.tui.driving import USUAL, key_event, running
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.ssh.company import ALL_BUT_WON, CODE, VisitorApp, lay_table, serving
from tui.app import WealdApp
from tui.profile import Profile
from tui.registry import PRESENTERS
from tui.terminal.look import Look

STRIKES = 900
"""On each screen. A strike is a key, a burst of keys, a click, a turn of the wheel or a resize."""
VISIT = 150
"""Strikes before a screen is set up afresh, in the next game or lesson."""
DETOUR = 6
"""Strikes in a row that may land on other screens before this one is entered again."""
PATIENCE = 120
"""Seconds after which an app that has not answered is taken to hang."""

_MOVING = ["up", "down", "left", "right", "enter"] * 8 + ["tab", "space", "backspace"] * 3
_RARE = ["escape", "shift+tab", "home", "end", "pageup", "pagedown", "delete", "f5"]
_CHORDS = ["ctrl+u", "ctrl+p", "ctrl+c", "ctrl+w"]
_SIGNS = [*string.ascii_lowercase, *string.digits, *"+-:?/[]*.,UYé木"]
_NAMES = _MOVING + _RARE + _CHORDS + _SIGNS
_SIZES = [USUAL] * 4 + [(80, 23), (79, 24), (116, 39), (120, 40), (200, 55), (40, 12), (20, 6)]
_LOOKS = [Look(), Look(16, theme="light"), Look(0, ascii_only=True)]
_BOARDS = ("PlayScreen", "LessonScreen", "Curtain", "SeatScreen")
_TO_A_RECORD = ("o", "/", *"lake", "enter", "enter")
_ALL = tuple(PRESENTERS)


class Place(NamedTuple):
    screen: str
    """The name of its class."""
    keys: tuple[str, ...] = ()
    games: tuple[str, ...] = _ALL
    """Each visit has the next of these in play."""
    row: str | None = None
    """The row of the menu that the keys start from; the game's own, if empty."""
    humans: int = 1
    is_over: bool = False


PLACES = {
    "menu": Place("MenuScreen", ("m",)),
    "new game": Place("NewGameScreen", row=""),
    "learn": Place("LearnScreen", row="Learn"),
    "lesson": Place("LessonScreen", ("enter",), row="Learn"),
    **{game: Place("PlayScreen", games=(game,)) for game in PRESENTERS},
    "hot seat": Place("PlayScreen", games=("root",), humans=4),
    "curtain": Place("Curtain", games=("root",), humans=4),
    "ending": Place("EndingDialog", is_over=True),
    "boards": Place("ReferenceScreen", ("tab",), games=("root",)),
    "lines": Place("AnalysisScreen", ("t",)),
    "review": Place("AnalysisScreen", ("v",)),
    "compare": Place("CompareScreen", ("t", "c", "up", "c")),
    "position": Place("PositionScreen", ("t", "b")),
    "finder": Place("Finder", ("t", "/")),
    "what if": Place("WhatIfScreen", ("t", "w")),
    "help": Place("HelpScreen", ("?",)),
    "log": Place("LogScreen", ("g",)),
    "typed move": Place("AskDialog", (":",)),
    "save as": Place("AskDialog", ("s",)),
    "palette": Place("Palette", ("ctrl+p",)),
    "players": Place("PlayersScreen", ("p",)),
    "saved games": Place("SavedGamesScreen", ("o",)),
    "rescue": Place("OfferScreen", ("o", "/", *"damaged", "enter", "enter")),
    "recorded game": Place("RecordScreen", _TO_A_RECORD),
    "play on": Place("PlayOnScreen", (*_TO_A_RECORD, "enter")),
    "records": Place("RecordsScreen", row="Records"),
    "settings": Place("SettingsScreen", row="Settings"),
    "keys": Place("KeysScreen", ("tab",), row="Settings"),
    "new key": Place("NewKeyDialog", ("tab", "enter"), row="Settings"),
}

SERVER_PLACES = {"lobby": "LobbyScreen", "shared table": "SeatScreen"}


def monkey():
    for name, screen in ({name: it.screen for name, it in PLACES.items()} | SERVER_PLACES).items():
        run = partial(rampage, PLACES[name]) if name in PLACES else partial(brawl, screen)
        faults, screens = run(STRIKES, Random(name))
        note = f"{screens[screen]:,} strikes there, {screens.total():,} in all"
        yield Figure(f"Faults under random keys: {name}", len(faults), 0, "", note)
        print(*faults, sep="\n", end="", flush=True)


def rampage(place, strikes, random):
    """Returns the faults found, and how many strikes each kind of screen took."""
    faults, screens = [], Counter()
    for number, start in enumerate(range(0, strikes, VISIT)):
        visit = _Visit(place, place.games[number % len(place.games)], Monkey(random))
        faults += _faults_of(visit.run(min(VISIT, strikes - start)), visit.monkey)
        screens += visit.monkey.screens
    return faults, screens


def brawl(screen, strikes, random):
    """As `rampage`, for three players and a watcher on one server."""
    faults, monkey = [], Monkey(random)
    for start in range(0, strikes, VISIT):
        faults += _faults_of(_brawl(screen, min(VISIT, strikes - start), monkey), monkey)
    return faults, monkey.screens


async def _brawl(screen, strikes, monkey):
    lay_table(monkey.random.choice((SKIRMISH, ALL_BUT_WON)), vagabond="random")
    with patch.multiple(VisitorApp, action_quit=_stay, _fatal_error=_EndlessApp._fatal_error):
        async with serving() as company:
            guests = await company.seated("ann", "bob", "cat", "eve")
            for guest in guests:
                guest.waits = False
            for start in range(0, strikes, DETOUR):
                guest = monkey.random.choice(guests)
                if name_of(guest.app.screen) != screen:
                    await (guest.lobby() if screen == "LobbyScreen" else _rejoin(guest, company))
                for _ in range(min(DETOUR, strikes - start)):
                    await monkey.strike(guest)
            for guest in guests:
                await monkey.leave(guest, "MenuScreen", "LobbyScreen")


async def _rejoin(guest, company):
    await guest.lobby()
    if CODE in company.open:
        await guest.write(guest.profile.keymap.keys["code"], CODE)


def _faults_of(visit, monkey):
    lost = []

    async def run():
        asyncio.get_running_loop().set_exception_handler(lambda _, it: lost.append(it))
        await visit

    with _empty_home():
        try:
            asyncio.run(run())
            if lost:  # raised in a task that nothing waits for
                raise lost[0].get("exception") or AssertionError(lost[0]["message"])
            for path in home().rglob("*.weald"):
                is_planted = b"nonsense" in path.read_bytes()
                assert is_planted or not replay(path).torn, f"{path.name} is torn"
        except Exception as error:
            error = getattr(error, "error", error)  # a worker's failure wraps the real one
            return [f"{''.join(traceback.format_exception(error))}After: {list(monkey.trail)}\n"]
    return []


@contextmanager
def _empty_home():
    with TemporaryDirectory() as folder, patch.dict(os.environ, WEALD_HOME=folder), chdir(folder):
        yield


def name_of(screen):
    return type(screen).__name__


class Monkey:
    def __init__(self, random):
        self.random, self.screens, self.trail = random, Counter(), deque(maxlen=12)
        self._turn_to_think = asyncio.Event()

    async def think(self, work):
        """In place of the worker pool. As there, most work is no longer wanted when it is done."""
        await self._turn_to_think.wait()
        self._turn_to_think.clear()
        return work()

    async def strike(self, player):
        app, random = player.app, self.random
        self.screens[name_of(app.screen)] += 1
        if random.random() < 0.05:
            self._turn_to_think.set()
        else:
            self._turn_to_think.clear()
        luck, spot = random.random(), tuple(map(random.randrange, app.size))
        if luck < (0.15 if app.size.width < USUAL[0] else 0.03):
            odd = random.randint(20, 170), random.randint(6, 52)
            await self._do(player, self._resize, *random.choice([*_SIZES, odd, odd]))
        elif luck < 0.25:
            await self._do(player, random.choice([self._click] * 3 + [self._wheel]), *spot)
        else:
            bound = [it for it in app.screen.active_bindings if len(it) == 1]
            names = random.choices(_NAMES + bound * 3, k=1 if luck < 0.8 else 5)
            if random.random() < 0.1:
                await self._do(player, self._keys_and_click, *spot, *names)
            else:
                await self.press(player, *names)

    async def press(self, player, *names):
        """All at once, as they come over a slow link."""
        await self._do(player, self._keys, *names)

    async def leave(self, player, *screens):
        """Fails unless Escape, and on a board the menu's key, lead to one of these."""
        app = player.app
        for _ in range(15):
            if (name := name_of(app.screen)) in screens:
                return
            is_board = name in _BOARDS
            await self.press(player, app.profile.keymap.keys["menu"] if is_board else "escape")
        raise AssertionError(f"No way out of {name}")

    async def _do(self, player, deed, *arguments):
        self.trail.append(
            " ".join(map(str, (name_of(player.app.screen), deed.__name__, *arguments)))
        )
        async with asyncio.timeout(PATIENCE):
            with player.app._context():
                await deed(player, *arguments)
            looking = asyncio.ensure_future(player.look())
            while not (looking.done() or player.app._exception):
                await asyncio.wait([looking], timeout=0.2)
        looking.cancel()
        if player.app._exception:
            raise player.app._exception
        await looking
        assert player.app.screen_stack[1:], "The last screen was closed"

    async def _keys(self, player, *names):
        for name in names:
            player.app.typeahead.add(key_event(name))

    async def _click(self, player, x, y):
        for kind in (events.MouseDown, events.MouseUp) * self.random.choice((1, 1, 2)):
            player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))

    async def _keys_and_click(self, player, x, y, *names):
        """The click lands while the keys are still opening or closing screens."""
        await self._keys(player, *names)
        for _ in range(self.random.randrange(40)):
            await asyncio.sleep(0)
        await self._click(player, x, y)

    async def _wheel(self, player, x, y):
        kind = self.random.choice((events.MouseScrollUp, events.MouseScrollDown))
        player.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False))

    async def _resize(self, player, width, height):
        await player.pilot.resize_terminal(width, height)


class _FencedProfile(Profile):
    def save_as(self, name):
        """A full path would lead out of the temporary folder."""
        return super().save_as(name.replace("/", "\\"))


async def _stay(app):
    """Starting afresh after each `q` would take most of the time."""


class _EndlessApp(WealdApp):
    action_quit = _stay

    def _fatal_error(self):
        """Without Textual's long report."""
        self.panic()


class _Visit:
    def __init__(self, place, game, monkey):
        self.place, self.presenter, self.monkey = place, PRESENTERS[game], monkey
        self.random = monkey.random

    async def run(self, strikes):
        monkey, away = self.monkey, 0
        self.profile = profile = _FencedProfile(Library(home()))
        profile.settings = replace(profile.settings, pace="instant")
        self._start_game()
        app = _EndlessApp(profile, self.random.choice(_LOOKS), monkey.think)
        async with running(app) as self.player:
            self.player.waits = False
            await self._enter()
            for _ in range(strikes):
                if away > DETOUR:
                    await self._enter()
                await monkey.strike(self.player)
                away = 0 if name_of(app.screen) == self.place.screen else away + 1
            if save := profile.save:
                stored, kept = replay(save.path).table.history, save.table.history
                assert (stored.cursor.number, stored.state) == (kept.cursor.number, kept.state)
            await monkey.leave(self.player, "MenuScreen")

    def _start_game(self):
        """A game under way, with a side line."""
        seats, random, place = self.presenter.builder.usual_seats, self.random, self.place
        players = dict.fromkeys(seats, "random") | dict.fromkeys(seats[: place.humans], HUMAN)
        table = Table(self.presenter.setup({}, players, random.randrange(10_000)))
        table.advance()
        _play(table, 3, random)
        table.undo()
        _play(table, 5000 if place.is_over else random.choice((4, 8, 40)), random)
        if table.outcome and not place.is_over:
            table.undo()
        self.profile.adopt(table)
        path = self.profile.save.path
        path.with_stem("damaged").write_bytes(path.read_bytes() + b"nonsense\n")
        path.with_name("lake.rootlog").write_text(LAKE)

    async def _enter(self):
        """In a new game, if the keys have left the old one without this screen."""
        app = self.player.app
        if self.profile.settings.keys:
            with app._context():
                app.change_settings(keys={})
        for _ in range(10):
            await self._follow_route()
            if name_of(app.screen) == self.place.screen:
                return
            await self.monkey.leave(self.player, "MenuScreen")
            self._start_game()
            app.call_later(app.show_game)
            await self.monkey.press(self.player)
        raise AssertionError(f"No way into {self.place.screen}")

    async def _follow_route(self):
        place, player, monkey = self.place, self.player, self.monkey
        starts = ("PlayScreen", "Curtain") * (place.row is None)
        await monkey.leave(player, place.screen, "MenuScreen", *starts)
        here = name_of(player.app.screen)
        if here == place.screen or (here == "MenuScreen" and starts):
            return
        if here == "Curtain":
            await monkey.press(player, "enter")
        if place.row is not None:
            await player.choose(place.row or self.presenter.game.title)
        if place.screen == "LessonScreen":
            await monkey.press(player, *["down"] * self.random.randrange(7))
        await monkey.press(player, *place.keys)


def _play(table, moves, random):
    for _ in range(moves):
        if table.to_act in table.humans:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))
