"""The strip of keys."""

from typing import Any

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from tui.keys import ALL_COMMANDS
from tui.terminal.typeahead import caught_up
from tui.widgets.thrifty import Steady

_ALWAYS = ("help", "quit")


class KeyFooter(Footer, Steady):
    """Shows as many keys as fit, and is rebuilt only when they change, which is slow."""

    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)
        self._built_for: object = None

    def _wanted(self) -> object:
        bindings = (it.binding for it in self.screen.active_bindings.values())
        return self.app.size.width, {(it.key, it.description) for it in bindings if it.show}

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.is_attached and self._wanted() != self._built_for:
            super().bindings_changed(screen)

    async def catch_up(self) -> None:
        """Build it now, where Textual would wait until the screen has been drawn without it."""
        self.call_later(self.bindings_changed, self.screen)  # in its own task, as composing needs
        self.call_later(self.recompose)
        await caught_up(self)

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)

    async def recompose(self) -> None:
        """A new screen asks for this several times before the first is done."""
        if self.is_attached and (wanted := self._wanted()) != self._built_for:
            self._built_for = wanted
            await super().recompose()

    def compose(self) -> ComposeResult:
        ids = {key: it.binding.id for key, it in self.screen.active_bindings.items()}
        # Remapping a key sends it to the end of the bindings, so they are put back in order.
        order = [None, *ALL_COMMANDS]
        keys: list[Any] = sorted(
            super().compose(), key=lambda it: (ids[it.key] in _ALWAYS, order.index(ids[it.key]))
        )
        room = self.app.size.width + 2
        while sum(len(it.key_display) + len(it.description) + 3 for it in keys) > room:
            spare = [it for it in keys if ids[it.key] not in _ALWAYS]
            keys.remove((spare or keys)[-1])
        for key in keys:  # or each would be styled again once mounted
            yield key.add_class("-compact", update=False)
