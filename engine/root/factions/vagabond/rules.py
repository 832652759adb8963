"""His turn in outline, and how he bends the shared rules."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.vagabond.board import HOSTILE, Vagabond
from engine.root.factions.vagabond.characters import CHARACTERS, character_of, expanded_characters
from engine.root.factions.vagabond.coerce import PayBootOrCoerce, PayOrCoerce
from engine.root.factions.vagabond.daylight import Daylight, walk, walks
from engine.root.factions.vagabond.moves import EVENTS, WALKED, Walk
from engine.root.factions.vagabond.pack import DamageTiles, ExhaustTiles, ItemLimit
from engine.root.factions.vagabond.quests import QUESTS, PostQuests
from engine.root.factions.vagabond.relations import (
    EnlistAlly,
    FormCoalition,
    ShareHits,
    bound_ally,
    possible_partners,
    set_standing,
    travel,
)
from engine.root.factions.vagabond.tiles import TILES
from engine.root.factions.vagabond.turn import (
    CardsBeforeRefresh,
    ChooseCharacter,
    Enter,
    Rest,
    SlipAway,
    Wake,
)
from engine.root.maps import FORESTS, PLACES
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import Cards
from engine.root.model.faction import Faction
from engine.root.model.frames import Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import battle_of
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.menu import gap
from engine.root.rules.ruins import stock_ruins


class VagabondRules(Faction, frozen=True):
    title = "Vagabond"
    board = Vagabond
    reach = {"vagabond": 5, "vagabond2": 2}
    pitch = "One pawn and a pack of items. Aids, quests, or turns on everybody."
    variants = tuple(CHARACTERS)
    events = EVENTS
    titles = {
        **{name: name.capitalize() for name in CHARACTERS},
        **FORESTS,
        **{name: quest.title for name, quest in QUESTS.items()},
        **{tile: " ".join(tile.split("-")[::-1]) for tile in TILES},
    }
    vocabulary = {
        "character": tuple(CHARACTERS),
        "place": PLACES,
        "tile": TILES,
        "quest": tuple(QUESTS),
        "reward": ("points", "cards"),
    }

    @classmethod
    def variants_in(cls, state: State) -> tuple[str, ...]:
        return expanded_characters(state)

    def more_rules(self, state: State) -> Sequence[Rule]:
        me = self.holder(state)
        return (character_of(me),) if me.character else ()

    def setup(self, state: State, me: Vagabond) -> Steps:
        seat = me.seat
        return ChooseCharacter(seat), Enter(seat), PostQuests(seat), *stock_ruins(state, me)

    def birdsong(self, state: State, me: Vagabond) -> Steps:
        steps = Wake(me.seat), SlipAway(me.seat)
        return (CardsBeforeRefresh(me.seat), *steps) if me.crafted else steps

    def daylight(self, state: State, me: Vagabond) -> Steps:
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Vagabond) -> Steps:
        me.aided, me.has_improvised = (), False
        return Rest(me.seat), DrawAndDiscard(me.seat), *gap(state, me), ItemLimit(me.seat)

    def free_moves(self, state: State, me: Vagabond) -> Sequence[Walk]:
        """They cost no boot, but for Hostile warriors (V40)."""
        return walks(state, me, me.pack.count("boot") + bool(me.stand_ins(state)))

    def hides_free_moves(self, state: State, me: Vagabond) -> bool:
        """With no boot ready, only a card can take the Jailor among Hostile warriors (VH6)."""
        return me.could_stand_in(state) and "boot" not in me.pack and bool(me.hostile_ground(state))

    def make_free_move(self, state: State, me: Vagabond, move: Walk) -> None:
        if me.could_stand_in(state) and has(me.hostile_ground(state), move.clearing):
            origin = me.clearing
            travel(state, me, move.clearing, WALKED)
            state.then(PayBootOrCoerce(me.seat, 1, origin))
        else:
            walk(state, me, move.clearing)

    def origin_of(self, me: Vagabond, move: Walk) -> int:
        return me.clearing

    def exhaust_items(self, state: State, me: Vagabond, count: int, gained: Cards = ()) -> Steps:
        if me.could_stand_in(state):
            return (PayOrCoerce(me.seat, count, me.clearing, gained),)
        return (ExhaustTiles(self.seat, count),)

    # Battle and removal

    def on_battle(self, state: State, battle: Battle) -> Steps:
        return (EnlistAlly(self.seat, battle.defender),) if battle.attacker == self.seat else ()

    def extra_strength(self, state: State, battle: Battle, dealer: Player) -> int:
        """Enlisted warriors, and for a forecast those who are sure to be (V30)."""
        if dealer.seat != self.seat:
            return 0
        ally = self.holder(state).enlisted
        if not ally and state.rules.joins_attack and battle.attacker == self.seat:
            ally = bound_ally(state, battle)
        return state.players[ally].warriors[battle.clearing] if ally else 0

    def take_hits(self, state: State, me: Vagabond, hits: int, dealer: Seat) -> Steps:
        if battle_of(state).spares(me.seat):
            return ()
        if me.enlisted:
            return (ShareHits(me.seat, me.enlisted, hits, dealer),)
        return (DamageTiles(me.seat, hits),)

    def after_battle(self, state: State, battle: Battle) -> None:
        """An ally who bore the worst of it turns Hostile (V31)."""
        me = self.holder(state)
        if me.enlisted and me.ally_burden > 0:
            set_standing(state, me, me.enlisted, HOSTILE)
        me.enlisted, me.ally_burden = None, 0

    def be_wiped_out(self, state: State, me: Vagabond, area: Region, remover: Seat) -> Steps:
        """He stays, and damages three items (V12)."""
        return (DamageTiles(me.seat, 3),) if area & me.occupied() else ()

    def on_removing(self, state: State, remover: Player, losses: Sequence[Loss]) -> None:
        """Hostility and Infamy (V27, V28). Killing mercenaries angers nobody (O32, O33)."""
        if remover.seat != self.seat:
            return
        me, infamy = self.holder(state), 0
        if me.is_duelling:
            me.is_duelling = False
            return
        for loss in losses:  # warriors come off first, so they come first here
            if me.standing(loss.owner) == HOSTILE:
                infamy += loss.count
            elif loss.piece == WARRIOR and not loss.was_hired:
                set_standing(state, me, loss.owner, HOSTILE)
                infamy += loss.count - 1
        if state.battle and state.current == self.seat:
            state.score(me, infamy, "Infamy")

    # Dominance

    def dominance_fault(self, state: State, me: Vagabond) -> str | None:
        if len(state.players) < 4:
            return "You can form a coalition only with four or more players (C61)."
        if not possible_partners(state, me):
            return "Nobody can be your coalition partner (C62)."
        return None

    def on_dominance(self) -> Steps:
        return (FormCoalition(self.seat),)


FACTION = VagabondRules
