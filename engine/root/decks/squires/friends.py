"""The three Friends, each of which lets a card of its suit pay as any other (SQ11, SQ32)."""

from typing import Final

from engine.root.decks.squires.common import CardRule, tell_of_use
from engine.root.model.cards import CARDS, SUIT, Card, Suit, without
from engine.root.model.player import Player
from engine.root.model.state import State


class Friend(CardRule, frozen=True):
    def disguises(self, state: State, player: Player) -> Suit | None:
        is_ready = player.seat == self.seat and self.card not in player.used
        return SUIT[self.card] if is_ready else None

    def use_disguise(self, state: State, card: Card) -> None:
        me = self.holder(state)
        me.used += (self.card,)
        tell_of_use(state, me, self.card)

    def end_turn(self, state: State, player: Player) -> None:
        """It is ready again for each player's turn (SQ27)."""
        me = self.holder(state)
        if self.card in me.used:
            me.used = without(me.used, self.card)


class FriendOfTheFoxes(Friend, frozen=True):
    card = "friend_of_the_foxes"


class FriendOfTheRabbits(Friend, frozen=True):
    card = "friend_of_the_rabbits"


class FriendOfTheMice(Friend, frozen=True):
    card = "friend_of_the_mice"


FRIENDS: Final = tuple(it.card for it in (FriendOfTheFoxes, FriendOfTheRabbits, FriendOfTheMice))


def second_friend_fault(state: State, me: Player) -> str | None:
    held = next((card for card in me.crafted if card in FRIENDS), None)
    return held and f"You can have only one Friend, and {CARDS[held].name} is in play (SQ11)."
