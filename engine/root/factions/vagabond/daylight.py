"""His Daylight: every action is paid for with items (V15 to V22)."""

from functools import cache, partial
from itertools import repeat
from typing import Any, Final

from engine.game import Seat
from engine.root.factions.vagabond.board import JAILOR, Vagabond
from engine.root.factions.vagabond.character import company
from engine.root.factions.vagabond.characters import CHARACTERS, PayHalf, character_of
from engine.root.factions.vagabond.coerce import coerce
from engine.root.factions.vagabond.moves import (
    AIDED,
    TOOK,
    WALKED,
    Aid,
    Change,
    Coerce,
    Con,
    Explore,
    Glide,
    Handled,
    Hideout,
    Improvise,
    Quest,
    Repair,
    Scorch,
    Strike,
    Target,
    Walk,
)
from engine.root.factions.vagabond.pack import ExhaustTiles
from engine.root.factions.vagabond.quests import QUESTS, CompleteQuest, can_pay_for, quests_here
from engine.root.factions.vagabond.relations import count_aid, travel
from engine.root.factions.vagabond.ruins import explore
from engine.root.factions.vagabond.tiles import DAMAGED, READY, REPAIRED
from engine.root.model.actions import DONE, SKIP, Action, Attack, Craft, Move, Take
from engine.root.model.cards import Card, matching, without
from engine.root.model.effects import Did, ItemTile, Transfer
from engine.root.model.frames import Needs, Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import NOWHERE, Region, clearings, has
from engine.root.model.state import State
from engine.root.model.zones import Where, hand_of
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import Menu
from engine.root.rules.move import (
    closed_to,
    crossing_fault,
    entering_fault,
    leaving_fault,
    trapped_in,
)
from engine.root.rules.piles import move_card
from engine.root.rules.remove import Aftermath, remove
from engine.words import possessive, seat_title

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
_TOOLS: Final = ("boot", "crossbow", "hammer", "sword", "torch")
"""One more of each allows all that a single stand-in does, as only a quest takes two kinds."""
_SPECIALS: Final = {kind for character in CHARACTERS.values() for kind in character.needs}


class Daylight(Menu, frozen=True):
    def actions(self, state: State, me: Vagabond) -> list[Action]:
        found = [] if READY.isdisjoint(me.pack) else _paid_with(state, me, me.pack)
        if me.character == JAILOR:
            found += map(Coerce, filter(partial(_could_use, state, me), me.stand_ins(state)))
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: Vagabond) -> bool:
        has_items = bool(me.hand and me.clearing) and not READY.isdisjoint(me.pack)
        return has_items or me.could_stand_in(state)

    def is_last(self, me: Vagabond, move: Action) -> bool:
        return isinstance(move, Hideout)

    def act(self, state: State, me: Vagabond, move: Action) -> None:
        match move:
            case Walk():
                me.exhaust("boot")
                walk(state, me, move.clearing)
            case Aid():
                move_card(state, me, move.card, hand_of(me.seat), hand_of(move.seat), AIDED)
                state.then(PayForAid(me.seat, 1), TakeItem(me.seat, move.seat))
            case Attack():
                me.exhaust("sword")
                start_battle(state, me, move)
            case Explore():
                explore(state, me)
            case Quest(quest):
                me.exhaust(*QUESTS[quest].items)
                state.then(CompleteQuest(me.seat, quest))
            case Strike(seat):
                me.exhaust("crossbow")
                state.effects.append(
                    Did(me.seat, f"struck at the {seat_title(seat)}", is_notable=True)
                )
                state.then(Shoot(me.seat, seat), Aftermath(me.seat))
            case Repair(tile):
                me.exhaust("hammer")
                me.change(DAMAGED[tile], REPAIRED)
                state.effects.append(Handled(me.seat, Change.REPAIR, (DAMAGED[tile],)))
            case Craft(card):
                craft(state, me, card)
            case Coerce(card):
                coerce(state, me, card, me.clearing)
                me.is_coercing = True
                state.then(CoercedAction(me.seat))
            case _:
                character_of(me).act(state, me, move)

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Daylight: act for as long as you have items to exhaust."

    def warning(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Scorch):
            return "Your torch is gone for good, and nothing may enter this clearing again."
        if isinstance(move, Explore) and me.knows_ruin_is_fruitless():
            return "This spends your torch for nothing."
        if move == DONE and any(isinstance(it, Explore | Quest) for it in self.actions(state, me)):
            return "You could still explore or complete a quest."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Vagabond) -> Needs:
        return _NEEDS | character_of(me).needs

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        character = character_of(me)
        if isinstance(move, Move):
            return "You have no warriors: your pawn walks (V15)."
        if isinstance(move, Walk):
            return walk_fault(state, me, move.clearing)
        if type(move) in _SPECIALS and type(move) not in character.needs:
            return "That is another character's special action (V1)."
        if me.forest and not isinstance(move, Repair | Hideout | Glide):
            return "You cannot do that in a forest (V33)."
        if isinstance(move, Quest | Improvise | Con) and move.quest not in state.quests:
            return f"{QUESTS[move.quest].title} is not an open quest (V19)."
        if isinstance(move, Strike) and move.seat in me.partners:
            return "You cannot strike your coalition partner (C64)."
        if isinstance(move, Strike) and not me.relates_to(state.players[move.seat]):
            return "A strike cannot touch a pawn (VX18)."
        if isinstance(move, Aid):
            return card_fault(me, move.card, state.suits[me.clearing])
        return character.fault(state, me, move) if type(move) in character.needs else None


