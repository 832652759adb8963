"""What the prompt says while a hint is being thought about, shown or played out."""

from textual.content import Content

from engine.game import Step
from engine.session.coach import Coach
from tui.widgets.board import AnyBoard
from tui.widgets.text import first_fit, line

_HINT_KEYS = ("  Enter plays it; {hint} plays the plan out.", "  Enter plays it; {hint} plays on.")


def coached(
    coach: Coach, board: AnyBoard, question: Content, preview: Content
) -> tuple[Content, Content]:
    """The board's own two rows, unless the coach has something to say."""
    if coach.is_playing_out:
        words = "Playing the plan out. Any key stops it."
    elif advice := coach.advice:
        return _hint(board, advice[0])
    elif coach.is_thinking:
        words = "Thinking…"
    elif coach.origin:
        words = "That was the plan. Backspace goes back to where it began."
    else:
        return question, preview
    return question, line((words, "$teal"))


def _hint(board: AnyBoard, step: Step) -> tuple[Content, Content]:
    """It names the move under the cursor, which for a march is the first move and not the march."""
    move = board.move_words((board.picker and board.picker.move) or step.move)
    hint = line(("Hint ", "bold $teal"), (f"{move}.", "bold"))
    offers = (line(hint, (board.app.profile.keymap.fill(it), "$muted")) for it in _HINT_KEYS)
    return first_fit(board.app.size.width, *offers, hint), line((step.reason, "$teal"))
