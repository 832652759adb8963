"""The characters: what each starts with, and his own action or ability (V1, VX1 to VX12)."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from engine.corrections import HOMELAND_CHARACTERS
from engine.game import Seat
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.character import Character, company
from engine.root.factions.vagabond.homeland_characters import Cheat, Gladiator, Jailor
from engine.root.factions.vagabond.moves import (
    GLIDED,
    RETRIEVED,
    Change,
    Exhaust,
    Glide,
    Handled,
    Hideout,
    Improvise,
    Instigate,
    Labor,
    Protector,
    Scorch,
    Steal,
    SwiftStrike,
)
from engine.root.factions.vagabond.pack import RepairTiles, SpoilTile
from engine.root.factions.vagabond.quests import QUESTS, CompleteQuest, quests_here
from engine.root.model.actions import SKIP, Action, Attack
from engine.root.model.battle import Battle
from engine.root.model.cards import matching
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, hand_of
from engine.root.rules.battle import attacks, battle_of, start_battle
from engine.root.rules.hands import PickBlind
from engine.root.rules.move import closed_to, entering_fault, follow_move, leaving_fault, trapped_in
from engine.root.rules.piles import move_card
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.remove import WipeOut
from engine.words import counted, listing


class Thief(Character, frozen=True):
    items = ("boot", "torch", "tea", "sword")
    needs = {Steal: "Stealing takes a ready torch, and a player here who holds a card (V1)."}

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        return (
            [Steal(it.seat) for it in company(state, me) if it.hand] if "torch" in me.pack else ()
        )

    def act(self, state: State, me: Vagabond, move: Steal) -> None:
        me.exhaust("torch")
        state.effects.append(Did(me.seat, "stole a card", is_notable=True))
        state.then(PickBlind(me.seat, move.seat))


class Tinker(Character, frozen=True):
    items = ("boot", "torch", "bag", "hammer")
    needs = {Labor: "Day Labor takes a ready torch, and a discard matching your clearing (V1)."}

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        if "torch" not in me.pack:
            return ()
        return [Labor(card) for card in matching(state.discards, state.suits[me.clearing])]

    def act(self, state: State, me: Vagabond, move: Labor) -> None:
        me.exhaust("torch")
        move_card(state, me, move.card, DISCARDS, hand_of(me.seat), RETRIEVED)


class Ranger(Character, frozen=True):
    items = ("boot", "torch", "crossbow", "sword")
    needs = {Hideout: "The Hideout takes a ready torch (V1)."}

    def actions_anywhere(self, state: State, me: Vagabond) -> Sequence[Action]:
        return (Hideout(),) if "torch" in me.pack else ()

    def act(self, state: State, me: Vagabond, move: Hideout) -> None:
        me.exhaust("torch")
        state.effects.append(Did(me.seat, "went to the Hideout"))
        state.then(RepairTiles(me.seat, 3))


class Vagrant(Character, frozen=True):
    """Makes any two enemies in his clearing fight, himself included (VX7, VX20, VX27)."""

    items = ("coins", "torch", "boot")
    needs = {
        Instigate: "Instigating takes a ready torch, an attacker with a warrior or pawn here, "
        "and an enemy of theirs (VX7)."
    }

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        if "torch" not in me.pack:
            return ()
        battles = ((it, attacks(state, it, me.occupied())) for it in state.players.values())
        return [Instigate(it.seat, attack.seat) for it, each in battles for attack in each]

    def act(self, state: State, me: Vagabond, move: Instigate) -> None:
        me.exhaust("torch")
        state.effects.append(Did(me.seat, "instigated a battle"))
        attack = Attack(me.clearing, move.defender)
        start_battle(state, state.players[move.attacker], attack, instigator=me.seat)

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if not isinstance(move, Instigate) or "torch" not in me.pack:
            return None
        attacker, defender = state.players[move.attacker], state.players[move.defender]
        if attacker is defender:
            return "Name two different players: the attacker, then the defender (VX7)."
        if defender.seat in attacker.partners:
            return "Coalition partners cannot be made to fight each other (VX20)."
        if not attacker.fighters() & me.occupied():
            return f"No warrior or pawn of the {attacker.title} is here to attack with (VX20)."
        return f"No piece of the {defender.title} is here (VX7)."


class Arbiter(Character, frozen=True):
    """A defender in his clearing may add his swords to their cap (VX8, VX21)."""

    items = ("boot", "torch", "sword", "sword")

    def before_roll(self, state: State, battle: Battle) -> Steps:
        is_bystander = self.seat not in (battle.attacker, battle.defender)
        if is_bystander and self.holder(state).clearing == battle.clearing:
            return (CallProtector(battle.defender, self),)
        return ()

    def extra_strength(self, state: State, battle: Battle, dealer: Player) -> int:
        is_called = dealer.seat == battle.defender and self in battle.used
        return int(self.holder(state).swords()) if is_called else 0


class CallProtector(Question, frozen=True):
    arbiter: Arbiter

    def run(self, state: State, me: Player) -> Options:
        return Protector(), SKIP

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            battle_of(state).used += (self.arbiter,)
            state.effects.append(Did(me.seat, "called on the Arbiter"))
            state.score(self.arbiter.holder(state), 1, "protecting")

    def prompt(self, state: State, me: Player) -> str:
        arbiter = self.arbiter.holder(state)
        fee = "scores 1, and " * arbiter.has_score
        swords = counted(arbiter.swords(), "sword")
        return f"Call on the Arbiter? He {fee}adds {swords} to your cap on hits."

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        if move != SKIP and state.is_one_short(self.arbiter.holder(state)):
            return "The point that the Arbiter gains wins him the game."
        return None


class Scoundrel(Character, frozen=True):
    """Burns his clearing, once and for good (VX9, VX22, VX23)."""

    items = ("boot", "boot", "torch", "crossbow")
    needs = {Scorch: "Scorched Earth takes your torch, ready (VX9)."}
    ban = "That clearing is scorched: nothing may be placed there or move in (VX9)."

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        return (Scorch(),) if "torch" in me.pack and me.occupied() & open_to(state, me) else ()

    def act(self, state: State, me: Vagabond, move: Scorch) -> None:
        me.scorched = me.clearing
        state.effects.append(Did(me.seat, f"scorched {me.clearing}", is_notable=True))
        me.part_with(state, "torch", Change.BURN)
        state.then(WipeOut(me.seat, me.occupied()))

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if me.scorched:
            return f"Your torch lies in {me.scorched} for good (VX9)."
        return placing_fault(state, me, me.clearing) if "torch" in me.pack else None

    def bars_placing(self, state: State, player: Player) -> Region:
        scorched = self.holder(state).scorched
        return only(scorched) if scorched else NOWHERE

    def bars_entering(self, state: State, player: Player) -> Region:
        return self.bars_placing(state, player)


class Adventurer(Character, frozen=True):
    """Once a turn, any item stands in for one of a quest's two (VX10)."""

    items = ("boot", "torch", "hammer")
    needs = {
        Improvise: "Improvising takes one of a quest's items and any other, both ready, "
        "in a clearing of its suit, once a turn (VX10)."
    }

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        if me.has_improvised or me.ready_items() < 2:
            return ()
        quests = quests_here(state, me)
        return [Improvise(it.id) for it in quests if any(item in me.pack for item in it.items)]

    def act(self, state: State, me: Vagabond, move: Improvise) -> None:
        me.has_improvised = True
        seat, quest = me.seat, move.quest
        state.then(PayHalf(seat, quest), StandIn(seat), CompleteQuest(seat, quest))

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if me.has_improvised:
            return "You have improvised this turn already (VX10)."
        if isinstance(move, Improvise) and not state.has_suit(me.clearing, QUESTS[move.quest].suit):
            return f"That quest needs a {QUESTS[move.quest].suit} clearing (V19)."
        return None