class CoercedAction(Daylight, frozen=True):
    """The one action for which the Jailor's card stands in for an item (VH6)."""

    opens_action = False

    def run(self, state: State, me: Any) -> Options:
        return _paid_with(state, me, me.pack + _TOOLS)

    def must_ask(self, state: State, me: Player) -> bool:
        return bool(me.hand)

    def is_last(self, me: Vagabond, move: Action) -> bool:
        return True

    def act(self, state: State, me: Vagabond, move: Action) -> None:
        match move:
            case Aid(seat, card):
                me.is_coercing = False
                move_card(state, me, card, hand_of(me.seat), hand_of(seat), AIDED)
                state.then(TakeItem(me.seat, seat))
            case Quest(quest):
                me.is_coercing = False
                state.then(PayTheOther(me.seat, quest), CompleteQuest(me.seat, quest))
            case _:
                super().act(state, me, move)

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Coerce: take an action, with the card in place of one item."

    def needs(self, state: State, me: Vagabond) -> Needs:
        return _NEEDS

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if type(move) not in _NEEDS:
            return "First take the action that your card is paying for (VH6)."
        return super().why_not(state, me, move)


class PayTheOther(PayHalf, frozen=True):
    def prompt(self, state: State, me: Vagabond) -> str:
        return "Coerce: which of the quest's items do you exhaust as usual?"


def _could_use(state: State, me: Vagabond, card: Card) -> bool:
    """Whether there would be an action to take, with this card spent."""
    trial = state.copy()
    twin = trial.players[me.seat]
    assert isinstance(twin, Vagabond)
    twin.hand, twin.is_coercing = without(me.hand, card), True
    return bool(CoercedAction(me.seat).run(trial, twin))


def _paid_with(state: State, me: Vagabond, pack: tuple[str, ...]) -> list[Action]:
    found: list[Action] = []
    if "boot" in pack:
        found += walks(state, me, pack.count("boot") - 1)
    if me.clearing:
        found += _in_clearing(state, me, pack)
    if "hammer" in pack:
        found += [Repair(REPAIRED[tile]) for tile in dict.fromkeys(pack) if tile in REPAIRED]
    found += character_of(me).actions_anywhere(state, me)
    return found


