"""A form of presets, seats and options: what a new game and a new shared table both ask."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine.game import Refusal, Seat
from engine.session.options import Option, OptionBuilder, Preset
from engine.words import seat_title, uncited
from tui.screens.form import FormScreen
from tui.widgets.fields import path_completer
from tui.widgets.form import FormRow, Steppers
from tui.widgets.text import Part

OUT: Final = "out"
_PRESET, _CUSTOM = "preset", "custom"


class SetupScreen(FormScreen[None]):
    """Only the rows that apply are shown, but the others keep their values."""

    takers: Sequence[str]
    """Who can have a seat. The first is the player at this keyboard."""
    seat_advice: str

    def __init__(
        self,
        builder: OptionBuilder,
        options: Sequence[Option],
        last: Mapping[str, str],
        title: str,
        verb: str,
        about: str = "",
    ) -> None:
        """`last` holds the values to start with, where they still make sense."""
        self.builder, self.options = builder, options
        self.seats = (*builder.seats, *builder.numbered_seats) if builder.seats[1:] else ()
        self.values = dict.fromkeys(self.seats, OUT) | {it.flag: _default(it) for it in options}
        for preset in reversed([*builder.presets.values()]):
            self.values |= self._seating(preset)
        self.values |= {name: it for name, it in last.items() if self._can_hold(name, it)}
        super().__init__(title, self._rows(), verb, about)

    def opponent(self, preset: Preset) -> str:
        """Who takes the other seats of a preset."""
        raise NotImplementedError

    def choices(self, values: Mapping[str, str]) -> dict[str, str]:
        """Those that apply, and are not at their default."""
        values = {**self.values, **values}
        changed = [it for it in self.options if values[it.flag] != _default(it)]
        given = {it.flag: values[it.flag] for it in changed}
        return {it.flag: given[it.flag] for it in changed if self.builder.applies(it, given)}

    def players(self, values: Mapping[str, str]) -> dict[Seat, str]:
        values, seats = {**self.values, **values}, self.builder.seats_under(self.choices(values))
        return {seat: values[seat] for seat in seats if values.get(seat, OUT) != OUT}

    def remark(self, values: dict[str, str]) -> Part:
        try:
            return self.builder.check_seats(self.choices(values), [*self.players(values)]), "$green"
        except Refusal as refusal:
            return uncited(str(refusal)), "$red"

    def advice(self, row: FormRow) -> str:
        if row.name in self.seats:
            return f"{self.builder.about_seat(row.name)}\n{row.advice}".strip()
        preset = self.builder.presets.get(self.form.values()[row.name])
        return preset.help if preset and row.name == _PRESET else row.advice

    async def on_steppers_changed(self, changed: Steppers.Changed) -> None:
        self.values |= self.form.values()
        if changed.name == _PRESET and (preset := self.builder.presets.get(changed.value)):
            self.values |= self._filled_in(preset)
        rows = self._rows(is_custom=(changed.name, changed.value) == (_PRESET, _CUSTOM))
        if [row.name for row in rows] == list(self.form.rows):
            self.form.fill(rows)
        else:
            await self.replace_rows(rows)

    def _can_hold(self, name: str, value: str) -> bool:
        if name in self.seats:
            return value in (*self.takers, OUT)
        rows = (_row(option, value, 0) for option in self.options if option.flag == name)
        return any(value in row.values or not row.values for row in rows)

    def _seating(self, preset: Preset) -> dict[str, str]:
        mine, *theirs = preset.seats
        empty = dict.fromkeys(self.builder.seats_under(preset.choices), OUT)
        return empty | {mine: self.takers[0]} | dict.fromkeys(theirs, self.opponent(preset))

    def _filled_in(self, preset: Preset) -> dict[str, str]:
        own = (option for option in self.options if option in self.builder.offered)
        return self._seating(preset) | {it.flag: _default(it) for it in own} | dict(preset.choices)

    def _rows(self, *, is_custom: bool = False) -> list[FormRow]:
        choices, takers = self.choices({}), (*self.takers, OUT)
        seats = self.builder.seats_under(choices) if self.seats else ()
        shown = (option for option in self.options if self.builder.applies(option, choices))
        rows = [
            FormRow(it, seat_title(it), self.seat_advice, takers, self.values[it]) for it in seats
        ]
        rows += [_row(option, self.values[option.flag], bool(seats)) for option in shown]
        if not (presets := self.builder.presets):
            return rows
        alike = (
            name
            for name, preset in presets.items()
            if all(self._filled_in(preset).get(row.name, row.value) == row.value for row in rows)
        )
        name = _CUSTOM if is_custom else next(alike, _CUSTOM)
        advice = "A preset fills in the rest, which you can then change."
        return [FormRow(_PRESET, "Preset", advice, (*presets, _CUSTOM), name), *rows]


def _default(option: Option) -> str:
    return "off" if option.kind == "switch" else next(iter(option.choices), "")


def _row(option: Option, value: str, column: int) -> FormRow:
    return FormRow(
        option.flag,
        option.label,
        option.help,
        ("off", "on") if option.kind == "switch" else option.choices,
        value,
        option.if_empty,
        path_completer() if option.kind == "file" else None,
        column,
    )
