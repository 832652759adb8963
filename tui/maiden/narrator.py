"""The Maiden in the Forest's play in words."""

from collections.abc import Iterable, Iterator, Sequence

from engine.effects import Effect, News
from engine.game import Seat
from engine.maiden import forecast
from engine.maiden.effects import Advanced, NightFell, Slept, Swapped
from engine.maiden.events import Advance, Dusk, Move, Sleep, Swap
from engine.maiden.game import View
from engine.maiden.turn import ending
from engine.words import counted, listing
from tui.narrator import Narrator


class MaidenNarrator(Narrator[View]):
    def news(self, story: Iterable[Effect], reader: Seat | None) -> Iterator[News]:
        return map(_line, story)

    def summary(self, effects: Sequence[Effect]) -> str:
        """Once there is a pattern to tell of, the swaps that led to it are only counted."""
        swaps = [it for it in effects if isinstance(it, Swapped)]
        patterns = [it for it in effects if isinstance(it, Advanced)]
        if patterns:
            played = ", ".join(figure(Advance(it.pattern, it.hours)) for it in patterns)
            steps = counted(sum(len(it.hours) for it in patterns), "step")
            return f"{counted(len(swaps), 'swap')}; " * bool(swaps) + f"{played}: {steps}"
        if any(isinstance(it, Slept) for it in effects):
            return f"{counted(len(swaps), 'swap')}; no pattern" if swaps else "No pattern"
        lines = (_line(it).text.removesuffix(".") for it in swaps or effects if not it.heading)
        return "; ".join(lines)

    def question(self, view: View) -> str:
        if view.phase == "day":
            return "Swap trees with an object, or go on to the night."
        return "Play a pattern, or sleep." if view.phase == "night" else ending(view)

    def move(self, view: View, move: Move) -> str:
        return _in_words(move)

    def warning(self, view: View, move: Move) -> str | None:
        return forecast.warning(view, move)

    def alerts(self, view: View) -> list[str]:
        if doom := forecast.doom(view):
            return [doom]
        if forecast.needs_tonight(view):
            return ["No night to spare: you lose unless more trees take a step tonight."]
        return []


def figure(move: Advance) -> str:
    """A pattern as it is named in a list, such as `Divergence 1-5-9`."""
    return f"{move.pattern.capitalize()} {'-'.join(map(str, move.hours))}"


def _in_words(move: Move) -> str:
    match move:
        case Swap(thing, hours):
            return f"{thing.capitalize()}: swap {listing(hours)}"
        case Advance():
            return figure(move)
    return "Dusk" if isinstance(move, Dusk) else "Sleep"


def _line(effect: Effect) -> News:
    match effect:
        case Swapped(thing, hours):
            return News(_in_words(Swap(thing, hours)))
        case NightFell():
            return News(_in_words(Dusk()))
        case Advanced(pattern, hours, dormant):
            asleep = f": {'all' if dormant == hours else listing(dormant)} dormant" * bool(dormant)
            return News(_in_words(Advance(pattern, hours)) + asleep, (effect.sentence(),))
        case Slept():
            return News(_in_words(Sleep()))
    return News.of(effect)
