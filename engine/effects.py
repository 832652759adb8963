"""What an event did. Logs, marks on the board and exports are all read from effects."""

from collections.abc import Iterable

from msgspec import Struct


class Effect(Struct, frozen=True):
    """Something that happened, public unless wrapped in a `Secret`."""

    heading = False
    """Whether the log starts a new passage here, as it does for a new turn."""

    def sentence(self) -> str:
        raise NotImplementedError

    def uncovers(self, mover: str) -> bool:
        """Whether it is public and yet shows the seat that moved something that was hidden."""
        return False


class Announced(Effect, frozen=True, gc=False):
    """Something that no board or export needs the details of."""

    text: str

    def sentence(self) -> str:
        return self.text


class News(Effect, frozen=True):
    """One line of the log, made from the effects of one action."""

    text: str
    detail: tuple[str, ...] = ()
    """The whole of it, a sentence for each effect. A heading may have its turn's summary."""
    heading: bool = False
    is_loss: bool = False
    """Whether it tells of something that a rival took from the reader."""

    @classmethod
    def of(cls, effect: Effect) -> "News":
        return cls(effect.sentence(), heading=effect.heading)

    def sentence(self) -> str:
        return self.text


class Secret(Effect, frozen=True):
    """An effect that only `seats` see in `full`. Everybody else sees `public`, if anything."""

    seats: tuple[str, ...]
    full: Effect
    public: Effect | None = None

    def uncovers(self, mover: str) -> bool:
        return self.public is not None and self.public.uncovers(mover)


def seen_by(seat: str | None, effects: Iterable[Effect]) -> list[Effect]:
    """The effects as one seat may know them, or with None as everybody may."""
    seen = []
    for effect in effects:
        if not isinstance(effect, Secret):
            seen.append(effect)
        elif seat in effect.seats:
            seen.append(effect.full)
        elif effect.public is not None:
            seen.append(effect.public)
    return seen
