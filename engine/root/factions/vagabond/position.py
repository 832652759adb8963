"""His table in a position file. See docs/root-positions.md."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.game import Refusal, Seat
from engine.root.factions.vagabond.board import STANDINGS, Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS, Scoundrel, character_of
from engine.root.factions.vagabond.moves import STARTED
from engine.root.factions.vagabond.quests import OPEN_QUESTS, QUESTS, PostQuests
from engine.root.factions.vagabond.tiles import TILES, item_of
from engine.root.factions.vagabond.turn import read_place
from engine.root.model.cards import ITEMS, Item, without
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.position_spec import Clearing, Stated, keyed, within
from engine.root.ruins_spec import FinderSpec
from engine.words import listing, one_of, quoted

_ANOTHER = "another faction in this game"
_TILE_NAMES = {tile: tile for tile in TILES} | {
    f"{item}-damaged-exhausted": f"{item}-exhausted-damaged" for item in ITEMS
}


class Spec(FinderSpec, frozen=True):
    character: str | None = None
    place: Clearing | str | None = None
    items: tuple[str, ...] | None = None
    relationships: Mapping[str, str] = {}
    completed: tuple[str, ...] = ()
    coalition: str | None = None
    scorched: Clearing | None = None
    quests: tuple[str, ...] = ()
    """Shared, and so given in the first Vagabond's table."""

    @classmethod
    def keys_for(cls, state: State, me: Vagabond) -> dict[str, Any]:
        lost = without(me.dropped, "torch") if me.scorched else me.dropped
        return super().keys_for(state, me) | {
            "character": me.character,
            "place": me.place,
            "items": Stated(me.pack),
            "lost_items": Stated(lost),
            "relationships": {seat: STANDINGS[it] for seat, it in me.standings.items()},
            "completed": me.completed,
            "coalition": me.dominance and me.partner,
            "scorched": me.scorched,
            "quests": state.quests if me is vagabonds(state)[0] else (),
        }

    def lay_out(self, state: State, me: Vagabond) -> None:
        super().lay_out(state, me)
        if me is vagabonds(state)[0]:
            with within("quests:"):
                self._post_quests(state)
        elif self.quests:
            raise Refusal("'quests' serve both: give them under [vagabond].")
        with within("character:"):
            me.character = self._character(state)
        with within("place:"):
            me.go(state, self._place(state), STARTED)
        with within("scorched:"):
            self._scorch(me)
        with within("items:"):
            self._fill_pack(me)
        with within("found:"):
            self.mark_found(state, me, map(item_of, me.pack), "his 'items'")
        with within("completed:"):
            me.completed = tuple(one_of(quest, QUESTS, "a quest") for quest in self.completed)
        with within("relationships:"):
            standings = {name: standing for standing, name in STANDINGS.items()}
            named = keyed(self.relationships, lambda it: _army(state, me, it))
            me.standings = {
                seat: standings[one_of(name, standings, "a relationship")]
                for seat, name in named.items()
            }

    def link(self, state: State, me: Vagabond) -> None:
        with within("items:"):
            had = Counter(map(item_of, me.pack)) + Counter(self.items_lost())
            gains = had - Counter(_starting_items(me))
            me.dropped += self.items_lost()
            self.account_for(state, me, gains)
        super().link(state, me)
        if me is vagabonds(state)[-1]:
            state.then(PostQuests(me.seat))
        with within("coalition:"):
            if (self.coalition is None) != (me.dominance is None):
                raise Refusal("Give both this and 'dominance', or neither (C61).")
            if self.coalition is not None:
                self._join(state, me, self.coalition)

    def check(self, state: State, me: Vagabond) -> None:
        named = [*state.quests, *(quest for it in vagabonds(state) for quest in it.completed)]
        for quest, count in Counter(named).items():
            if count > 1:
                raise Refusal(f"quests: {QUESTS[quest].title} is named twice (V2).")
        with within("scorched:"):
            check_scorched(state, me)

    def _post_quests(self, state: State) -> None:
        state.quests = tuple(one_of(quest, QUESTS, "a quest") for quest in self.quests)
        if len(state.quests) > OPEN_QUESTS:
            raise Refusal(f"At most {OPEN_QUESTS} are open (V2).")

    def _character(self, state: State) -> str:
        free = [it for it in CHARACTERS if it not in [each.character for each in vagabonds(state)]]
        if self.character is None:
            return free[0]
        if (name := one_of(self.character, CHARACTERS, "a character")) not in free:
            raise Refusal(f"The other Vagabond is the {name}: give each his own (VX13).")
        return name

    def _place(self, state: State) -> int | str:
        """A forest is named by the clearings around it, in any order."""
        forests = state.map.forests
        if self.place is None:
            return next(iter(forests))
        parts = re.split(r"[\s,_-]+", str(self.place).strip())
        place = "_".join(sorted(parts, key=lambda part: (len(part), part)))
        if place not in (*forests, *map(str, state.map.clearings)):
            fault = f"{quoted(str(self.place))} is neither a clearing nor a forest"
            raise Refusal(f"{fault}. The forests are {listing(forests)}.")
        return read_place(place)

    def _fill_pack(self, me: Vagabond) -> None:
        tiles = _starting_items(me) if self.items is None else self.items
        me.pack = tuple(sorted(_TILE_NAMES[one_of(it, _TILE_NAMES, "an item")] for it in tiles))
        if me.scorched and "torch" in map(item_of, me.pack):
            raise Refusal(f"His torch lies in {me.scorched}, which he scorched (VX9).")

    def _scorch(self, me: Vagabond) -> None:
        if self.scorched is None:
            return
        if not isinstance(character_of(me), Scoundrel):
            raise Refusal("Only the Scoundrel scorches a clearing (VX9).")
        me.scorched, me.dropped = self.scorched, ("torch",)

    def _join(self, state: State, me: Vagabond, name: str) -> None:
        if len(state.players) < 4:
            raise Refusal("It takes four or more players (C61).")
        partner = state.players[one_of(name, [it.seat for it in state.others(me)], _ANOTHER)]
        if me.seat in partner.partners or (partner.partners and me.relates_to(partner)):
            raise Refusal(f"The {partner.title} cannot be joined: they are in one already (C62).")
        me.partners, partner.partners = (*me.partners, partner.seat), (me.seat, *partner.partners)


def _army(state: State, me: Vagabond, name: str) -> Seat:
    seat = one_of(name, [it.seat for it in state.others(me)], _ANOTHER)
    if not me.relates_to(state.players[seat]):
        raise Refusal("Two Vagabonds have none with each other (VX18).")
    return seat


def _starting_items(me: Vagabond) -> list[Item]:
    return [item for item in character_of(me).items if item not in me.dropped]


def check_scorched(state: State, me: Vagabond) -> None:
    """Only pawns, figures and a partner's pieces outlast the fire, and nothing enters since."""
    if not me.scorched:
        return
    for rule in state.rules.bars_placing:
        if rule.seat != me.seat and has(rule.bars_placing(state, me), me.scorched):
            raise Refusal(f"His torch cannot be in {me.scorched} (VX23). {rule.ban}")
    for enemy in filter(me.relates_to, state.enemies(me)):
        if has(enemy.plain_troops() | enemy.holdings, me.scorched):
            raise Refusal(f"No piece of the {enemy.title} can be left in {me.scorched} (VX9).")
