"""The lobby: the list of tables, and the forms to open one or sit down."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import OptionList

from engine.bots import HUMAN
from engine.game import Refusal
from engine.session.options import Option, Preset
from engine.session.turn_clock import spelt_minutes
from engine.words import counted, listing, seat_title
from saves.stored_table import StoredTable
from tui.screens.ask import AskDialog
from tui.screens.base import Page
from tui.screens.form import FormScreen
from tui.screens.setup import SetupScreen
from tui.ssh.table_registry import ROOT
from tui.widgets.bindings import command, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.form import FormRow
from tui.widgets.lists import Menu
from tui.widgets.text import Heading, Panel, Part, line

if TYPE_CHECKING:
    from tui.ssh.app import GuestApp

_ME, _FRIEND, _WATCH = "me", "friend", "just watch"
_CLOCKS = {"none": None} | {
    spelt_minutes(it): it for it in (2, 5, 10, 30, 60, 8 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60)
}


class LobbyScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        go_back("app.menu"),
        command("menu", action="app.menu"),
        command("new_table", "new table"),
        command("code", "code"),
    ]
    AUTO_FOCUS = "Menu"
    app: "GuestApp"
    presenter = ROOT

    def __init__(self, came_from: StoredTable | None = None) -> None:
        """The cursor starts on the table that the player came from."""
        super().__init__()
        self._came_from = came_from
        self._heading, self._menu, self._detail = Heading(), Menu(), Panel(classes="detail")
        self._listed: list[tuple[StoredTable, Part]] = []

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._menu, self._detail, KeyFooter())

    def on_mount(self) -> None:
        self.catch_up()

    @property
    def _pointed(self) -> StoredTable | None:
        index = self._menu.highlighted
        return None if index is None else self._listed[index][0]

    def catch_up(self) -> None:
        """The cursor stays on its table as others come and go."""
        person, tables, pointed = self.app.person, self.app.tables, self._pointed or self._came_from
        here = f"{person.name} · {counted(len(tables.listeners), 'player')} here"
        self._heading.show(("Shared tables", "bold $green"), here)
        listed = tables.listed_for(person)
        if (rows := [(it, self._status(it)) for it in listed]) != self._listed:
            self._listed = rows
            self._menu.set_options(line(f" {it.register.title:<32}", status) for it, status in rows)
            self._menu.highlighted = listed.index(pointed) if pointed in listed else 0
        self.on_option_list_option_highlighted()

    def _status(self, table: StoredTable) -> Part:
        if table.is_waiting_for(self.app.person):
            return "waiting for you", "bold $gold"
        if table.has_stand_in(self.app.person):
            return "a bot is in your seat", "$gold"
        mine = "yours · " * bool(table.seat_of(self.app.person))
        if table.vacant:
            return f"{mine}free: {listing(map(table.table.title, table.vacant))}", "$green"
        return mine + ROOT.caption(table.table.view(None)), "" if mine else "$muted"

    def on_option_list_option_highlighted(self) -> None:
        empty = "No tables yet. Press {new_table} to open one, or {code} if you have a code."
        table, fill = self._pointed, self.app.profile.keymap.fill
        self._detail.show(table.company(self.app.person) if table else fill(empty))

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        if table := self._pointed:
            self.app.attempt(self._join, table.register.code)

    def action_new_table(self) -> None:
        self.app.push_screen(NewTableScreen())

    def action_code(self) -> None:
        advice, found = "The eight letters and digits that the table's host gave you.", []

        def check(code: str) -> None:
            found.append(self.app.tables.known_code(code))

        def go(_: None) -> None:
            if found:
                self.app.attempt(self.app.once_awake, found[0], partial(self._join, found[0]))

        self.app.push_screen(AskDialog("Code:", advice, check), go)

    def _join(self, code: str) -> None:
        table = self.app.tables.find(code)
        if table.vacant and not table.seat_of(self.app.person):
            self.app.push_screen(SitDownScreen(table))
        else:
            self.app.enter(table)


class SitDownScreen(FormScreen[None]):
    app: "GuestApp"
    presenter = ROOT

    def __init__(self, table: StoredTable) -> None:
        advice = f"{table.company(self.app.person)} A watcher sees what everybody may see."
        self._seats = {seat_title(it).lower(): it for it in table.vacant}
        row = FormRow("seat", "Seat", advice, (*self._seats, _WATCH))
        super().__init__(table.register.title, [row], "Go in")
        self._code = table.register.code

    def submit(self, values: dict[str, str]) -> None:
        app = self.app
        table = app.tables.find(self._code)
        if values["seat"] != _WATCH:
            app.tables.check_room_to_sit(app.person)
            table.sit(app.person, self._seats[values["seat"]])
        app.enter(table)


class NewTableScreen(SetupScreen):
    app: "GuestApp"
    presenter = ROOT
    takers = (_ME, _FRIEND, *ROOT.game.bots)
    seat_advice = "The game begins when a person has taken each seat for a friend."

    def __init__(self) -> None:
        advice = "A table by invitation is hidden from the lobby: its code is the only way in."
        entry = Option("entry", "Entry", advice, "choice", ("open", "by invitation"))
        patience = spelt_minutes(self.app.tables.limits.patience_minutes)
        advice = (
            "When a turn takes longer, the others may seat a bot until that player is back. "
            f"With none, they may do so for somebody away, or idle for {patience}."
        )
        clock = Option("clock", "Turn clock", advice, "choice", tuple(_CLOCKS))
        fair = [it for it in ROOT.builder.offered if it.flag not in ("open-hands", "position")]
        super().__init__(ROOT.builder, [*fair, entry, clock], {}, "New table", "Open it")

    def opponent(self, preset: Preset) -> str:
        return preset.opponent or _FRIEND

    def submit(self, values: dict[str, str]) -> None:
        app, choices, takers = self.app, self.choices(values), self.players(values)
        own = [seat for seat, who in takers.items() if who == _ME]
        if len(own) != 1:
            raise Refusal("Take exactly one seat yourself.")
        self.builder.check_seats(choices, list(takers))
        players = {seat: HUMAN if who in (_ME, _FRIEND) else who for seat, who in takers.items()}
        is_private, minutes = values["entry"] != "open", _CLOCKS[values["clock"]]
        app.enter(
            app.tables.create(
                app.person, own[0], players, choices, is_private=is_private, clock_minutes=minutes
            )
        )
