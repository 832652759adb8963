"""What the cards of the standard deck do once crafted (SD3 to SD15)."""

from collections.abc import Sequence
from typing import Final

from engine.root.model.actions import SKIP, Action, Attack, Move, Rob, Share, Spy, Tax, Use
from engine.root.model.battle import Battle
from engine.root.model.cards import SUIT, Card
from engine.root.model.deck import Deck
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, battle_of, start_battle
from engine.root.rules.hands import Draw, PickBlind, show_hand
from engine.root.rules.menu import gap
from engine.root.rules.move import GrantedMove, move_fault
from engine.root.rules.piles import use_up
from engine.root.rules.powers import Power
from engine.root.rules.remove import Aftermath, WipeOut
from engine.words import seat_title

# Birdsong


class BetterBurrowBank(Rule, frozen=True):
    phase = "birdsong"

    def open_phase(self, state: State, player: Player) -> Steps:
        return (Draw(self.seat, 1), ShareDraw(self.seat))


class ShareDraw(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [Share(other.seat) for other in state.others(me)]

    def answer(self, state: State, me: Player, move: Share) -> None:
        state.then(Draw(move.seat, 1))

    def prompt(self, state: State, me: Player) -> str:
        return "Better Burrow Bank: who else draws a card?"


class RoyalClaim(Power, frozen=True):
    card, phase, move = "royal_claim", "birdsong", Use
    needs = "Royal Claim is used in your Birdsong, once crafted (SD4)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Use(self.card)]

    def act(self, state: State, me: Player, move: Use) -> None:
        use_up(state, me, self.card)
        state.score(me, me.clearings_ruled(), "Royal Claim")


class StandAndDeliver(Power, frozen=True):
    card, phase, move = "stand_and_deliver", "birdsong", Rob
    needs = "Stand and Deliver! robs another player who holds a card, once a Birdsong (SD5)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Rob(other.seat) for other in state.others(me) if other.hand]

    def act(self, state: State, me: Player, move: Rob) -> None:
        state.effects.append(Did(me.seat, "used Stand and Deliver"))
        state.then(PickBlind(me.seat, move.seat), Compensate(move.seat))

    def warning(self, state: State, move: Rob) -> str | None:
        if state.is_one_short(state.players[move.seat]):
            return f"The point that they gain wins the {seat_title(move.seat)} the game."
        return None


class Compensate(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.score(me, 1, "being robbed")


# Daylight


class CommandWarren(Rule, frozen=True):
    phase = "daylight"

    def open_phase(self, state: State, player: Player) -> Steps:
        return (FreeBattle(self.seat),)


class FreeBattle(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*attacks(state, me), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Attack):
            state.effects.append(Did(me.seat, "used Command Warren"))
            start_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Command Warren: start a free battle?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return attack_fault(state, me, move) if isinstance(move, Attack) else None


class Codebreakers(Power, frozen=True):
    card, phase, move = "codebreakers", "daylight", Spy
    needs = "Codebreakers shows another player's hand, once a Daylight (SD7)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Spy(seat) for seat in state.players if seat != me.seat]

    def act(self, state: State, me: Player, move: Spy) -> None:
        show_hand(state, state.players[move.seat], me)


class TaxCollector(Power, frozen=True):
    card, phase, move = "tax_collector", "daylight", Tax
    needs = "Tax Collector removes one of your warriors from the map, once a Daylight (SD8)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        troops = me.troops if me.has_loose_figures else me.plain_troops()
        return [*map(Tax, clearings(troops & ~state.out_of_reach(me)))]

    def act(self, state: State, me: Player, move: Tax) -> None:
        state.effects.append(Did(me.seat, "used Tax Collector"))
        choices = state.faction(me).remove_own_warrior(state, me, move.clearing)
        state.then(*choices, Aftermath(me.seat), Draw(me.seat, 1))


# Evening


class Cobbler(Rule, frozen=True):
    phase = "evening"

    def open_phase(self, state: State, player: Player) -> Steps:
        return FreeMove(self.seat), *gap(state, player)


class FreeMove(GrantedMove, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*state.faction(me).free_moves(state, me), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            state.effects.append(Did(me.seat, "used Cobbler"))
            state.faction(me).make_free_move(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Cobbler: take a free move?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return move_fault(state, me, move) if isinstance(move, Move) else None


# Battle


class ScoutingParty(Rule, frozen=True):
    def stops_ambush(self, battle: Battle) -> bool:
        return battle.attacker == self.seat


class Armorers(Rule, frozen=True):
    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        return Use("armorers") if side.seat == self.seat else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        battle.armored += (self.seat,)
        use_up(state, self.holder(state), "armorers")


class Sappers(Rule, frozen=True):
    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        return Use("sappers") if side.seat == self.seat == battle.defender else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        battle.buy_hit(self, "Sappers")
        use_up(state, self.holder(state), "sappers")


class BrutalTactics(Rule, frozen=True):
    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        can_use = side.seat == self.seat == battle.attacker and self not in battle.used
        return Use("brutal_tactics") if can_use else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        battle.buy_hit(self, "Brutal Tactics")
        state.effects.append(Did(self.seat, "used Brutal Tactics"))
        state.score(state.players[battle.defender], 1, "Brutal Tactics")

    def warning(self, state: State, move: Use) -> str | None:
        if state.is_one_short(state.players[battle_of(state).defender]):
            return "The point that the defender gains wins them the game."
        return None


class Favor(Rule, frozen=True):
    def when_crafted(self, state: State, card: Card) -> Steps:
        return (WipeOut(self.seat, state.of_suit[SUIT[card]]),)


STANDARD: Final = Deck(
    "standard",
    {
        "armorers": Armorers,
        "better_burrow_bank": BetterBurrowBank,
        "brutal_tactics": BrutalTactics,
        "cobbler": Cobbler,
        "codebreakers": Codebreakers,
        "command_warren": CommandWarren,
        "favor": Favor,
        "royal_claim": RoyalClaim,
        "sappers": Sappers,
        "scouting_party": ScoutingParty,
        "stand_and_deliver": StandAndDeliver,
        "tax_collector": TaxCollector,
    },
)
