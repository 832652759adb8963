"""Their table in a position file. See docs/root-positions.md."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Final

from msgspec import Meta

from engine.game import Refusal
from engine.root.factions.knaves.board import ACCLAIM, ACTIONS, SKUNKS, Knaves, Party
from engine.root.factions.knaves.captains import BAND_SIZE, CAPTAINS, Captain
from engine.root.factions.knaves.turn import appoint
from engine.root.model.cards import ITEMS, including, without
from engine.root.model.effects import Place
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.position_spec import (
    Clearing,
    Count,
    PositionSpec,
    check_spread_out,
    draw_warriors,
    keyed,
    read_forest,
    take_items,
    within,
)
from engine.words import one_of

FALLEN: Final = "fallen"


class Spec(PositionSpec, frozen=True):
    captains: Mapping[str, Clearing | str] | None = None
    acting: str | None = None
    actions_left: Annotated[int, Meta(ge=0, le=ACTIONS)] = ACTIONS
    retired: tuple[str, ...] = ()
    forests: Mapping[str, Count] = {}
    prisoners: Mapping[str, str] = {}
    gained: tuple[str, ...] = ()
    face_down: tuple[str, ...] = ()

    @classmethod
    def keys_for(cls, state: State, me: Knaves) -> dict[str, Any]:
        brought = Counter(item for captain in me.posts for item in CAPTAINS[captain])
        return super().keys_for(state, me) | {
            "captains": {captain: post or FALLEN for captain, post in me.posts.items()},
            "retired": me.retired,
            "forests": me.lurking,
            "prisoners": me.prisons,
            "gained": sorted((Counter(me.stash + me.face_down) - brought).elements()),
            "face_down": me.face_down,
        }

    def lay_out(self, state: State, me: Knaves) -> None:
        super().lay_out(state, me)
        with within("captains:"):
            self._post_captains(state, me)
        with within("retired:"):
            me.retired = tuple(dict.fromkeys(_own(me, name) for name in self.retired))
        with within("acting:"):
            self._ready(state, me)
        with within("forests:"):
            for forest, count in keyed(self.forests, lambda it: read_forest(state, it)).items():
                if count > me.supply:
                    raise Refusal(f"With the rest, that makes over {SKUNKS} Skunks (N1).")
                me.shift(state, Party(skunks=count), OFF_MAP, forest)
        with within("gained:"):
            me.stash = including(me.stash, *take_items(state, self.gained))
        with within("face_down:"):
            for item in (one_of(name, ITEMS, "an item") for name in self.face_down):
                if item not in me.stash:
                    raise Refusal(f"The Stash has no more of '{item}'. See 'gained' (N3).")
                me.stash, me.face_down = without(me.stash, item), including(me.face_down, item)

    def link(self, state: State, me: Knaves) -> None:
        with within("prisoners:"):
            enemies = [it.seat for it in state.others(me)]
            for forest, name in keyed(self.prisoners, lambda it: read_forest(state, it)).items():
                seat = one_of(name, enemies, "another faction in this position")
                draw_warriors(state.players[seat], 1)
                me.hold(me.prisons | {forest: seat})

    def check(self, state: State, me: Knaves) -> None:
        check_spread_out(state, me, ACCLAIM, "N2")
        if not (me.waiting() or me.acting or (state.current, state.phase) == (me.seat, "evening")):
            raise Refusal("retired: All three turn face up in the Evening of the last (N28).")

    def _post_captains(self, state: State, me: Knaves) -> None:
        unnamed = dict(zip(list(CAPTAINS)[:BAND_SIZE], state.map.forests, strict=False))
        given: Mapping[str, Place] = unnamed if self.captains is None else self.captains
        posts = keyed(given, lambda name: one_of(name, CAPTAINS, "a Captain"))
        if len(posts) != BAND_SIZE:
            raise Refusal(f"Name {BAND_SIZE}, each with a clearing, a forest or '{FALLEN}' (N1).")
        for captain, post in posts.items():
            appoint(me, captain)
            if post != FALLEN:
                place = read_forest(state, post) if isinstance(post, str) else post
                me.shift(state, Party((captain,)), OFF_MAP, place)

    def _ready(self, state: State, me: Knaves) -> None:
        """In their Daylight it is the first who has not retired, unless another is named."""
        if (state.current, state.phase) != (me.seat, "daylight"):
            if self.acting is not None:
                raise Refusal("A Captain can be acting only in their own Daylight (N13).")
        elif waiting := me.waiting():
            me.acting = waiting[0] if self.acting is None else _own(me, self.acting)
            me.actions_left = self.actions_left
            if me.acting in me.retired:
                raise Refusal("That Captain has retired (N25).")


def _own(me: Knaves, name: str) -> Captain:
    return one_of(name, me.posts, "one of these Captains")
