"""Their table in a position file. See docs/root-positions.md."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec import Meta

from engine.game import Refusal
from engine.root.factions.riverfolk.board import (
    OPENING_PRICE,
    POST,
    POSTS_A_SUIT,
    PRICES,
    SERVICES,
    Riverfolk,
)
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, check_spread_out, keyed, within
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    prices: Mapping[str, Annotated[int, Meta(ge=PRICES[0], le=PRICES[-1])]] = {}
    posts_lost: tuple[str, ...] = ()

    @classmethod
    def keys_for(cls, state: State, me: Riverfolk) -> dict[str, Any]:
        prices = dict(zip(SERVICES, me.prices, strict=True))
        return super().keys_for(state, me) | {"prices": prices, "posts_lost": me.posts_lost}

    def lay_out(self, state: State, me: Riverfolk) -> None:
        for box in ("payments", "funds", "committed"):
            with within(f"{box}:"):
                _check_owners(state, getattr(self, box))
        super().lay_out(state, me)
        with within("prices:"):
            given = keyed(self.prices, lambda name: one_of(name, SERVICES, "a service"))
            me.prices = tuple(given.get(service, OPENING_PRICE) for service in SERVICES)
        with within("posts_lost:"):
            suits = (one_of(suit, POST, "a clearing's suit") for suit in self.posts_lost)
            me.posts_lost = tuple(sorted(suits))
            if any(me.left(post) < 0 for post in POST.values()):
                raise Refusal(f"With those on the map, a suit has over {POSTS_A_SUIT} (O1).")

    def check(self, state: State, me: Riverfolk) -> None:
        for post in POST.values():
            check_spread_out(state, me, post, "O27")


def _check_owners(state: State, names: Iterable[str]) -> None:
    for name in names:
        owner = state.players[one_of(name, state.players, "a faction in this position")]
        if not owner.warrior_count:
            raise Refusal(f"The {owner.title} has no warriors, and pays in the Riverfolk's (O13).")
