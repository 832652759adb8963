"""How any faction's policy plays the cards of the Exiles and Partisans deck."""

from collections.abc import Iterable
from typing import Any

from engine.root.bots.policy import FIRST, POWER_WORTH, Policy
from engine.root.decks.exiles import moves
from engine.root.decks.exiles.birdsong import EmigreBattle, EmigreMove, ForceMove
from engine.root.decks.exiles.daylight import Adventure, adventures
from engine.root.model.actions import SKIP, Action, Move, Use
from engine.root.model.cards import CARDS, SUIT, Card, matching
from engine.root.model.player import Player
from engine.root.model.regions import has


class Tactics(Policy[Any]):
    """Mixed in ahead of a faction's own policy, which still rates everything else."""

    def rate(self, move: Action) -> float:
        players = self.state.players
        match move:
            case moves.Sabotage(seat, card):
                return 2 * POWER_WORTH[card] * self.menace(players[seat]) - 0.3
            case moves.Mislead(seat):
                enemy = players[seat]
                orders = self.state.faction(enemy).forced_moves(self.state, enemy)
                return _early(self._harm(enemy, orders) - 0.2)
            case moves.Barter(seat):
                return _early(self.menace(players[seat]) if self.me.hand else -1.0)
            case moves.Propagandize(clearing, seat):
                return _early(self._propaganda(clearing, players[seat]))
            case moves.Venture():
                return _early(max(map(self._as_a_gift, adventures(self.state, self.me))) - 0.15)
            case moves.Charm(seat):
                return -self._gift_to(players[seat])
            case moves.Inform(card):
                return self.card_worth(card) - 1.3 * self.CARD * int(self.frame.count)
            case Use("charm_offensive"):
                least = min(map(self._gift_to, self.state.others(self.me)))
                return self.CARD * (len(self.me.hand) < 5) - least
            case Use(card):
                price = (it for it in self.me.hand if SUIT[it] != SUIT[card])
                return self.WARRIOR * self.extra_hit() - sum(map(self.card_worth, price))
        match self.frame:
            case ForceMove(enemy=seat):
                return self._harm(players[seat], [move])
            case EmigreMove() if move != SKIP:
                keeps_card = any(has(it.occupied(), move.arrival()) for it in self.enemies)
                return super().rate(move) + keeps_card * POWER_WORTH["eyrie_emigre"]
            case EmigreBattle() if move == SKIP:
                return -POWER_WORTH["eyrie_emigre"]
            case Adventure():
                return self._as_a_gift(move)
        return super().rate(move)

    def reason(self, move: Action) -> str | None:
        if isinstance(self.frame, ForceMove):
            return "This looks the move that they can least afford."
        return super().reason(move)

    def craft_worth(self, card: Card) -> float:
        return -1.0 if self._is_useless(card) else super().craft_worth(card)

    def _is_useless(self, card: Card) -> bool:
        me = self.me
        match CARDS[card].effect:
            case "soup_kitchens":
                return all(stock.is_building for stock in me.stocks.values())
            case "tunnels":
                return len(set(me.crafting_sites())) < 2
            case "league_of_adventurous_mice":
                return not me.items
            case "corvid_planners":
                return not me.warrior_count
            case "informants":
                return not me.draws()
        return False

    def _as_a_gift(self, move: Action) -> float:
        """A move or a battle that costs nothing, and fulfils nothing."""
        return Policy.rate(self, move)

    def _gift_to(self, other: Player) -> float:
        """What it costs us that a player scores 1."""
        if self.state.is_one_short(other):
            return FIRST
        return 0.0 if other.dominance else self.menace(other)

    def _harm(self, enemy: Player, orders: Iterable[Action]) -> float:
        """Of the worst of these moves for an enemy, judged with no look at their secrets."""
        theirs = Policy(self.state, enemy)
        losses = (-theirs.rate_move(it) for it in orders if isinstance(it, Move))
        return max(losses, default=0.0) * self.menace(enemy)

    def _propaganda(self, clearing: int, enemy: Player) -> float:
        fee = min(map(self.card_worth, matching(self.me.hand, self.state.suits[clearing])))
        worth = 0.6 * self.menace(enemy) + self.blocking(enemy, clearing, 2) - fee
        if self.me.supply:
            worth += self.WARRIOR + self.post(clearing, 1) - self.post(clearing, 0)
        return worth


def _early(worth: float) -> float:
    return FIRST + worth if worth > 0 else worth
