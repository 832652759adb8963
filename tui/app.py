"""The app: its look, its keys, and the ways between the menu and a game."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeAlias

from rich.console import Console
from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.screen import Screen

from engine.game import Refusal
from engine.log import Setup
from engine.session.table import Table
from engine.words import harmless
from saves.file import TORN, SaveFile
from saves.format import Damaged
from saves.lock import InUse
from saves.quota import size_of
from saves.recorded import is_rootlog, load_record
from saves.settings import PACES
from tui.opening import Opening
from tui.profile import Profile
from tui.screens.base import Page
from tui.terminal.filter import filter_for
from tui.terminal.look import Look
from tui.terminal.typeahead import Typeahead, Typed
from tui.themes import MARKDOWN_STYLES, THEMES
from tui.threads import Job
from tui.widgets.bindings import command

Think: TypeAlias = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Runs work in another process."""

# Clicks and the wheel only: reports of mere motion would cost a repaint each.
_MOUSE_ON = "\x1b[?1003l\x1b[?1000h"
_MOUSE_OFF = "\x1b[?1003l\x1b[?1000l"
_RECORD_WEIGHT = 20
"""A byte of a Rootlog takes about as long to read as so many of a save."""


class WealdApp(App[None], inherit_bindings=False):
    TITLE = "Weald"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        command("help", "help"),
        command("quit", "quit"),
        Binding("ctrl+c", "quit", show=False),
    ]
    has_mouse_by_default: ClassVar[bool] = True

    class SaveFailed(Message):
        """The disk has failed to keep moves that it seemed to take."""

    def __init__(
        self,
        profile: Profile,
        look: Look,
        think: Think,
        file: Path | None = None,
        turn: int | None = None,
    ) -> None:
        """It opens on the profile's open game, or else on `file`, or else on the menu.

        `turn` is where to open a Rootlog.
        """
        super().__init__(ansi_color=True)
        self.profile, self.think = profile, think
        self.typeahead = Typeahead(self, self._deliver)
        self.opening = Opening(self)
        self.typed_moves: list[str] = []
        """The history of the prompt for typing a move."""
        self.animation_level = "none"
        # The filter fits colours to the terminal. Nothing in this process's environment may.
        self.console = Console(
            color_system="truecolor", force_terminal=True, quiet=True, theme=MARKDOWN_STYLES
        )
        self._detected_look, self.look = look, look.under(profile.settings)
        self._file, self._turn = file, turn
        self._write: Callable[[str], None] = lambda text: None
        self._has_toast = False
        for theme in THEMES:
            self.register_theme(theme)
        self.set_reactive(WealdApp.theme, self.look.theme)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self._apply_keys()
        self.profile.on_late_failure = partial(self.post_message, self.SaveFailed())
        self.open_first_screen()
        if self.profile.settings_trouble:
            self.tell(self.profile.settings_trouble)

    def on_unmount(self) -> None:
        self.typeahead.close()
        self.opening.close()

    def on_weald_app_save_failed(self) -> None:
        if (save := self.profile.save) and save.failure:
            self.tell(f"{save.failure}. The next move will write the whole game afresh.", "error")

    def open_first_screen(self) -> None:
        if self.profile.table:
            self.show_game()
            return
        self.show_menu()
        if self._file and self._turn:
            self.call_later(self.attempt, self.open_record, self._file, self._turn)
        elif self._file:
            self.call_later(self.attempt, self.open_save, self._file)

    # Settings

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [filter_for(self.look)]

    def bots_pause(self) -> float:
        """The seconds for which a bot's action is shown."""
        return PACES[self.profile.settings.pace]

    def attach_terminal(self, write: Callable[[str], None]) -> None:
        """A driver calls this once it has the terminal, and again after a suspension."""
        self._write = write
        self._apply_mouse()

    def change_settings(self, **changes: Any) -> None:
        """They hold from now on even if they cannot be stored, which raises `Refusal`."""
        try:
            self.profile.change_settings(**changes)
        finally:
            self._apply_keys()
            self._apply_mouse()
            if (look := self._detected_look.under(self.profile.settings)) != self.look:
                self.look, self.theme = look, look.theme
                self.refresh_css(animate=False)

    def _apply_keys(self) -> None:
        moved = self.profile.keymap.moved  # a keymap takes a bare comma for a separator
        self.set_keymap({name: key.replace(",", "comma") for name, key in moved.items()})

    def _apply_mouse(self) -> None:
        wanted = {"on": True, "off": False}.get(self.profile.settings.mouse)
        is_on = self.has_mouse_by_default if wanted is None else wanted
        self._write(_MOUSE_ON if is_on else _MOUSE_OFF)

    # Keys and refusals

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.typeahead.add(event)
        elif not (self.opening.is_under_way and isinstance(event, events.MouseEvent)):
            await super().on_event(event)

    async def _deliver(self, event: Typed) -> None:
        if self.opening.is_under_way and not (
            isinstance(event, events.Key) and event.key == "ctrl+c"
        ):
            self.typeahead.waiting.appendleft(event)  # it is meant for the game
            await self.opening.over()
            return
        if self._has_toast:
            self._has_toast = False
            self.clear_notifications()
        is_paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        # Textual's lists fail to turn a page when a tiny terminal leaves them no rows.
        if not (is_paging and self.focused and not self.focused.scrollable_content_region):
            await super().on_event(event)

    def get_key_display(self, binding: Binding) -> str:
        """A key of the player's own choosing is shown as they typed it."""
        return self.profile.keymap.moved.get(binding.id or "") or super().get_key_display(binding)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """An action that cannot be done raises `Refusal`, and the player is told why."""
        try:
            return await super().run_action(*arguments, **options)
        except Refusal as refusal:
            self.tell(str(refusal))
            return True

    def attempt(self, deed: Callable[..., object], *arguments: object) -> None:
        """As `run_action`, for what a message or a dialog sets off."""
        try:
            deed(*arguments)
        except Refusal as refusal:
            self.tell(str(refusal))

    def tell(self, message: str, severity: SeverityLevel = "warning") -> None:
        """Until the next key: on the screen's own prompt line if it has one, or else as a toast."""
        message, screen = harmless(self.profile.fit_to_show(message)), self.screen
        if not (isinstance(screen, Page) and screen.show_notice(message, severity)):
            self._has_toast = True
            self.notify(message, severity=severity, timeout=12, markup=False)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """The palette: what the keys do here, then whatever else the screen offers."""
        commands = {
            active.binding.action: active
            for active in screen.active_bindings.values()
            if active.tooltip and active.binding.id not in (None, "up", "down", "left", "right")
        }
        for node, binding, _, does in commands.values():
            run = partial(self.run_action, binding.action, node)
            yield SystemCommand(f"{does} ({self.get_key_display(binding)})", "", run)
        if isinstance(screen, Page):
            yield from screen.palette_commands()

    # Screens are imported when they are first wanted, to keep the start quick.

    def action_command_palette(self) -> None:
        from tui.screens.palette import Palette

        if isinstance(self.screen, Page) and self.screen.has_palette:
            self.push_screen(Palette())

    def action_help(self) -> None:
        from tui.screens.help import HelpScreen

        if isinstance(self.screen, Page):
            self.push_screen(HelpScreen(self.screen))

    async def action_quit(self) -> None:
        self.profile.warn_of_unsaved_moves()
        self.exit()

    def action_saved_games(self) -> None:
        from tui.screens.saved import SavedGamesScreen

        self.push_screen(SavedGamesScreen())

    def action_menu(self) -> None:
        self.profile.warn_of_unsaved_moves()
        self.show_menu()

    def show_only(self, screen: Screen[Any]) -> None:
        """In place of all that are open."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        if news := self.profile.parting_news:
            self.profile.parting_news = None
            self.tell(news, "error")

    def show_menu(self) -> None:
        from tui.screens.menu import MenuScreen

        self.profile.close()
        self.show_only(MenuScreen())

    def show_game(self, opening_action: str = "") -> None:
        """The profile's open game."""
        from tui.screens.play import PlayScreen

        assert self.profile.table
        self.show_only(PlayScreen(self.profile.table, opening_action))
        if self.profile.save and self.profile.save.torn:
            self.tell(TORN)
        self._brief(self.profile.table)

    def _brief(self, table: Table) -> None:
        """On how a game came to begin where it does, until a person has made a move in it."""
        from tui.registry import PRESENTERS

        movers = (it.actor for it in table.history.nodes if it.children)
        notes = PRESENTERS[table.game.name].opening_notes(table.setup)
        if notes and set(table.humans).isdisjoint(movers):
            from tui.screens.briefing import BriefingDialog

            self.push_screen(BriefingDialog(notes))

    def start_game(self, setup: Setup) -> None:
        """Raises `Refusal`."""
        self.profile.start(Table(setup))
        self.show_game()

    def open_save(self, path: Path, opening_action: str = "") -> None:
        """Go on with a saved game, or offer a rescue or a copy of it. Raises `Refusal`."""

        def offer(trouble: Refusal) -> None:
            from tui.screens.offer import OfferScreen

            if not isinstance(trouble, Damaged | InUse):
                raise trouble
            self.push_screen(OfferScreen(path, trouble))

        if is_rootlog(path):
            self.open_record(path)
        else:
            self.resume(path, partial(self.show_game, opening_action), offer)

    def open_record(self, path: Path, turn: int | None = None) -> None:
        """Study a Rootlog, above the screens that are open. Raises `Refusal`."""
        from tui.screens.recorded.screen import RecordScreen

        job = Job(partial(load_record, path), _RECORD_WEIGHT * size_of(path))
        self.opening.wait_for(
            job, lambda: self.push_screen(RecordScreen(job.result(), path.stem, turn))
        )

    def resume(
        self, path: Path, then: Callable[[], object], otherwise: Callable[[Refusal], object]
    ) -> None:
        """Make a save the open game. `otherwise` hears why it will not open. Raises `Refusal`."""
        if self.profile.has_open(path):
            then()
            return
        self.profile.warn_of_unsaved_moves()
        job = Job(partial(SaveFile.open, path, paced=True), size_of(path), SaveFile.close)

        def take_up() -> None:
            try:
                save = job.result()
            except Refusal as trouble:
                otherwise(trouble)
            else:
                self.profile.take_up(save)
                then()

        self.opening.wait_for(job, take_up)
