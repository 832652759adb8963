"""What a record tells, sooner or later, of things that it does not name.

An unnamed card, quest, plot or ruin item is a *blank*, such as `?12`, which lies in the state like
any other. Each mention narrows what it could be. Since a blank keeps its name as it moves, what is
learnt in a late turn also holds for the earlier ones: a fox that is spent was a fox when drawn.
"""

from collections.abc import Iterable, Sequence

from engine.root.model.cards import HIDDEN


class Clues:
    def __init__(self) -> None:
        self._could_be: dict[str, frozenset[str]] = {}
        self._sets: dict[frozenset[str], frozenset[str]] = {}
        """Equal sets are kept once, as there are many blanks and few kinds of clue."""
        self._shuffles: dict[str, tuple[list[str], list[str]]] = {}
        """For each blank that came of `shuffle`: its fellows, and the things not yet told apart."""

    def blank(self, could_be: Iterable[str]) -> str:
        self._could_be[name := f"{HIDDEN}{len(self._could_be)}"] = self._shared(frozenset(could_be))
        return name

    def _shared(self, things: frozenset[str]) -> frozenset[str]:
        return self._sets.setdefault(things, things)

    def could_be(self, thing: str) -> frozenset[str]:
        return self._could_be.get(thing) or frozenset((thing,))

    def named(self, thing: str) -> str | None:
        """What it is, if that is certain."""
        could_be = self.could_be(thing)
        return min(could_be) if len(could_be) == 1 else None

    def fitting(self, pile: Iterable[str], wanted: frozenset[str]) -> list[str]:
        """Those that are likeliest to be the one wanted, in the order of the pile."""
        fits = [it for it in pile if self.could_be(it) & wanted]
        exact = [it for it in fits if self.could_be(it) == wanted]
        return exact or [it for it in fits if self.could_be(it) <= wanted] or fits

    def narrow(self, thing: str, wanted: frozenset[str]) -> None:
        """A clue that contradicts the earlier ones is ignored."""
        if thing not in self._could_be or not (left := self._could_be[thing] & wanted):
            return
        self._could_be[thing] = self._shared(left)
        if len(left) == 1 and thing in self._shuffles:
            fellows, things = self._shuffles.pop(thing)
            if left <= set(things):
                things.remove(min(left))
            for fellow in fellows:
                if fellow in self._shuffles:
                    self.narrow(fellow, frozenset(things))

    def shuffle(self, known: Sequence[str]) -> list[str]:
        """Blanks for named things, when one of them goes and the record does not say which."""
        things = [min(self.could_be(it)) for it in known]
        blanks = [self.blank(things) for _ in known]
        self._shuffles |= dict.fromkeys(blanks, (blanks, things))
        return blanks
