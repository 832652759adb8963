"""Their table in a position file. See docs/root-positions.md."""

from typing import Any

from engine.game import Refusal
from engine.root.factions.alliance.board import BASELESS_SUPPORTERS, Alliance
from engine.root.model.cards import CLEARING_SUITS, Suit
from engine.root.model.state import State
from engine.root.position_spec import (
    Misplaced,
    PositionSpec,
    check_placeable,
    check_spread_out,
    check_suit,
    within,
)
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    base_suits: tuple[str, ...] = ()
    """The printed suit of each of `base`, where a clearing's own suit does not tell it."""

    @classmethod
    def keys_for(cls, state: State, me: Alliance) -> dict[str, Any]:
        suits = [suit for _, suit in me.bases(state)] if me.noted_bases else ()
        return super().keys_for(state, me) | {"base_suits": tuple(suits)}

    def check(self, state: State, me: Alliance) -> None:
        check_spread_out(state, me, "sympathy", "A4")
        sites = me.sites["base"]
        if self.base_suits:
            check_placeable(state, me, "base")
        else:
            check_spread_out(state, me, "base", "A11")
        if not sites and len(me.supporters) > BASELESS_SUPPORTERS:
            raise Refusal(f"supporters: With no base, {BASELESS_SUPPORTERS} is the limit (A8).")
        if not (sites[1:] or self.base_suits):
            return
        if not state.suits:
            raise Refusal("base: With more than one, the map's 'suits' must be given.")
        with within("base_suits:"):
            bases = self._named_bases(state) if self.base_suits else me.bases(state)
        for index, (site, suit) in enumerate(bases):
            if any(suit == other for _, other in bases[:index]):
                raise Misplaced("base", site, "There is only one of each suit (A1).")
        me.note_bases(state, bases)

    def _named_bases(self, state: State) -> list[tuple[int, Suit]]:
        given = getattr(self, "base")  # noqa: B009
        sites = (given,) if isinstance(given, int) else given
        if len(sites) != len(self.base_suits):
            raise Refusal("Give one suit for each clearing of 'base', in the same order.")
        suits = [one_of(it, CLEARING_SUITS, "a base's suit") for it in self.base_suits]
        bases = list(zip(sites, suits, strict=True))
        for site, suit in bases:
            check_suit(state, site, suit)
        return bases
