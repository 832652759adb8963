"""The Textual app: it hands keys to the shell and shows what the shell draws.

Textual resends a changed row from its widget's left edge. So the canvas is shown through narrow
panes side by side, and each repaints only those of its rows that differ from the last frame.
"""

import os
import select
import traceback
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from threading import Thread
from typing import Any

from rich.color import ColorSystem
from rich.console import Console
from rich.segment import Segment
from textual import events
from textual.app import App
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from engine.game import Refusal
from tui.canvas import PANE_WIDTH, Canvas
from tui.jobs import Job, Runner, Worker
from tui.keys import Key
from tui.palette import Look, in_ascii, style
from tui.shell import Shell

_Row = tuple[list[str], list[str]]


class Pane(Widget):
    def __init__(self, left: int) -> None:
        super().__init__()
        self._columns = slice(left, left + PANE_WIDTH)
        self._look = Look()
        self._rows: list[_Row] = []
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, look: Look) -> list[int]:
        """Returns the rows that need repainting."""
        before, columns = self._rows if look == self._look else [], self._columns
        self._look = look
        self._rows = [
            (cells[columns], inks[columns])
            for cells, inks in zip(canvas.cells, canvas.inks, strict=True)
        ]
        changed = [y for y, row in enumerate(self._rows) if before[y : y + 1] != [row]]
        for y in changed:
            self._strips.pop(y, None)
        return changed

    def render_lines(self, crop: Region) -> list[Strip]:
        """A pane has no border, padding or tint, so Textual's layer for those is passed by."""
        return [self._strip(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _strip(self, y: int) -> Strip:
        if (strip := self._strips.get(y)) is None:
            cells, inks = self._rows[y] if y < len(self._rows) else ([], [])
            glyphs = map(in_ascii, cells) if self._look.ascii_only else cells
            runs = groupby(zip(glyphs, inks, strict=True), key=itemgetter(1))
            segments = [
                Segment("".join(map(itemgetter(0), run)), style(ink, self._look))
                for ink, run in runs
            ]
            strip = self._strips[y] = Strip(segments, len(cells)).extend_cell_length(PANE_WIDTH)
        return strip


class WealdApp(App[None], inherit_bindings=False):
    TITLE = "Weald"
    ENABLE_COMMAND_PALETTE = False
    CSS = f"""
    Screen {{ layout: horizontal; overflow: hidden hidden; }}
    Pane {{ width: {PANE_WIDTH}; height: 100%; }}
    """

    def __init__(self, shell: Shell, look: Look, runner: Runner) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        # The look decides on colour. Rich caches a style's codes for the whole process, whatever
        # the depth, so every app renders at this one, which leaves the basic colours as they are.
        self.console._color_system = ColorSystem.EIGHT_BIT
        self.shell = shell
        self._look, self._runner = look, runner
        self._job: Job | None = None
        self._panes: list[Pane] = []
        self._canvas_size = Size(0, 0)

    @property
    def fault(self) -> Exception | None:
        return self._exception

    def _fatal_error(self) -> None:
        """Textual's own traceback prints local variables, and so the other seats' hands."""
        self._close_messages_no_wait()

    def on_resize(self, event: events.Resize) -> None:
        self._canvas_size = event.size
        lefts = range(len(self._panes) * PANE_WIDTH, event.size.width, PANE_WIDTH)
        added = [Pane(left) for left in lefts]
        self._panes += added
        self.paint()
        self.screen.mount_all(added)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        typed = event.character if event.is_printable and event.key != "space" else None
        # A terminal sends Escape and a letter hard on its heels as Alt with that letter.
        escaped = ["escape"] if typed and event.key.startswith("alt+") else []
        self._press([*escaped, typed or event.key])

    def on_paste(self, event: events.Paste) -> None:
        if self.shell.page.takes_text:
            self._press(list(" ".join(event.text.split())))

    def _press(self, names: list[str]) -> None:
        for name in names:
            self.shell.press(Key(name))
        if self.shell.done:
            self.exit()
        else:
            self.paint()

    def paint(self) -> None:
        canvas = self.shell.draw(*self._canvas_size)
        look = self._look.under(self.shell.settings)
        self.repaint({pane: rows for pane in self._panes if (rows := pane.show(canvas, look))})
        if self.shell.bell:
            self.shell.bell = False
            self.bell()
        if (job := self.shell.job) is not self._job:
            self._job = job
            self.workers.cancel_all()
            if job:
                work: Any = partial(self._carry_out, job)
                self.run_worker(work)

    def repaint(self, changes: dict[Pane, list[int]]) -> None:
        for pane, rows in changes.items():
            pane.refresh(*(Region(0, y, PANE_WIDTH, 1) for y in rows))

    async def _carry_out(self, job: Job) -> None:
        self.shell.finish(job, await self._runner.run(job))
        self.paint()

    async def on_unmount(self) -> None:
        await self._runner.close()


def run(shell: Shell, *, ascii_only: bool) -> None:
    """At this process's own terminal. Raises `Refusal` after a fault."""
    colours = 256 if Console().color_system in ("256", "truecolor") else 16
    look = Look(0 if os.environ.pop("NO_COLOR", "") else colours, ascii_only)
    app = WealdApp(shell, look, Worker())
    if hasattr(select, "poll"):
        Thread(target=_die_on_hang_up, daemon=True).start()
    try:
        app.run(mouse=False)
    finally:
        shell.close()
    if app.fault:
        report = shell.library.settings_file.with_name("fault.txt")
        with suppress(OSError):
            report.write_text("".join(traceback.format_exception(app.fault)))
        raise Refusal(f"Weald hit a fault of its own. Your moves are saved; see {report}.")


def _die_on_hang_up() -> None:
    """With no controlling terminal no SIGHUP comes, and Textual would spin. Every move is saved."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(flags & select.POLLHUP for _, flags in watch.poll()):  # else it cannot be polled
        os._exit(129)
