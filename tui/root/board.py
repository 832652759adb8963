"""Root at the keyboard."""

from collections.abc import Iterator, Sequence
from typing import Self

from engine.effects import Effect
from engine.game import Event
from engine.root.effects import TurnBegan
from engine.root.maps import CLEARINGS
from engine.root.view import View
from tui.board import Answer, Board, Explanation, Scene, buttons, draw_log, log_page
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, scrolled
from tui.picker import NumberKeys, Picker, Spot
from tui.root import battle, cards, citing, faction_boards, hand, inks, news, texts
from tui.root.chooser import Chooser
from tui.root.choosing import Row, places
from tui.root.factions import checklist_rows, status_rows
from tui.root.plan import Place, plan_for
from tui.root.warnings import warning
from tui.root.woodland import Marks, draw_map, spelt_out
from tui.text import Line, wrapped

_TABS = ("play", "boards", "cards", "clearings", "news")
_LINE = 80
_ROOMY_WIDTH, _LARGE_MAP, _BOARDS = 116, 24, 10
"""The columns that the boards need abreast, and the rows of a large map and of the boards."""


class RootBoard(Board[View]):
    names = inks.NAMES

    def __init__(self, scene: Scene[View], previous: Self | None) -> None:
        super().__init__(scene, previous)
        self._known = known = scene.view.known.copy()
        known.players |= {seat: view.known.players[seat] for seat, view in scene.open_hands.items()}
        self.chooser = Chooser(scene) if scene.legal else None
        self._reader = reader = scene.seat or scene.awaited
        self._is_new_turn = reader == known.current and (
            known.phase == "birdsong" or any(isinstance(it, TurnBegan) for it in scene.news)
        )
        self._changed = set(news.touched(self._missed() if self._is_new_turn else scene.news))
        self._is_watching = not (scene.legal or scene.awaited or known.outcome)
        self._battle = self._battle_to_show(previous)
        self._tab: str = _TABS[0]
        self._row: int = 0
        self._last_row = 0
        if previous and not (scene.legal or previous.scene.legal):  # go on reading as others play
            self._tab, self._row = previous._tab, previous._row if previous._tab != "cards" else 0
        self._looker: Picker[Place] = Picker({(clearing,): Event() for clearing in CLEARINGS})
        self._numbers = NumberKeys(len(CLEARINGS))
        self._spots: dict[Place, Spot] = {}

    def press(self, key: Key) -> Answer:
        if not self._known.battle:
            self._battle = None
        if key.command in ("next", "previous"):
            self._tab, self._row = _TABS[(_TABS.index(self._tab) + key.stride) % len(_TABS)], 0
        elif key.command == "news":
            self._tab, self._row = "play" if self._tab == "news" else "news", 0
        elif self._tab == "play":
            return self.chooser.press(key, self._spots) if self.chooser else None
        elif key.command in ("back", "select"):
            self._tab = "play"
        elif self._tab != "clearings":
            self._row = scrolled(self._row, key, self._last_row + 1)
        elif number := self._numbers.read(key):
            self._looker.cursor = number
        else:
            self._looker.press(key, self._spots)
        return None

    @property
    def is_browsing(self) -> bool:
        return self._tab != "play"

    def story(self) -> Iterator[Effect]:
        return news.condensed(self.scene.story())

    def hints(self) -> Hints:
        tab = ("tab", _TABS[(_TABS.index(self._tab) + 1) % len(_TABS)])
        if self.is_browsing:
            return [("arrows", "look"), ("enter", "play"), tab]
        if self.chooser is None:
            return [("w", "what happened"), tab]
        return [
            ("←→" if self.chooser.on_map else "↑↓", "pick"),
            ("enter", "ok"),
            *[("bksp", "back")] * bool(self.chooser.picker.chosen),
            tab,
        ]

    def point_at(self, moves: Sequence[Event]) -> None:
        assert self.chooser
        self._tab, self._battle = "play", self._battle if self._known.battle else None
        self.chooser.point_at(moves)

    def explain(self) -> Explanation:
        assert self.chooser
        cursor, lines = self.chooser.cursor, []
        if isinstance(cursor, int | str):
            lines = spelt_out(self._known, cursor)
        elif isinstance(cursor, Row) and cursor.field == "card":
            card = cursor.value
            lines = [inks.card_line(card), [texts.card_effect(card)], [texts.card_cost(card)]]
        return Explanation(lines, citing.cited(self.view.question, self.chooser.action))

    def warning(self, move: Event) -> str | None:
        return warning(self.view, move, self.scene.legal)

    def prompt(self) -> tuple[Line, Line]:
        if self.is_browsing:
            tabs = buttons(map(str.capitalize, _TABS), self._tab.capitalize())
            return tabs, [("Tab goes on to the next; Enter goes back to the game.", "muted")]
        assert self.chooser
        assert self.scene.seat
        question = (self.chooser.question(), "bold")
        named = [inks.name(self.scene.seat, "bold"), (" · ", "muted"), question]
        return inks.first_fit(_LINE, named, [question]), self.chooser.detail()

    def draw(self, canvas: Canvas) -> None:
        spare = canvas.height - _LARGE_MAP - _BOARDS
        roomy = canvas.width >= _ROOMY_WIDTH and spare > 0
        held = hand.height_within(spare if roomy else 0)
        if me := self.view.me:
            hand.draw_hand(canvas.area(0, canvas.height - held), me)
        body = canvas.area(0, 0, height=canvas.height - held)
        if self._tab in ("boards", "cards", "news"):
            self._draw_reference(body)
            return
        # The boards' headings take the place of the rule beneath the map, and of its scores.
        foot = body.height - (_BOARDS + (spare > held) if roomy else 1)
        panel_width = max(22, min(40, canvas.width - 88))
        main, panel = self.beside_panel(body.area(0, 0, height=foot + 1), panel_width)
        if roomy:
            faction_boards.draw_abreast(body.area(0, foot), self._known)
            self.panel_size = self.panel_size[0], foot
        else:
            self._draw_scores(body.area(0, foot, main.width))
        self._draw_map(main)
        self._draw_panel(panel, roomy=roomy)

    def _draw_map(self, area: Canvas) -> None:
        plan = plan_for(self._known.map.name, area.width, area.height)
        area, self._spots = area.middle(*plan.size), plan.spots
        intended = self.chooser and self.chooser.battle
        fight = battle.odds(self._known, intended) if intended else self._battle
        draw_map(area, plan, self._known, self._marks())
        if fight and not self.is_browsing:
            _, top = plan.corner(fight.clearing)
            battle.draw_panel(area, fight, range(top, top + plan.box[1]))

    def _draw_reference(self, body: Canvas) -> None:
        page = body.area(0, 0, height=body.height - 1)
        body.rule(body.height - 1)
        if self._tab == "boards":
            self._last_row = faction_boards.draw_stacked(page, self._known, self._row)
        elif self._tab == "news":
            self._draw_news(page.middle(100, page.height))
        else:
            listed = cards.entries(self._known, self.scene.seat)
            self._last_row = len(listed) - 1
            cards.draw_page(page, self._known, listed, self._row)
        if self._tab != "cards" and (below := self._last_row - self._row) > 0:
            body.right(body.height - 1, (f" ↓ {below} more", "teal"))

    def _draw_news(self, page: Canvas) -> None:
        rows = log_page(self._missed()[::-1], page.width - 1, self.names)
        self._last_row = max(0, len(rows) - page.height + 1)
        self._row = min(self._row, self._last_row)
        page.rule(0, "Since your last turn")
        page.lines(1, rows[self._row : self._row + page.height - 1])

    def _draw_scores(self, row: Canvas) -> None:
        """In turn order, on the rule beneath the map."""
        known, x = self._known, 0
        for seat in known.order:
            turn = "▸" if seat == known.current and not known.outcome else " "
            score = (f" {inks.standing(known.players[seat])} ", "bold")
            x = row.put(x, 0, turn, inks.name(seat), score)

    def _draw_panel(self, panel: Canvas, *, roomy: bool) -> None:
        known, chooser, me, y = self._known, self.chooser, self.view.me, 0
        if self._tab == "clearings":
            self._draw_place(panel, 0, self._looker.cursor)
            return
        steps, status = checklist_rows(known, panel.width), []
        if chooser and me and not roomy and known.phase != "setup":
            status = status_rows(known, me, panel.width)
            if len(steps) == 1 and len(chooser.rows) + len(status) + 4 > panel.height:
                steps = []  # the heading says as much as a checklist of one
        if steps:
            panel.rule(0, f"{known.current.capitalize()} {known.phase.capitalize()}")
            y = panel.lines(1, steps)
        if chooser:
            if y:
                panel.rule(y)
                y += 1
            if chooser.on_map:
                y = self._draw_place(panel, y, places(chooser.picker.pointed)[-1])
            else:
                y += chooser.draw_list(panel.area(0, y))
            if status and y < panel.height - 1:
                panel.rule(y)
                y = panel.lines(y + 1, status)
        draw_log(panel.area(0, y), self, "w: what you missed" if self._is_new_turn else "Log")

    def _draw_place(self, panel: Canvas, y: int, place: Place) -> int:
        """Always as tall, so that the cursor does not jog what is beneath.

        At 80 columns the indent keeps it within one pane, which sends fewer bytes for each key.
        """
        area = panel.area(2, 0)
        rows = (it for line in spelt_out(self._known, place) for it in wrapped(line, area.width, 2))
        return max(y + 7, area.lines(y, rows))

    def _battle_to_show(self, previous: Self | None) -> battle.Panel | None:
        """One that is under way, or whose result the person at the keyboard has yet to read."""
        scene, shown = self.scene, previous._battle if previous else None
        outlasts_turn = self._is_watching or bool(shown and scene.awaited)
        if self._known.battle or news.ends_in_battle(scene.news, past_turns=outlasts_turn):
            return battle.record(self._known, scene.story())
        return shown if self._is_watching and not self._changed else None

    def _marks(self) -> Marks:
        changed = self._changed
        if self._tab == "clearings":
            return Marks(self._looker.cursor, changed=changed)
        fought = [self._battle.clearing] if self._battle else []
        if self._is_watching:
            lit, trail = news.last_stir(self.scene.news)
            return Marks(changed=changed, lit=fought or lit, trail=trail)
        if self.chooser is None:
            return Marks(changed=changed, lit=fought)
        picker = self.chooser.picker
        trail = places(picker.pointed)
        cursor = trail[-1] if self.chooser.on_map else None
        return Marks(cursor, places(picker.chosen), places(picker.options), changed, fought, trail)

    def _missed(self) -> list[Effect]:
        """All since the reader's last turn, latest first."""
        turns = news.since_last_turn(self.scene.story(), self._reader)
        return list(news.condensed(turns))
