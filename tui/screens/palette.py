"""Textual's command palette, with what applies now. It sends nothing while it is idle."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, Protocol, runtime_checkable

from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.command import Command, CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.widgets import Input
from textual.worker import WorkerCancelled

from tui.keys import ALL_COMMANDS


@runtime_checkable
class HasIdleCommands(Protocol):
    def idle_commands(self) -> Iterable[str]:
        """Those that would do nothing now. Their keys stay bound, so as to say why."""


class ScreenCommands(Provider):
    """Titles are never read as markup, as the stock provider would: `[` is a key."""

    async def startup(self) -> None:
        names = self.screen.idle_commands() if isinstance(self.screen, HasIdleCommands) else ()
        idle = tuple(ALL_COMMANDS[name].does for name in names)
        offered = self.app.get_system_commands(self.screen)
        self._commands = [it for it in offered if not it.title.startswith(idle)]

    async def discover(self) -> Hits:
        for it in self._commands:
            if it.discover:
                yield DiscoveryHit(Content(it.title), it.callback, it.title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for it in self._commands:
            score, offsets = matcher.fuzzy_search.match(query, it.title)
            if score:
                title = Content(it.title)
                for offset in offsets:
                    title = title.stylize(matcher.match_style, offset, offset + 1)
                # Of equal matches the shortest comes first, so that a whole move plays that move.
                yield Hit(score + 0.001 / len(it.title), title, it.callback, it.title)


class Palette(CommandPalette):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "escape", priority=True),
        Binding("enter", "run", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__([ScreenCommands], placeholder="Type part of a command or a move")

    def on_mount(self) -> None:
        field = self.query_one(Input)
        field.cursor_blink = False
        self.set_focus(field)

    def dismiss(self, result: None = None) -> AwaitComplete:
        """As `Page.dismiss`."""
        return super().dismiss() if self.is_active else AwaitComplete()

    async def action_run(self) -> None:
        """It waits for the search, or a quick Enter would run what an earlier letter had found."""
        for search in [it for it in self.workers if it.node is self]:
            with suppress(WorkerCancelled):
                await search.wait()
        if isinstance(chosen := self.query_one(CommandList).highlighted_option, Command):
            self.dismiss()
            self.app.call_later(chosen.hit.command)
