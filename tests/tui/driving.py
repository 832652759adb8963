"""Playing by keys: on a plain `Shell`, which is quick, or through the Textual app."""

from contextlib import asynccontextmanager, contextmanager
from itertools import count

from saves.disk import home
from saves.library import Library
from tui.app import WealdApp
from tui.jobs import Worker
from tui.keys import Key
from tui.palette import Look
from tui.registry import PRESENTERS
from tui.shell import SMALLEST, Shell


def typed(text):
    """The keys that type this text."""
    return ["space" if character == " " else character for character in text]


def keys_for(shell, move):
    """The keys that make a move, or its text, on a board that has a `picker`.

    Press each key before taking the next: like a player, this looks where the cursor went.
    """
    picker, table = shell.page.board.picker, shell.save.table
    move = table.game.parse(move) if isinstance(move, str) else move
    paths = [path for path, it in picker.paths.items() if it == move]
    assert paths, f"the board does not offer {move}"
    before = table.history.cursor
    for step in paths[0]:
        ahead = picker.options.index(step) - picker.options.index(picker.cursor)
        yield from ["tab" if ahead > 0 else "shift+tab"] * abs(ahead)
        yield "enter"
    if table.history.cursor is before and "Enter again" in shell.notice[0]:
        yield "enter"


class _Seated:
    @property
    def table(self):
        return self.shell.save.table

    @property
    def moves(self):
        """The human moves that lead to the position shown, as text."""
        table = self.table
        nodes = [it for it in table.history.cursor.lineage() if it.parent]
        mine = [it.event for it in reversed(nodes) if it.parent.actor in table.humans]
        return [table.game.spell(move) for move in mine]


class Player(_Seated):
    """Sits at a plain shell, which is drawn after every key as the app would draw it."""

    def __init__(self, shell, size=SMALLEST):
        self.shell = shell
        self.waits = True
        """Whether to let the bots finish after each key."""
        self.resize(*size)
        self.wait()

    def wait(self, jobs=None):
        """Do what the app would do aside: so many jobs, or all."""
        for _ in count() if jobs is None else range(jobs):
            if not (job := self.shell.job):
                break
            self.shell.finish(job, job.work())
        self.resize(self.canvas.width, self.canvas.height)
        return self.screen

    @property
    def screen(self):
        return str(self.canvas)

    def resize(self, width, height):
        self.canvas = self.shell.draw(width, height)

    def press(self, *names):
        for name in names:
            self.shell.press(Key(name))
            self.wait(None if self.waits else 0)
        return self.screen

    def play(self, *moves):
        for move in moves:
            for name in keys_for(self.shell, move):
                self.press(name)
        return self.screen


class AppPlayer(_Seated):
    """Sits at the running Textual app."""

    def __init__(self, pilot):
        self.pilot, self.shell = pilot, pilot.app.shell

    @property
    def screen(self):
        """What Textual has put together from the panes, its cached rows included."""
        strips = self.pilot.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)

    async def press(self, *names):
        await self._send(names)
        await self.pilot.pause()
        return self.screen

    async def play(self, *moves):
        for move in moves:
            await self._send(keys_for(self.shell, move))
        return await self.press()

    async def _send(self, names):
        # `pilot.press` sleeps twice a key, which is too slow for whole games.
        for name in names:
            self.pilot.app.simulate_key(name)
            await self.pilot.pause(0)


@contextmanager
def _opened(game, seed, players, choices):
    shell = Shell(Library(home()))
    try:
        if game:
            shell.start(PRESENTERS[game].setup(choices, players or {}, seed))
        else:
            shell.show_menu()
        yield shell
    finally:
        shell.close()


@contextmanager
def at_shell(game=None, *, seed=7, size=SMALLEST, players=None, **choices):
    """A `Player` in a new game with these settings, or with no game at the menu."""
    with _opened(game, seed, players, choices) as shell:
        yield Player(shell, size)


@asynccontextmanager
async def at_app(game=None, *, seed=7, size=SMALLEST, ascii_only=False, players=None, **choices):
    """As `at_shell`, for an `AppPlayer`."""
    with _opened(game, seed, players, choices) as shell:
        async with WealdApp(shell, Look(ascii_only=ascii_only), Worker()).run_test(
            size=size
        ) as pilot:
            await pilot.pause()
            yield AppPlayer(pilot)
