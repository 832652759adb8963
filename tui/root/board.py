"""Root at the keyboard: the map, the side panel, the faction boards and the hand."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from engine.effects import Effect, News
from engine.game import Event, Seat
from engine.root.foresight import Foresight, foresee, in_words
from engine.root.model.actions import Action
from engine.root.model.effects import Place, TurnBegan
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.news import losses
from engine.root.rules.draft import Drafter, Pick
from engine.words import seat_title
from tui.picker import Spot
from tui.root import annex, battle, changes, labels, styles, texts
from tui.root.battle import BattlePanel
from tui.root.chart import score_chart
from tui.root.faction_panel import FactionPanel, checklist_rows, score_rows, status_rows
from tui.root.factions import look_of, words_of
from tui.root.hand import Hand
from tui.root.narrator import RootNarrator
from tui.root.picker import RootPicker
from tui.root.places import contents_of, legend, spelt_out
from tui.root.pool import PoolList, turn_order
from tui.root.steps import Row, Verb, places
from tui.root.woodland import MapMarks, Woodland
from tui.scene import Scene
from tui.widgets.bindings import command
from tui.widgets.board import Board, ReferencePage
from tui.widgets.choices import Choice, ChoiceList
from tui.widgets.log import RecentLog, told
from tui.widgets.text import BLANK, Panel, first_fit, hanging, in_columns, joined, line, ruled
from tui.widgets.thrifty import Clear, Column

_PLACE_ROWS = 7
"""A place that is spelt out is always as tall, so that the cursor does not jog what is beneath."""
_NARROWEST_PANEL = 27
_LOSS_ROWS = 3
_PREVIEW_ROWS, _RAGGED_EDGE = 2, 12
_TRACK_ROWS = 22
"""The height of a side panel that has room for the score tracks."""
_ROWS_BESIDE_POOL = 24
"""What the turn order, the smallest map and the hand need, if all are to be shown in a draft."""


class RootBoard(Board[View, RootPicker]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "steer('up')", show=False),  # the footer has no room for it
        Binding("tab", "pages('Boards')", "boards", tooltip="The faction boards and the cards"),
        Binding("tab", "walk(1)", "next"),
        Binding("shift+tab", "pages('Legend')", show=False),
        command("news", action="pages('News')"),
    ]
    narrator = RootNarrator()
    log_colours = styles.TITLE_COLOURS

    def __init__(self, scene: Scene[View], *, is_diagram: bool = False) -> None:
        super().__init__(scene, is_diagram=is_diagram)
        self._report: battle.Report | None = None
        self._read_scene()
        self._map, self._hand, self._log = Woodland(self.known), Hand(), RecentLog(self.log_colours)
        self._steps, self._battle, self._choices = Panel(), BattlePanel(), ChoiceList()
        self._annex, self._notes = annex.Annex(), Panel()
        side = self._steps, self._battle, self._choices, self._notes, self._log
        may_have_annex = bool(annex.owner(self.known) or self.known.pool)
        self._side = Column(*[self._annex] * may_have_annex, *side, classes="side")
        self._order, self._pool = Panel(), PoolList()
        self._panels = [FactionPanel(self.known, seat) for seat in self.known.players]
        self._abreast = Horizontal(*self._panels, id="factions")
        self._painted: object = None
        self._shaped: object = None

    def compose(self) -> ComposeResult:
        self._fit_panels(self.app.size.width)  # before there are children to be styled again
        if self.is_diagram:
            yield self._map
            return
        if self.known.pool:
            yield Clear(self._order, self._pool, id="draft")
        yield Clear(self._map, self._side, id="upper")
        yield self._abreast
        yield self._hand

    def on_resize(self) -> None:
        self._fit_panels(self.size.width)
        self.paint()

    def _fit_panels(self, width: int) -> None:
        is_crowded = width < _NARROWEST_PANEL * len(self._panels) and not self.is_diagram
        self.set_class(is_crowded, "-crowded", update=self.is_mounted)

    def on_column_resized(self) -> None:
        self.paint()

    def show(self, scene: Scene[View]) -> None:
        self.scene = scene
        self._read_scene()
        super().show(scene)

    def _read_scene(self) -> None:
        scene = self.scene
        self.known: State = scene.view.known.copy()
        known, reader = self.known, scene.seat or scene.awaited
        self._reader = reader and known.role(reader)
        known.players |= {it.me.seat: it.me for it in scene.open_hands.values() if it.me}
        self._is_new_turn = self._reader == known.current and (
            known.phase == "birdsong" or any(isinstance(it, TurnBegan) for it in scene.news)
        )
        self._foreseen: dict[tuple[Action, ...], Foresight] = {}
        self._changed = set(self._differences())
        self._is_watching = not (scene.legal or scene.awaited or known.outcome)
        self._report = self._battle_to_show()

    @property
    def reader(self) -> Seat | None:
        return self.view.seat

    @property
    def _is_drafting(self) -> bool:
        """Looking round the map puts the pool aside."""
        return isinstance(self.view.question, Pick) and self.examined is None

    def _differences(self) -> Iterable[Place]:
        if (other := self.scene.other) is None:
            return changes.touched(self.missed() if self._is_new_turn else self.scene.news)
        numbers = self.known.map.clearings
        return (it for it in numbers if contents_of(self.known, it) != contents_of(other.known, it))

    def _battle_to_show(self) -> battle.Report | None:
        """One that is under way, or whose result the person at the keyboard has yet to read."""
        scene, shown = self.scene, self._report
        outlasts_turn = self._is_watching or bool(shown and scene.awaited)
        if self.known.battle or changes.ends_in_battle(scene.news, past_turns=outlasts_turn):
            return battle.record(self.known, scene.story())
        return shown if self._is_watching and not self._changed else None

    def missed(self) -> list[Effect]:
        """All since the reader's last turn, latest first."""
        return changes.since_last_turn(self.scene.story(), self._reader)

    def news(self) -> list[News]:
        """A line for each action in what was `missed`."""
        return list(self.narrator.news(self.missed(), self._reader))

    def losses(self) -> Content:
        """What the reader lost in what was `missed`."""
        lost = losses(self.missed()[::-1], self._reader)
        return told(News(lost, is_loss=True), {}) if lost else BLANK

    def make_picker(self) -> RootPicker:
        return RootPicker(self.scene)

    def spots(self) -> dict[Place, Spot]:
        spots = self._map.plan.spots
        return spots | {OFF_MAP: (self._map.size.width, 0)} if annex.owner(self.known) else spots

    def cursor_region(self) -> Region:
        place = self._pointed_place()
        if self._is_drafting:
            return self._pool.region
        if place is None:
            return self._choices.region if self.picker else self._map.region
        if place == OFF_MAP:
            return self._annex.region
        return (self._map.clearings[place] if isinstance(place, int) else self._map).region

    def spare_last_row(self, is_covered: bool) -> None:
        self._hand.spare_last_row(is_covered)

    def reference_pages(self) -> dict[str, type[ReferencePage]]:
        from tui.root import pages  # wanted only on request

        return {
            "Boards": pages.BoardsPage,
            "Cards": pages.CardsPage,
            "News": pages.NewsPage,
            "Legend": pages.LegendPage,
        }

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Arrows may miss a forest, so among forests Tab steps through every place."""
        offered = places(self.picker.options) if self.picker and self.picker.on_map else ()
        has_forests = self.examined is not None or any(isinstance(it, str) for it in offered)
        if action == "walk":
            return has_forests
        return not (has_forests and (action, parameters) == ("pages", ("Boards",)))

    def on_key(self) -> None:
        """A finished battle stays until the next key."""
        if not self.known.battle:
            self._report = None

    def action_pages(self, title: str) -> None:
        self.post_message(self.PageWanted(title))

    def action_click(self, step: Hashable) -> None:
        """What cannot be picked just now can still be read."""
        picker = self.picker
        if (
            isinstance(step, Row)
            and not self._is_drafting
            and not (picker and step in picker.options)
        ):
            self.action_pages("Cards")
            return
        if isinstance(step, int | str) and picker and not picker.on_map:
            self.examined = step
        super().action_click(step)

    def _pointed_place(self) -> Place | None:
        if self.examined is None and self.picker and self.picker.on_map:
            return places(self.picker.pointed)[-1]
        return cast(Place | None, self.examined)

    # Drawing

    def paint(self) -> None:
        known, picker = self.known, self.picker
        self._map.show(known, self._marks())
        if known.pool and not self.is_diagram:
            self._paint_draft()
        if self.is_diagram or not self._side.size:
            return
        if self._painted != (painted := (self.scene.story, self._side.size, self._abreast.size)):
            self._painted = painted
            self._paint_position()
        lit = picker.lit if picker else None
        self._hand.show(self._holder(), lit.value if isinstance(lit, Row) else None)
        foreseen = self._foresight(picker) if picker else None
        intent = foreseen and foreseen.battle and picker and picker.move
        shape = picker and (picker.chosen, intent), self._pointed_place(), self._report
        if self._shaped != (shaped := (*painted, *shape, self.examined)):
            self._shaped = shaped
            self._paint_side(*self._side.size)
            self.refresh_bindings()
        else:
            self._choices.point(lit)

    def _paint_draft(self) -> None:
        width, height = self.size if self.size else self.app.size
        was, is_mapless = self.classes, False
        if self._is_drafting:
            rows = self._pool.show(self.known, self.picker and self.picker.lit, width)
            is_mapless = height - rows < _ROWS_BESIDE_POOL
            advice = self.app.profile.keymap.fill("{look} shows the map") * is_mapless
            self._order.fit(turn_order(self.known, width, advice))
            self._hand.show(self.view.me, None)
        self.set_class(self._is_drafting, "-drafting")
        self.set_class(is_mapless, "-mapless")
        self._annex.display = annex.owner(self.known) is not None
        if self.classes != was:
            self.call_after_refresh(self.paint)  # the side panel has a new size

    def _holder(self) -> Player | None:
        """Cards on offer are drawn as they would be in the player's own hand."""
        me, picker = self.view.me, self.picker
        if me and picker:
            words, player = labels.speaker(self.view, picker.action)
            if cards := words.cards_on_offer(self.view, player, picker.chosen):
                me = me.copy()
                me.hand = cards
        return me

    def _paint_position(self) -> None:
        """What only a move or a resize can change."""
        known, me, (width, height) = self.known, self.view.me, self._side.size
        has_scores = not any(isinstance(it, Drafter) for it in known.players.values())
        self._scores = score_rows(known, width, as_track=height >= _TRACK_ROWS) * has_scores
        self._checklist = checklist_rows(known, width)
        own = known.players[me.seat] if me and not self._abreast.size else None
        self._status = status_rows(known, own, width) if own else []
        for panel, seat in zip(self._panels, known.order or known.players, strict=True):
            panel.styles.width = f"{look_of(seat).panel_width}fr"
            panel.show(known, seat)
        missed = self.app.profile.keymap.fill("{news}: what you missed")
        self._log.show(self.scene, self.story, missed if self._is_new_turn else "Log")
        if self._is_new_turn and (lost := self.losses()):
            self._scores += hanging(lost, width, 2)[:_LOSS_ROWS]

    def _paint_side(self, width: int, height: int) -> None:
        """The choices come first for room, then the battle, the checklist and the status."""
        known, picker, place = self.known, self.picker, self._pointed_place()
        if self.examined is not None or self._is_drafting:  # the pool lists the choices
            picker = None
        foreseen = self._foresight(picker) if picker else None
        report = self._report
        if foreseen and foreseen.battle and picker and picker.move:
            report = battle.odds(foreseen.after, foreseen.battle, known)
        room = height - len(self._scores) - self._annex.draw(known, self._marks(), width)
        room -= self._battle.report(None if self.examined is not None else report, width)
        choices = list(self._rows(picker, width)) if picker and place is None else []
        asides = list(self._asides(picker, width)) if picker else []
        notes = [*asides, *self._status] if picker else []
        if place is not None:
            rows = [row for it in self._spelt_out(place) for row in hanging(it, width, 2)]
            reading = [*rows, *[BLANK] * (_PLACE_ROWS - len(rows))]
            if picker is None:
                notes = [ruled("Legend", width), *in_columns(legend(known), width + 1, 12)]
            notes = [*reading, *notes]
        needed = len(choices) + (_PLACE_ROWS if place is not None else len(notes))
        # The heading says as much as one step.
        is_brief = len(self._checklist) <= 2 or report or len(asides) > 2
        has_room = len(self._checklist) + 1 + (needed if is_brief else len(choices)) <= room
        steps = self._checklist if has_room and self.examined is None else []
        if needed and (steps or (self._scores and needed < room and not report)):
            steps = [*steps, ruled("", width)]
        self._steps.fit([*self._scores, *steps])
        self._choices.styles.max_height = max(3, room - len(steps))
        self._choices.show(choices, picker and picker.lit)
        self._notes.fit(notes[: max(0, room - len(steps) - len(choices))])

    def _asides(self, picker: RootPicker, width: int) -> Iterator[Content]:
        view = self.view
        for seat, player in view.known.players.items():
            for note in words_of(seat).notes(view, player, picker.chosen, width):
                yield from hanging(line(note), width)

    def _spelt_out(self, place: Place) -> list[Content]:
        if place == OFF_MAP:
            return annex.spelt_out(self.known)
        lines = spelt_out(self.known, place)
        if isinstance(place, int) and (hired := battle.hired_in(self.known, place)):
            serves = f" serves the {seat_title(self.known.current)}"
            lines.append(line(styles.initial(hired.seat), serves))
        return lines

    def _rows(self, picker: RootPicker, width: int) -> Iterator[Choice]:
        for index, step in enumerate(picker.rows):
            assert isinstance(step, Verb | Row)
            is_out = step not in picker.options
            lack = labels.lack(self.view, step.kind) if is_out and isinstance(step, Verb) else ""
            label = line(labels.label(self.view, picker.kind_at(step), step, width - 2))
            yield Choice(step, label, lack, picker.shortcut(index), is_out)

    def _marks(self) -> MapMarks:
        changed, picker = self._changed, self.picker
        if self.examined is not None:
            return MapMarks(self.examined, changed=changed)
        fought = [self._report.clearing] if self._report else []
        if self._is_watching:
            stirred, trail = changes.last_stir(self.scene.news)
            return MapMarks(changed=changed, scene_of_action=fought or stirred, trail=trail)
        if picker is None:
            return MapMarks(changed=changed, scene_of_action=fought)
        picked, targets = places(picker.chosen), places(picker.options)
        trail = places(picker.pointed)
        words, player = labels.speaker(self.view, picker.action)
        framed = [*fought, *words.spotlight(self.view, player, picker.lit)]
        return MapMarks(self._pointed_place(), picked, targets, changed, framed, trail)

    # Words

    def move_words(self, move: Event) -> str:
        """A choice that ends or declines something is named as its row is."""
        view = self.view
        if isinstance(move, labels.CLOSERS) and labels.question_words(view).closer:
            return line(labels.label(view, type(move), Verb(type(move)), self.size.width)).plain
        return super().move_words(move)

    def question(self, picker: RootPicker) -> tuple[Content, Content]:
        assert self.view.seat
        asked = (picker.question(), "bold")
        named = line(styles.name(self.view.seat, "bold"), (" · ", "$muted"), asked)
        width = max(80, self.size.width)
        return first_fit(width, named, asked), self._preview(picker, width)

    def _preview(self, picker: RootPicker, width: int) -> Content:
        """What is sure to follow is always told. A warning goes before it, and advice after."""
        detail, foreseen = picker.detail(), self._foresight(picker)
        advice, sure = line(detail), line(in_words(foreseen) if foreseen else "")
        if isinstance(detail, tuple) and detail[1] != "$muted":
            return joined(" ", filter(None, (advice, sure)))
        both = joined(" ", filter(None, (sure, advice)))
        return first_fit(_PREVIEW_ROWS * width - _RAGGED_EDGE, both, sure or advice)

    def _foresight(self, picker: RootPicker) -> Foresight | None:
        if not (moves := picker.previewed):
            return None
        if moves not in self._foreseen:
            self._foreseen[moves] = foresee(self.view, moves)
        return self._foreseen[moves]

    def describe(self, place: Place) -> tuple[Content, Content]:
        name, *facts = self._spelt_out(place)
        return name, joined(" · ", facts)

    def explain(self) -> tuple[list[Content], Sequence[str]] | None:
        explained, lit = super().explain(), self.picker and self.picker.lit
        if explained and isinstance(lit, Row) and lit.field == "card":
            text = f"{texts.card_effect(lit.value)} {texts.card_cost(lit.value)}"
            explained[0].extend([BLANK, styles.card_line(lit.value), line(text)])
        return explained

    def rules_for(self, picker: RootPicker) -> Sequence[str]:
        return labels.cited(self.view, picker.action)

    def verdict(self) -> list[Content]:
        return score_chart(self.view.known)
