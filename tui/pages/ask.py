"""A question answered by typing, in place of the prompt."""

from collections.abc import Callable

from engine.game import Refusal
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Field, Hints, Page


class AskPage(Page):
    floats = True

    def __init__(
        self, under: Page, question: str, advice: str, use: Callable[[str], None], old: str = ""
    ) -> None:
        """`old` is there to be edited. Only then is an empty answer an answer."""
        super().__init__(under.shell, under.presenter)
        self._question, self._advice, self._use = question, advice, use
        self._field, self._is_edit = Field(old), bool(old)

    @property
    def takes_text(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        y, blank = canvas.height - 2, " " * canvas.width
        typed = self._field.spans(canvas.width - len(self._question) - 1)
        canvas.put(0, y, (self._question, "bold"), " ", *typed, blank)
        canvas.put(0, y + 1, (self._advice, "muted"), blank)

    def press(self, key: Key) -> None:
        if self._field.press(key) or key.command not in ("select", "back"):
            return
        self.shell.pop()
        if key.command == "select" and (self._is_edit or self._field.text.strip()):
            try:
                self._use(self._field.text)
            except Refusal:
                self.shell.push(self)  # keep what was typed, to be corrected
                raise

    def hints(self) -> Hints:
        return [("enter", "ok"), ("esc", "cancel")]
