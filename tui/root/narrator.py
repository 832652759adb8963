"""Root's play in words."""

from engine.root.model.actions import Action
from engine.root.model.view import View
from engine.root.notation import spell
from tui.narrator import Narrator


class RootNarrator(Narrator[View]):
    def question(self, view: View) -> str:
        return view.prompt or ""

    def move(self, view: View, move: Action) -> str:
        return spell(move)

    def warning(self, view: View, move: Action) -> str | None:
        return view.warning(move)

    def alerts(self, view: View) -> list[str]:
        me = view.me
        return list(view.known.faction(me).alerts(view.known, me)) if me else []
