"""Root at the keyboard."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Self

from engine.effects import Effect
from engine.game import Event
from engine.root.effects import Attacked, Struck, TurnBegan
from engine.root.maps import CLEARINGS
from engine.root.view import View
from tui.board import Answer, Board, Explanation, Scene, buttons, draw_log, log_page
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Hints, scrolled
from tui.picker import NumberKeys, Picker, Spot
from tui.root import battle, citing, inks, news, previews, reference, texts
from tui.root.chooser import Chooser, places
from tui.root.choosing import Row
from tui.root.factions import checklist_rows, status_rows
from tui.root.plan import Place
from tui.root.woodland import Marks, draw_map, spelt_out
from tui.text import Line, Span, joined, wrapped

_TABS = ("play", "boards", "cards", "clearings", "news")
_LINE = 80
_BOARDS_HEIGHT = 10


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
        fought = known.battle or any(isinstance(it, Attacked | Struck) for it in self._latest())
        fight = battle.last_battle(scene.story()) if fought else []
        self._battle = battle.record(known, fight) if fight else None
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
        return previews.warning(self.view, move, list(self.scene.legal))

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
        known, me = self._known, self.view.me
        if me:
            canvas.put(0, canvas.height - 1, *reference.hand_line(me.hand, canvas.width))
        body = canvas.area(0, 0, height=canvas.height - 1)
        if self._tab in ("boards", "cards", "news"):
            self._draw_reference(body)
            return
        roomy = canvas.width >= 116 and canvas.height >= 26 + _BOARDS_HEIGHT
        if roomy:
            boards = min(_BOARDS_HEIGHT + 3, canvas.height - 26)
            reference.draw_boards_abreast(body.area(0, body.height - boards), known)
            body = body.area(0, 0, height=body.height - boards)
        main, panel = self.beside_panel(body, max(22, min(40, canvas.width - 88)))
        self._draw_scores(body.area(0, body.height - 1, main.width), roomy=roomy)
        plan = draw_map(main, known, self._marks())
        self._spots = plan.spots
        if (fight := self._fight()) and not self.is_browsing:
            battle.draw_panel(main, fight, low=plan.spots[fight.clearing][1] < plan.size[1] / 2)
        self._draw_panel(panel, roomy=roomy)

    def _draw_reference(self, body: Canvas) -> None:
        page = body.area(0, 0, height=body.height - 1)
        body.rule(body.height - 1)
        if self._tab == "boards":
            self._last_row = reference.draw_boards_stacked(page, self._known, self._row)
        elif self._tab == "news":
            self._draw_news(page.middle(100, page.height))
        else:
            listed = reference.entries(self._known, self.scene.seat)
            self._last_row = len(listed) - 1
            reference.draw_cards(page, self._known, listed, self._row)

    def _draw_news(self, page: Canvas) -> None:
        rows = log_page(self._missed()[::-1], page.width - 1, self.names)
        self._last_row = max(0, len(rows) - page.height + 1)
        self._row = min(self._row, self._last_row)
        page.rule(0, "Since your last turn")
        page.lines(1, rows[self._row : self._row + page.height - 1])
        if self._row < self._last_row:
            page.right(0, (f" ↓ {self._last_row - self._row} more", "teal"))

    def _draw_scores(self, row: Canvas, *, roomy: bool) -> None:
        """In turn order, on the rule beneath the map."""
        known = self._known
        parts: list[list[Span]] = []
        for seat in known.order:
            turn = "▸" if seat == known.current and not known.outcome else " "
            parts.append(
                [turn, inks.name(seat), (f" {reference.standing(known.players[seat])} ", "bold")]
            )
        row.put(0, 0, *joined(("─" * roomy, "faint"), parts))

    def _draw_panel(self, panel: Canvas, *, roomy: bool) -> None:
        known, chooser, me, y = self._known, self.chooser, self.view.me, 0
        if self._tab == "clearings":
            self._draw_place(panel, 0, self._looker.cursor)
            return
        if steps := checklist_rows(known, panel.width):
            panel.rule(0, f"{known.current.capitalize()} {known.phase.capitalize()}")
            y = panel.lines(1, steps)
        if chooser and me:
            if y:
                panel.rule(y)
                y += 1
            if chooser.on_map:
                y = self._draw_place(panel, y, places([chooser.picker.cursor])[0])
            else:
                y += chooser.draw_list(panel.area(0, y))
            status = [] if roomy or known.phase == "setup" else status_rows(known, me, panel.width)
            if status and y < panel.height - 1:
                panel.rule(y)
                y = panel.lines(y + 1, status)
        draw_log(panel.area(0, y), self, "w: what you missed" if self._is_new_turn else "Log")

    def _draw_place(self, panel: Canvas, y: int, place: Place) -> int:
        """Always as tall, so that the cursor does not jog what is beneath."""
        rows = [
            row for line in spelt_out(self._known, place) for row in wrapped(line, panel.width, 2)
        ]
        return max(y + 7, panel.lines(y, rows))

    def _fight(self) -> battle.Panel | None:
        if self.chooser and self.scene.seat and (attack := self.chooser.attack):
            return battle.odds(self._known, self.scene.seat, attack.seat, attack.clearing)
        return self._battle

    def _marks(self) -> Marks:
        if self._tab == "clearings":
            return Marks(self._looker.cursor, changed=self._changed)
        fighting = [self._known.battle.clearing] if self._known.battle else []
        if self.chooser is None:
            return Marks(picked=fighting, changed=self._changed)
        picker = self.chooser.picker
        if self.chooser.on_map:
            cursor = places([picker.cursor])[0]
            return Marks(cursor, places(picker.chosen), places(picker.options), self._changed)
        return Marks(picked=places(picker.chosen) + fighting, changed=self._changed)

    def _latest(self) -> Iterator[Effect]:
        """The news since the turn last passed, latest first."""
        return takewhile(
            lambda effect: not isinstance(effect, TurnBegan), reversed(self.scene.news)
        )

    def _missed(self) -> list[Effect]:
        """All since the reader's last turn, latest first."""
        turns = news.since_last_turn(self.scene.story(), self._reader)
        return list(news.condensed(turns))
