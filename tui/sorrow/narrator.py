"""One for Sorrow's play in words."""

from collections.abc import Iterable, Iterator, Sequence

from engine.effects import Effect, News
from engine.game import Seat
from engine.sorrow import forecast
from engine.sorrow.effects import Acted, CooledDown, Cursed, Defeat, Flew, Revealed, TurnOpened
from engine.sorrow.events import Move
from engine.sorrow.preview import as_state
from engine.sorrow.turn import ENDINGS, ending, fly_numbers, in_words
from engine.sorrow.view import View
from engine.words import listing
from tui.narrator import Narrator


class SorrowNarrator(Narrator[View]):
    def news(self, story: Iterable[Effect], reader: Seat | None) -> Iterator[News]:
        return (_line(*action) for action in _actions(story))

    def summary(self, effects: Sequence[Effect]) -> str:
        """How a turn opens is left out, unless nothing else happened."""
        actions = [it for it in _actions(effects[::-1]) if not it[0].heading][::-1]
        weighty = [it for it in actions if not isinstance(it[0], Revealed | CooledDown)]
        return "; ".join(_line(*it).text.removesuffix(".") for it in weighty or actions)

    def question(self, view: View) -> str:
        state, top = as_state(view), view.cards.mention(view.deck[0])
        if view.phase in ENDINGS:
            return ending(state)
        if view.phase == "ability":
            return f"{top} may act. Use it, or skip?"
        reorder = f" {top} may reorder them." * view.may_reorder
        return f"How many cards fly: {listing(fly_numbers(state), 'or')}?{reorder}"

    def move(self, view: View, move: Move) -> str:
        return in_words(as_state(view), move)

    def warning(self, view: View, move: Move) -> str | None:
        return forecast.warning(view, move)

    def alerts(self, view: View) -> list[str]:
        if doom := forecast.doom(view):
            return [doom]
        if forecast.is_forest_gone(view):
            return ["No living Tree is left, so the next curse loses the game."]
        return []


def _actions(story: Iterable[Effect]) -> Iterator[tuple[Effect, ...]]:
    """Each move with the curse or the card that it brought, and all else singly. Latest first."""
    sequel: tuple[Effect, ...] = ()
    for effect in story:
        if not effect.sentence():
            continue
        if isinstance(effect, Acted | Flew):
            yield effect, *sequel
            sequel = ()
            continue
        if sequel:
            yield sequel
        sequel = (effect,) if isinstance(effect, Cursed | Revealed) else ()
        if not sequel:
            yield (effect,)
    if sequel:
        yield sequel


def _line(first: Effect, sequel: Effect | None = None) -> News:
    is_loss = isinstance(sequel or first, Cursed | Defeat)
    text = first.sentence()
    if isinstance(first, Acted | Flew):
        text = first.words
    elif isinstance(first, TurnOpened | Revealed | CooledDown | Cursed):
        text = text.removesuffix(".")
    if isinstance(sequel, Cursed):
        text += f", and {sequel.by} {sequel.deed}"
    elif isinstance(sequel, Revealed):
        text += f", and it is {sequel.magpie}"
    says_more = sequel or isinstance(first, Flew)
    detail = tuple(it.sentence() for it in (first, sequel) if it and says_more)
    return News(text, detail, first.heading, is_loss)