class PayHalf(Question, frozen=True):
    quest: str

    def run(self, state: State, me: Vagabond) -> Options:
        return [Exhaust(it) for it in dict.fromkeys(QUESTS[self.quest].items) if it in me.pack]

    def answer(self, state: State, me: Vagabond, move: Exhaust) -> None:
        me.exhaust(move.tile)
        state.effects.append(Handled(me.seat, Change.EXHAUST, (move.tile,)))

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Improvise: which of the quest's items do you pay as usual?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Exhaust):
            items = listing(dict.fromkeys(QUESTS[self.quest].items), "or")
            return f"First pay one of the quest's own items, ready and undamaged: {items} (VX10)."
        return None


class StandIn(SpoilTile, frozen=True):
    def prompt(self, state: State, me: Vagabond) -> str:
        return "Improvise: which item stands in for the other? It is exhausted and damaged."


class Harrier(Character, frozen=True):
    """Glides to any clearing, alone and with no boot (VX11, VX24)."""

    items = ("coins", "torch", "sword", "crossbow")
    needs = {Glide: "Gliding takes a ready torch, and ends in another clearing (VX11)."}

    def actions_anywhere(self, state: State, me: Vagabond) -> Sequence[Action]:
        if "torch" not in me.pack or has(trapped_in(state, me), me.clearing):
            return ()
        area = state.map.everywhere & ~me.occupied() & ~closed_to(state, me)
        return [Glide(clearing) for clearing in clearings(area)]

    def act(self, state: State, me: Vagabond, move: Glide) -> None:
        me.exhaust("torch")
        me.go(state, move.clearing, GLIDED)
        follow_move(state, me, move.clearing)

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if not isinstance(move, Glide):
            return None
        if move.clearing == me.clearing:
            return f"You are in {me.clearing} already."
        return leaving_fault(state, me, me.clearing) or entering_fault(state, me, move.clearing)


class Ronin(Character, frozen=True):
    """After the roll, a ready sword deals an extra hit, once a battle (VX12, VX25)."""

    items = ("boot", "boot", "torch", "sword")

    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        is_unused = side.seat == self.seat and self not in battle.used
        return SwiftStrike() if is_unused and "sword" in self.holder(state).pack else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        self.holder(state).exhaust("sword")
        battle.buy_hit(self, "Swift Strike")
        state.effects.append(Did(self.seat, "used Swift Strike"))


_OLDER: Final = (Thief, Tinker, Ranger, Vagrant, Arbiter, Scoundrel, Adventurer, Harrier, Ronin)
CHARACTERS: Final[dict[str, type[Character]]] = {
    each.__name__.lower(): each for each in (*_OLDER, Cheat, Gladiator, Jailor)
}


def expanded_characters(state: State) -> tuple[str, ...]:
    """Those in a game with anything from an expansion."""
    return tuple(CHARACTERS)[: None if HOMELAND_CHARACTERS.holds(state) else len(_OLDER)]


@cache
def _character(name: str, seat: Seat) -> Character:
    return CHARACTERS[name](seat)


def character_of(me: Vagabond) -> Character:
    assert me.character
    return _character(me.character, me.seat)
