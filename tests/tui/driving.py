"""Playing the app by keys, under Textual's Pilot."""

import asyncio
from contextlib import asynccontextmanager
from itertools import islice

from msgspec.structs import replace
from textual import events
from textual.keys import _character_to_key

from engine.session.table import Table
from saves.disk import home
from saves.library import Library
from tui.app import WealdApp
from tui.profile import Profile
from tui.registry import PRESENTERS
from tui.terminal.look import Look

USUAL = (80, 24)
_CHARACTERS = {"space": " ", "enter": "\r", "tab": "\t", "escape": "\x1b"}


async def think_here(work):
    """Stands in for the worker pool, which is slow to start."""
    await asyncio.sleep(0)
    return work()


def key_event(name):
    """For one character, or for a key's name such as `enter`."""
    if len(name) == 1:
        return events.Key(_character_to_key(name), name)
    return events.Key(name, _CHARACTERS.get(name))


def keys_for(board, move):
    """The keys that make a move on a board.

    Press each key before taking the next: like a player, this looks where the cursor went.
    """
    picker = board.picker
    path = next((path for path, it in picker.paths.items() if it == move), None)
    assert path, f"the board does not offer {move}"
    if picker.typed:
        yield "right"  # ends the number, which the next digit would otherwise pick
    while picker.chosen != path[: len(picker.chosen)]:
        yield "backspace"
    while True:
        wanted = path[len(picker.chosen)]
        yield from _keys_to_step(picker, wanted)
        is_last = picker.pointed == path
        yield "enter"
        if is_last:
            break
    if board.picker is picker and board.is_warning:
        yield "enter"


def _keys_to_step(picker, wanted):
    if isinstance(wanted, int):
        yield from str(wanted) if picker.cursor != wanted else ()
    for key in ["right"] * 30 + ["tab"] * 30:  # the arrows may miss a forest
        if getattr(picker, "lit", picker.cursor) == wanted:
            return
        yield key
    raise AssertionError(f"the arrows do not reach {wanted}")


class Player:
    """Sits at a running app."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.waits = True
        """Whether to let bots, hints and other workers finish after each key."""

    @property
    def profile(self):
        return self.app.profile

    @property
    def table(self):
        return self.profile.table

    @property
    def board(self):
        """That of the topmost screen that has one."""
        return next(it.board for it in self.app.screen_stack[::-1] if hasattr(it, "board"))

    @property
    def moves(self):
        """The human moves that lead to the position shown, as text."""
        table = self.table
        nodes = [it for it in table.history.cursor.lineage() if it.parent]
        mine = [it.event for it in reversed(nodes) if it.parent.actor in table.humans]
        return [table.game.spell(move) for move in mine]

    @property
    def strips(self):
        """What the terminal would be sent for the whole screen."""
        app = self.app
        with app._context():
            frame = app.screen._compositor.render_update(
                full=True, screen_stack=app._background_screens
            )
        return [[segment for strip in row for segment in strip] for row in frame.strips]

    @property
    def screen(self):
        return "\n".join("".join(it.text for it in row).rstrip() for row in self.strips)

    @property
    def words(self):
        """The screen with its spacing and line breaks evened out."""
        return " ".join(self.screen.split())

    async def look(self):
        """Wait until all that is under way has been drawn. Returns the screen."""
        app = self.app
        while app.is_running and not app._exit:
            await app.typeahead.drained()
            screen = app.screen
            if self.waits and (busy := [it for it in app.workers if not it.is_finished]):
                await asyncio.wait([it._task for it in busy if it._task], timeout=0.05)
                continue
            await self.pilot._wait_for_screen()
            if screen is not app.screen:
                continue
            is_due = screen._layout_required or screen._callbacks or screen._scroll_required
            shown = [*app._background_screens, screen]  # a board may change behind a prompt
            is_due = is_due or any(it._dirty_widgets for it in shown[:-1])
            for it in shown:
                it._on_timer_update()  # Pilot's own pause sleeps, which is too slow for whole games
            await asyncio.sleep(0)
            widgets = (widget for it in shown for widget in it.walk_children(with_self=True))
            waiting = any(it.message_queue_size for it in widgets)
            working = self.waits and any(not it.is_finished for it in app.workers)
            if not (is_due or waiting or working or app.message_queue_size or app._batch_count):
                return self.screen
        return ""

    async def press(self, *names):
        for name in names:
            await self._send(name)
            if self.waits:
                await self._workers_done()
        return await self.look()

    async def type(self, text):
        return await self.press(*text)

    async def answer(self, key, text):
        """Open a prompt with a key, and answer it."""
        return await self.press(key, *text, "enter")

    async def play(self, *moves):
        """Make each move, or the move with each text, by pointing and picking.

        Those that the app makes by itself may be listed, or left out.
        """
        table = next(it.table for it in self.app.screen_stack[::-1] if hasattr(it, "table"))
        made_unasked = []
        for text in moves:
            move = table.game.parse(text, self.board.scene.legal) if isinstance(text, str) else text
            if made_unasked[-1:] == [move]:
                made_unasked.pop()
                continue
            depth = table.history.cursor.depth
            for name in keys_for(self.board, move):
                await self._send(name)
            if self.waits:
                await self._workers_done()
            here = table.history.cursor
            since = islice(here.lineage(), max(0, here.depth - depth - 1))
            made_unasked = [it.event for it in since if it.event == it.parent.obvious]
        return await self.look()

    async def choose(self, label):
        """Pick the row of the focused list that holds this text."""
        await self.look()
        menu = self.app.focused
        row = next(n for n, it in enumerate(menu.options) if label in str(it.prompt))
        return await self.press("home", *["down"] * row, "enter")

    async def click(self, text):
        """Where this text first stands on the screen."""
        rows = (await self.look()).split("\n")
        y = next(n for n, row in enumerate(rows) if text in row)
        return await self.click_at(rows[y].index(text), y)

    async def click_at(self, x, y):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.pilot._wait_for_screen()
        await self.look()
        return await self.look()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        while self.app.screen.outer_size != (width, height):
            await self.pilot.pause()
        return await self.look()

    async def _send(self, name):
        with self.app._context():
            self.app.typeahead.add(key_event(name))
        await self.app.typeahead.drained()

    async def _workers_done(self):
        if any(not it.is_finished for it in self.app.workers):
            await self.look()


@asynccontextmanager
async def running(app, size=USUAL):
    """A `Player` at any of our apps."""
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.look()
            yield player
    finally:
        app.profile.close()


def at_app(
    game=None, *, seed=7, size=USUAL, look=None, players=None, file=None, pace="instant", **choices
):
    """A `Player` in a new game with these options, or else in this file, or else at the menu.

    Bots play at once unless `pace` says otherwise, or is None to keep the stored setting.
    """
    profile = Profile(Library(home()))
    if pace:
        profile.settings = replace(profile.settings, pace=pace)
    if game:
        profile.start(Table(PRESENTERS[game].setup(choices, players or {}, seed)))
    return running(WealdApp(profile, look or Look(), think_here, file), size)
