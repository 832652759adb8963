"""His Daylight: every action is paid for with items (V1, V15 to V22)."""

from typing import TYPE_CHECKING, Final

from engine.game import Seat
from engine.root.actions import DONE, SKIP, Action, Attack, Craft, Move
from engine.root.battle import attacks, start_battle
from engine.root.components import ITEMS, including, matching, without
from engine.root.crafting import craft, crafts
from engine.root.effects import Did, Retrieved
from engine.root.factions.vagabond.actions import (
    Aid,
    Exhaust,
    Explore,
    Found,
    Handled,
    Hideout,
    Labor,
    Quest,
    Repair,
    Steal,
    Strike,
    Take,
    Target,
    Took,
    Walk,
)
from engine.root.factions.vagabond.pack import DAMAGED, REPAIRED, RepairTiles
from engine.root.factions.vagabond.quests import QUESTS, ChooseReward, Completed, PostQuests
from engine.root.factions.vagabond.relations import count_aid
from engine.root.frames import Options, Question
from engine.root.hands import TakeBlind, card_fault, hand_over
from engine.root.maps import clearings
from engine.root.menu import Menu, Needs
from engine.root.player import WARRIOR
from engine.root.removal import Aftermath, remove
from engine.root.state import State

if TYPE_CHECKING:
    from engine.root.factions.vagabond.board import Vagabond

_READY: Final = frozenset(ITEMS)

_NEEDS: Final[Needs] = {
    Walk: "Moving takes a ready boot, and two to enter among Hostile warriors (V8, V15).",
    Attack: "A battle takes a ready sword, and an enemy piece in your clearing (V16).",
    Explore: "Exploring takes a ready torch, and a ruin in your clearing (V17).",
    Aid: "Aid takes a ready item, a card matching your clearing, and a player there (V18).",
    Quest: "A quest takes its two items, ready, in a clearing of its suit (V19).",
    Strike: "A strike takes a ready crossbow, and an enemy piece in your clearing (V20).",
    Repair: "A repair takes a ready hammer, and a damaged item (V21).",
    Craft: "Crafting takes a ready hammer for each cost, all of your clearing's suit (V22).",
}
_SPECIAL_NEEDS: Final[dict[str | None, Needs]] = {
    "thief": {Steal: "Stealing takes a ready torch, and a player here who holds a card (V1)."},
    "tinker": {Labor: "Day Labor takes a ready torch, and a discard matching your clearing (V1)."},
    "ranger": {Hideout: "The Hideout takes a ready torch (V1)."},
}


class Daylight(Menu, frozen=True):
    def actions(self, state: State, me: "Vagabond") -> list[Action]:
        pack = me.pack
        if _READY.isdisjoint(pack):
            return [DONE]
        found: list[Action] = []
        if "boot" in pack:
            found += me.walks(state, pack.count("boot") - 1)
        if me.clearing:
            found += _in_clearing(state, me)
        if "hammer" in pack:
            found += [Repair(REPAIRED[tile]) for tile in dict.fromkeys(pack) if tile in REPAIRED]
        if "torch" in pack and me.character == "ranger":
            found.append(Hideout())
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: "Vagabond") -> bool:
        return bool(me.hand and me.clearing) and not _READY.isdisjoint(me.pack)

    def act(self, state: State, me: "Vagabond", move: Action) -> None:
        if move == DONE:
            return
        if isinstance(move, Hideout):  # Daylight ends with it
            me.exhaust("torch")
            state.effects.append(Did(me.seat, "went to the Hideout"))
            state.stack.append(RepairTiles(me.seat, 3))
            return
        state.stack.append(self)
        match move:
            case Walk():
                me.exhaust("boot")
                me.make_free_move(state, move)
            case Aid(seat, card):
                hand_over(state, me, card, seat, "aided the {receiver} with {card}")
                state.players[seat].hand = including(state.players[seat].hand, card)
                state.then(PayForAid(me.seat), TakeItem(me.seat, seat))
            case Attack():
                me.exhaust("sword")
                start_battle(state, me, move)
            case Explore():
                _explore(state, me)
            case Quest(quest):
                _complete(state, me, quest)
            case Strike(seat):
                me.exhaust("crossbow")
                state.effects.append(Did(me.seat, f"struck at the {seat.capitalize()}"))
                state.then(Shoot(me.seat, seat), Aftermath(me.seat))
            case Repair(tile):
                me.exhaust("hammer")
                me.change(DAMAGED[tile], REPAIRED)
                state.effects.append(Handled(me.seat, "repaired", (DAMAGED[tile],)))
            case Craft(card):
                craft(state, me, card)
            case Steal(seat):
                me.exhaust("torch")
                state.stack.append(TakeBlind(me.seat, seat))
            case Labor(card):
                me.exhaust("torch")
                state.discards, me.hand = without(state.discards, card), including(me.hand, card)
                state.effects.append(Retrieved(me.seat, card))

    def prompt(self, state: State, me: "Vagabond") -> str:
        return "Daylight: act for as long as you have items to exhaust."

    def needs(self, state: State, me: "Vagabond") -> Needs:
        return _NEEDS | _SPECIAL_NEEDS[me.character]

    def fault(self, state: State, me: "Vagabond", move: Action) -> str | None:
        if isinstance(move, Move):
            return "You have no warriors: your pawn walks (V15)."
        if isinstance(move, Walk) and move.clearing not in me.next_door(state):
            return f"{move.clearing} is not next to you (V15)."
        if isinstance(move, Steal | Labor | Hideout) and type(move) not in self.needs(state, me):
            return "That is another character's special action (V1)."
        if me.forest and not isinstance(move, Walk | Repair | Hideout):
            return "In a forest you can only move, repair or use the Hideout (V33)."
        if isinstance(move, Quest) and move.quest not in me.quests:
            return f"{QUESTS[move.quest].title} is not an open quest (V19)."
        if isinstance(move, Strike) and move.seat == me.partner:
            return "You cannot strike your coalition partner (C64)."
        if isinstance(move, Aid):
            return card_fault(me, move.card, state.suits[me.clearing])
        return None


