"""Their table in a position file. See docs/root-positions.md."""

from collections import Counter
from typing import Any

from engine.game import Refusal
from engine.root.factions.hundreds.board import (
    MOB,
    STRONGHOLD,
    TRACK_OF,
    TRACK_SIZE,
    TRACKS,
    Hundreds,
)
from engine.root.factions.hundreds.moods import FIRST_MOOD, MOODS
from engine.root.factions.hundreds.warlord import place_warlord
from engine.root.model.cards import CLEARING_SUITS
from engine.root.model.effects import PLACED
from engine.root.model.state import State
from engine.root.position_spec import Clearing, Stated, check_placeable, check_spread_out, within
from engine.root.ruins_spec import FinderSpec
from engine.words import one_of


class Spec(FinderSpec, frozen=True):
    warlord: Clearing | None = None
    mood: str = FIRST_MOOD
    hoard: tuple[str, ...] = ()
    next_mob_rolls: tuple[str, ...] = ()

    @classmethod
    def keys_for(cls, state: State, me: Hundreds) -> dict[str, Any]:
        own = {
            "warlord": me.warlord,
            "mood": me.mood,
            "hoard": me.hoard,
            "lost_items": Stated(me.destroyed),
        }
        return super().keys_for(state, me) | own

    def lay_out(self, state: State, me: Hundreds) -> None:
        super().lay_out(state, me)
        if self.warlord:
            place_warlord(state, me, self.warlord, PLACED)
        with within("mood:"):
            me.mood = one_of(self.mood, MOODS, "a mood")
        with within("hoard:"):
            self._fill_hoard(me)
        with within("found:"):
            self.mark_found(state, me, me.hoard, "the items of their 'hoard'")
        with within("next_mob_rolls:"):
            faces = (one_of(it, CLEARING_SUITS, "a face of the die") for it in self.next_mob_rolls)
            me.next_mob_rolls = tuple(faces)

    def link(self, state: State, me: Hundreds) -> None:
        with within("hoard:"):
            me.destroyed = self.items_lost()
            self.account_for(state, me, Counter(me.hoard + me.destroyed))
        super().link(state, me)

    def check(self, state: State, me: Hundreds) -> None:
        check_spread_out(state, me, MOB, "H1")
        check_placeable(state, me, STRONGHOLD)

    def _fill_hoard(self, me: Hundreds) -> None:
        me.hoard = tuple(sorted(one_of(it, TRACK_OF, "an item for the Hoard") for it in self.hoard))
        for track in TRACKS:
            if len(me.on_track(track)) > TRACK_SIZE:
                raise Refusal(f"The {track.capitalize()} track holds only {TRACK_SIZE} items (H3).")
