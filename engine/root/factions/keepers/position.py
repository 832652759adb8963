"""Their table in a position file. See docs/root-positions.md."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from engine.game import Refusal
from engine.root.factions.keepers.board import DUTIES, RETAINER, RETINUE_LIMIT, Keepers
from engine.root.factions.keepers.pieces import (
    FACE_UP,
    RELICS,
    SIDES,
    TYPES,
    VALUES,
    Relic,
    relic_title,
    type_of,
    waystation,
)
from engine.root.factions.keepers.setup import DealRelics
from engine.root.model.state import State
from engine.root.position_spec import (
    PositionSpec,
    Stated,
    check_placeable,
    deal,
    keyed,
    read_forest,
    within,
)
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    retinue: Mapping[str, tuple[str, ...]] | None = None
    forests: Mapping[str, tuple[str, ...]] | None = None
    recovered: tuple[str, ...] = ()
    next_relics: tuple[str, ...] = ()

    @classmethod
    def keys_for(cls, state: State, me: Keepers) -> dict[str, Any]:
        forests = {it: me.in_forest(it) for it in state.map.forests if me.in_forest(it)}
        return super().keys_for(state, me) | {
            "retinue": {duty: me.column(duty) for duty in DUTIES},
            "forests": Stated(forests),
            "recovered": me.recovered,
        }

    def lay_out(self, state: State, me: Keepers) -> None:
        super().lay_out(state, me)
        with within("retinue:"):
            self._fill_retinue(state, me)
        with within("forests:"):
            forests = keyed(self.forests or {}, lambda name: read_forest(state, name))
            lying = ((it, relic) for it, names in forests.items() for relic in _read(names, *TYPES))
            me.forests = tuple(sorted(lying))
        with within("recovered:"):
            me.recovered = _read(self.recovered)
        _count_relics(me)
        with within("next_relics:"):
            me.next_relics = _read(self.next_relics)
            for relic in Counter(me.next_relics) - Counter(me.unseen):
                raise Refusal(f"No face-down relic is left to be a {relic_title(relic)} (K2).")
        if self.forests is None:
            state.then(DealRelics(me.seat))

    def check(self, state: State, me: Keepers) -> None:
        for piece, (face, back) in SIDES.items():
            if me.sites[piece] and me.sites[other := waystation(back, face)]:
                raise Refusal(f"{piece}: It is the other side of {other}, so name only one (K3).")
            check_placeable(state, me, piece)

    def _fill_retinue(self, state: State, me: Keepers) -> None:
        given = dict.fromkeys(DUTIES, (RETAINER,)) if self.retinue is None else self.retinue
        for duty, names in keyed(given, lambda name: one_of(name, DUTIES, "a column")).items():
            cards = deal(state, (name for name in names if name.lower() != RETAINER))
            me.set_column(duty, cards + (RETAINER,) * (len(names) - len(cards)))
        if len(me.retainers) > len(DUTIES):
            raise Refusal(f"There are only {len(DUTIES)} Faithful Retainers (K5).")
        if me.retinue_size() > RETINUE_LIMIT:
            raise Refusal(f"It holds {RETINUE_LIMIT} cards at most (K4).")


def _read(names: Iterable[str], *face_down: Relic) -> tuple[Relic, ...]:
    what = "a relic" if face_down else "a relic with its value"
    return tuple(one_of(name, (*face_down, *FACE_UP), what) for name in names)


def _count_relics(me: Keepers) -> None:
    """Works out which are still unseen."""
    named = Counter(relic for _, relic in me.forests) + Counter(me.recovered)
    named.update({relic: len(me.sites[relic]) for relic in FACE_UP})
    for relic in FACE_UP:
        if named[relic] > (most := RELICS.count(relic)):
            raise Refusal(f"The relic '{relic}' is used too often: the box has {most} (K2).")
    for kind, count in Counter(map(type_of, named.elements())).items():
        if count > len(VALUES):
            raise Refusal(f"That makes {count} {kind} relics, and the box has {len(VALUES)} (K2).")
    me.unseen = tuple((Counter(RELICS) - named).elements())
