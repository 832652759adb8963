"""Root's play in words."""

from collections.abc import Iterable, Iterator, Sequence

from engine.effects import Effect, News
from engine.game import Seat
from engine.root import news, notation
from engine.root.model.actions import DONE, Action
from engine.root.model.view import View
from engine.root.rules.menu import Menu
from tui.narrator import Narrator


class RootNarrator(Narrator[View]):
    def news(self, story: Iterable[Effect], reader: Seat | None) -> Iterator[News]:
        return news.news(story, reader)

    def summary(self, effects: Sequence[Effect]) -> str:
        return news.summary(effects)

    def question(self, view: View) -> str:
        return view.prompt or ""

    def move(self, view: View, move: Action) -> str:
        if move == DONE and isinstance(view.question, Menu):
            return view.question.ending(view.known, view.known.players[view.question.seat])
        return (view.question and view.question.worded(move)) or notation.in_words(move)

    def warning(self, view: View, move: Action) -> str | None:
        return view.warning(move)

    def alerts(self, view: View) -> list[str]:
        me = view.me
        return list(view.known.faction(me).alerts(view.known, me)) if me else []