def _in_clearing(state: State, me: "Vagabond") -> list[Action]:
    pack, clearing = me.pack, me.clearing
    suit, here = state.suits[clearing], 1 << clearing
    company = [it for it in state.players.values() if (it.troops | it.holdings) & here]
    found: list[Action] = []
    if "sword" in pack:
        found += attacks(state, me)
    if "torch" in pack:
        if state.ruins & here:
            found.append(Explore())
        if me.character == "thief":
            found += [Steal(other.seat) for other in company if other.hand]
        elif me.character == "tinker":
            found += map(Labor, matching(state.discards, suit))
    if company and me.hand:
        cards = matching(me.hand, suit)
        found += [Aid(other.seat, card) for other in company for card in cards]
    for name in me.quests:
        quest = QUESTS[name]
        if quest.suit == suit:
            first, second = quest.items
            if first in pack and pack.count(second) > (first == second):
                found.append(Quest(name))
    if "crossbow" in pack:
        found += [Strike(other.seat) for other in company if other.seat != me.partner]
    if "hammer" in pack:
        found += crafts(state, me)
    return found


def _explore(state: State, me: "Vagabond") -> None:
    item = me.buried[clearings(state.ruins).index(me.clearing)]
    me.exhaust("torch")
    me.buried, me.found = without(me.buried, item), (*me.found, item)
    me.gain_item(item)
    state.ruins &= ~(1 << me.clearing)
    state.shift_slots(me.clearing, 1)
    state.effects.append(Found(me.seat, item, me.clearing))
    state.score(me, 1, "exploring")


def _complete(state: State, me: "Vagabond", name: str) -> None:
    quest = QUESTS[name]
    me.exhaust(*quest.items)
    me.quests, me.completed = without(me.quests, name), (*me.completed, name)
    state.effects.append(Completed(me.seat, name))
    state.then(ChooseReward(me.seat, quest.suit), PostQuests(me.seat))


class PayForAid(Question, frozen=True):
    def run(self, state: State, me: "Vagabond") -> Options:
        return [Exhaust(tile) for tile in dict.fromkeys(me.pack) if tile in _READY]

    def answer(self, state: State, me: "Vagabond", move: Exhaust) -> None:
        me.exhaust(move.tile)
        state.effects.append(Handled(me.seat, "exhausted", (move.tile,)))

    def prompt(self, state: State, me: "Vagabond") -> str:
        return "Aid: exhaust which item?"

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        return "Paying takes a ready, undamaged item (V3)." if isinstance(move, Exhaust) else None


class TakeItem(Question, frozen=True):
    aided: Seat

    def run(self, state: State, me: "Vagabond") -> Options:
        return [*map(Take, dict.fromkeys(state.players[self.aided].items)), SKIP]

    def answer(self, state: State, me: "Vagabond", move: Action) -> None:
        if isinstance(move, Take):
            other = state.players[self.aided]
            other.items = without(other.items, move.item)
            me.gain_item(move.item)
            state.effects.append(Took(me.seat, move.item, other.seat))
        count_aid(state, me, self.aided)

    def prompt(self, state: State, me: "Vagabond") -> str:
        return f"Take one of the {self.aided.capitalize()}'s crafted items?"

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        if isinstance(move, Take):
            return f"The {self.aided.capitalize()} has no crafted {move.item} (V18)."
        return None


class Shoot(Question, frozen=True):
    """V20."""

    victim: Seat

    def run(self, state: State, me: "Vagabond") -> Options:
        victim = state.players[self.victim]
        pieces = [WARRIOR] if victim.warriors[me.clearing] else victim.pieces_in(me.clearing)
        return [Target(piece) for piece in dict.fromkeys(pieces)]

    def answer(self, state: State, me: "Vagabond", move: Target) -> None:
        remove(state, state.players[self.victim], move.piece, me.clearing, 1, me.seat)

    def prompt(self, state: State, me: "Vagabond") -> str:
        return f"Strike which of the {self.victim.capitalize()}'s pieces?"

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        if isinstance(move, Target):
            return f"The {self.victim.capitalize()} has no {move.piece} in {me.clearing} (V20)."
        return None
