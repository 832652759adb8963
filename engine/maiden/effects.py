"""What happens in a game. All of it is public."""

from engine.effects import Effect
from engine.maiden.patterns import Hours, Pattern
from engine.maiden.ring import Object
from engine.words import listing


class Dawned(Effect, frozen=True):
    day: int
    blocked: Object
    heading = True

    def sentence(self) -> str:
        return f"Day {self.day}: {self.blocked.capitalize()} is blocked"


class Swapped(Effect, frozen=True):
    object: Object
    hours: Hours

    def sentence(self) -> str:
        return f"{self.object.capitalize()} swaps {listing(self.hours)}."


class NightFell(Effect, frozen=True):
    def sentence(self) -> str:
        return "Night falls."


class Slept(Effect, frozen=True):
    def sentence(self) -> str:
        return "The Maiden walks on."


class Advanced(Effect, frozen=True):
    pattern: Pattern
    hours: Hours
    dormant: Hours

    def sentence(self) -> str:
        return f"{self.pattern.capitalize()}: {self.result()}."

    def result(self) -> str:
        rotated = [hour for hour in self.hours if hour not in self.dormant]
        parts = []
        if rotated:
            parts.append(f"{listing(rotated)} {'rotate' if rotated[1:] else 'rotates'}")
        if self.dormant:
            parts.append(f"{listing(self.dormant)} {'go' if self.dormant[1:] else 'goes'} dormant")
        return "; ".join(parts)