def walks(state: State, me: Vagabond, spare_boots: int) -> tuple[Walk, ...]:
    if state.rules.bars_leaving and has(trapped_in(state, me), me.clearing):
        return ()
    barred = closed_to(state, me) | (NOWHERE if spare_boots else me.hostile_ground(state))
    return _walks_to(me.next_door(state) & ~barred)


@cache
def _walks_to(area: Region) -> tuple[Walk, ...]:
    return tuple(map(Walk, clearings(area)))


def walk(state: State, me: Vagabond, clearing: int) -> None:
    """Hostile warriors cost a boot, on top of any that the move itself costs (V8)."""
    if has(me.hostile_ground(state), clearing):
        me.exhaust("boot")
    travel(state, me, clearing, WALKED)


def walk_fault(state: State, me: Vagabond, clearing: int) -> str | None:
    if not has(me.next_door(state), clearing):
        return (
            crossing_fault(state, me.clearing, clearing) or f"{clearing} is not next to you (V15)."
        )
    return leaving_fault(state, me, me.clearing) or entering_fault(state, me, clearing)


def _in_clearing(state: State, me: Vagabond, pack: tuple[str, ...]) -> list[Action]:
    others = company(state, me)
    found: list[Action] = []
    if others and "sword" in pack:
        found += attacks(state, me)
    if "torch" in pack and has(state.ruins, me.clearing) and not me.is_hands_off(state):
        found.append(Explore())
    found += character_of(me).actions_here(state, me)
    if others and me.hand:
        cards = matching(me.hand, state.suits[me.clearing])
        for other in others if cards else ():
            found += map(Aid, repeat(other.seat), cards)
    for quest in quests_here(state, me):
        if can_pay_for(me, quest):
            found.append(Quest(quest.id))
    if others and "crossbow" in pack and not me.is_hands_off(state):
        found += [Strike(it.seat) for it in others if _can_strike(me, it)]
    if "hammer" in pack:
        found += crafts(state, me)
    return found


def _can_strike(me: Vagabond, other: Player) -> bool:
    """A figure cannot be struck, and still guards the pieces beside it (H42)."""
    is_guarded = me.clearing in other.figures and not other.rank_and_file(me.clearing)
    return other.seat not in me.partners and me.relates_to(other) and not is_guarded


class PayForAid(ExhaustTiles, frozen=True):
    def prompt(self, state: State, me: Vagabond) -> str:
        return "Aid: exhaust which item?"


class TakeItem(Question, frozen=True):
    aided: Seat

    def run(self, state: State, me: Vagabond) -> Options:
        return [*map(Take, dict.fromkeys(state.players[self.aided].items)), SKIP]

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if isinstance(move, Take):
            other = state.players[self.aided]
            other.lose_item(move.item)
            me.gain_item(move.item)
            route = Where("items", other.seat), Where("pack", me.seat)
            state.effects.append(Transfer(me.seat, ItemTile(move.item), *route, TOOK))
        count_aid(state, me, self.aided)

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"Take one of the {possessive(seat_title(self.aided))} crafted items?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Take):
            return f"No {move.item} is among their crafted items (V18)."
        return None


class Shoot(Question, frozen=True):
    """A strike removes a warrior, or else a building or token of his choice (V20)."""

    victim: Seat

    def run(self, state: State, me: Vagabond) -> Options:
        victim = state.players[self.victim]
        pieces = [WARRIOR] if victim.warriors[me.clearing] else victim.pieces_in(me.clearing)
        return [Target(piece) for piece in dict.fromkeys(pieces)]

    def answer(self, state: State, me: Vagabond, move: Target) -> None:
        remove(state, state.players[self.victim], move.piece, me.clearing, 1, me.seat)

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"Strike which of the {possessive(seat_title(self.victim))} pieces?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Target):
            return f"They have no {move.piece.replace('_', ' ')} in {me.clearing} (V20)."
        return None
