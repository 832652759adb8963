"""The Vagabond's board, and how he bends the shared rules."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import field

from engine.game import Seat
from engine.root.components import HIDDEN, ITEMS, Item, Suit, including, without
from engine.root.factions.vagabond import turn
from engine.root.factions.vagabond.actions import EVENTS, Walk, Wandered
from engine.root.factions.vagabond.daylight import Daylight
from engine.root.factions.vagabond.pack import EXHAUSTED, TILES, DamageTiles, ItemLimit, on_track
from engine.root.factions.vagabond.quests import QUESTS, PostQuests
from engine.root.factions.vagabond.relations import (
    ALLIED,
    HOSTILE,
    INDIFFERENT,
    BringAllies,
    EnlistAlly,
    FormCoalition,
    ShareHits,
    partners,
    set_standing,
)
from engine.root.frames import Frame
from engine.root.hands import DrawAndDiscard
from engine.root.maps import CLEARINGS, MAPS, Region, clearings
from engine.root.player import WARRIOR, Loss, Player
from engine.root.state import Battle, State

_PLACES = (*map(str, CLEARINGS), *(forest for board in MAPS.values() for forest in board.forests))


class Vagabond(Player):
    title = "Vagabond"
    reach = 5
    can_dominate = False  # C61
    clears_ruins = True  # V17
    actions = EVENTS
    vocabulary = {
        "character": tuple(turn.CHARACTERS),
        "place": _PLACES,
        "item": ITEMS,
        "tile": TILES,
        "quest": tuple(QUESTS),
        "reward": ("points", "cards"),
    }
    public = (
        *Player.public,
        *("character", "clearing", "forest", "pack", "dropped", "found", "quests", "completed"),
        *("standings", "aided", "enlisted", "ally_burden"),
    )

    character: str | None = None
    clearing: int = 0
    """0 while he is in a forest."""
    forest: str | None = None
    pack: tuple[str, ...] = ()
    dropped: tuple[Item, ...] = ()
    found: tuple[Item, ...] = ()
    """What came out of the ruins."""
    buried: tuple[Item, ...] = ()
    """The item under each ruin, by rising clearing. Nobody may see these."""
    quests: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    standings: dict[Seat, int] = field(default_factory=dict)
    """Replaced, never changed in place. A faction that is missing is Indifferent."""
    aided: tuple[Seat, ...] = ()
    """One entry for each Aid this turn that has not yet advanced a relationship."""
    enlisted: Seat | None = None
    ally_burden: int = 0
    """In this battle, enlisted warriors lost less items damaged (V31)."""

    def standing_facts(self) -> dict[str, object]:
        piles = map(sorted, (self.pack, self.quests, self.completed))
        board = self.character, self.forest or self.clearing, *piles, self.standings
        return super().standing_facts() | {"board": board}

    def seen_by(self, seat: Seat | None) -> Self:
        seen = super().seen_by(seat)
        seen.buried = (HIDDEN,) * len(self.buried)
        return seen

    def standing(self, seat: Seat) -> int:
        return self.standings.get(seat, INDIFFERENT)

    def change(self, tile: str, becomes: Mapping[str, str]) -> None:
        self.pack = including(without(self.pack, tile), becomes[tile])

    def exhaust(self, *items: Item) -> None:
        for item in items:
            self.change(item, EXHAUSTED)

    def swords(self) -> int:
        """Undamaged ones, ready or not (V9)."""
        return self.pack.count("sword") + self.pack.count("sword-exhausted")

    # The turn

    def setup(self) -> Sequence[Frame]:
        seat = self.seat
        return turn.ChooseCharacter(seat), turn.Enter(seat), PostQuests(seat), turn.Bury(seat)

    def birdsong(self) -> Sequence[Frame]:
        seat = self.seat
        if self.crafted:
            return turn.CardsBeforeRefresh(seat), turn.Wake(seat), turn.SlipAway(seat)
        return turn.Wake(seat), turn.SlipAway(seat)

    def daylight(self) -> Sequence[Frame]:
        return (Daylight(self.seat),)

    def evening(self) -> Sequence[Frame]:
        self.aided = ()
        return turn.Rest(self.seat), DrawAndDiscard(self.seat), ItemLimit(self.seat)

    def draws(self) -> int:
        return 1 + on_track(self.pack, "coins")

    def refreshes(self) -> int:
        return 3 + 2 * on_track(self.pack, "tea")

    # Movement

    def occupied(self) -> Region:
        return 1 << self.clearing if self.clearing else 0

    def fighters(self) -> Region:
        return self.occupied()

    def next_door(self, state: State) -> tuple[int, ...]:
        if self.forest:
            return state.map.forests[self.forest].clearings
        return clearings(state.map.neighbours[self.clearing])

    def hostile_ground(self, state: State) -> Region:
        """Where entering costs one more boot (V8)."""
        ground = 0
        for seat, standing in self.standings.items():
            if standing == HOSTILE:
                ground |= state.players[seat].troops
        return ground

    def walks(self, state: State, spare_boots: int) -> list[Walk]:
        barred = 0 if spare_boots else self.hostile_ground(state)
        return [Walk(clearing) for clearing in self.next_door(state) if not barred >> clearing & 1]

    def free_moves(self, state: State) -> list[Walk]:
        """V40."""
        return self.walks(state, self.pack.count("boot"))

    def make_free_move(self, state: State, move: Walk) -> None:
        if self.hostile_ground(state) >> move.clearing & 1:
            self.exhaust("boot")
        self.go(state, str(move.clearing), "walked to")

    def go(self, state: State, place: str, verb: str) -> None:
        origin = self.clearing
        self.clearing, self.forest = (int(place), None) if place.isdigit() else (0, place)
        state.effects.append(Wandered(self.seat, place, verb))
        if origin and self.clearing and ALLIED in self.standings.values():
            state.stack.append(BringAllies(self.seat, origin))

    # Battle and removal

    def on_battle(self, state: State, battle: Battle) -> None:
        if battle.attacker == self.seat:
            state.stack.append(EnlistAlly(self.seat, battle.defender))

    def after_battle(self, state: State, battle: Battle) -> None:
        if self.enlisted and self.ally_burden > 0:
            set_standing(state, self, self.enlisted, HOSTILE)
        self.enlisted, self.ally_burden = None, 0

    def cap(self, state: State, battle: Battle) -> int:
        allies = state.players[self.enlisted].warriors[battle.clearing] if self.enlisted else 0
        return self.swords() + allies

    def is_defenseless(self, clearing: int) -> bool:
        return not self.swords()

    def take_hits(self, state: State, clearing: int, hits: int, dealer: Seat) -> None:
        if self.enlisted:
            state.stack.append(ShareHits(self.seat, self.enlisted, hits, dealer))
        else:
            state.stack.append(DamageTiles(self.seat, hits))

    def be_wiped_out(self, state: State, area: Region, remover: Seat) -> None:
        """V12."""
        if area & self.occupied():
            state.stack.append(DamageTiles(self.seat, 3))

    def on_removing(self, state: State, losses: Sequence[Loss]) -> None:
        """V27, V28. Warriors come off first, so they come first here."""
        infamy = 0
        for loss in losses:
            if self.standing(loss.owner) == HOSTILE:
                infamy += loss.count
            elif loss.piece == WARRIOR:
                set_standing(state, self, loss.owner, HOSTILE)
                infamy += loss.count - 1
        if state.battle and state.current == self.seat:
            state.score(self, infamy, "Infamy")

    # Cards

    def crafters(self, state: State) -> list[Suit]:
        """V22."""
        return [state.suits[self.clearing]] * self.pack.count("hammer") if self.clearing else []

    def activate(self, suits: tuple[Suit, ...]) -> None:
        self.exhaust(*["hammer"] * len(suits))

    def gain_item(self, item: Item) -> None:
        self.pack = including(self.pack, item)

    def dominance_fault(self, state: State) -> str | None:
        if len(state.players) < 4:
            return "You can form a coalition only with four or more players (C61)."
        return None if partners(state, self) else "Nobody can be your coalition partner (C62)."

    def on_dominance(self, state: State) -> None:
        state.stack.append(FormCoalition(self.seat))
