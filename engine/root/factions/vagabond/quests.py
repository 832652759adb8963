"""Quests (V19)."""

from typing import TYPE_CHECKING, Final

from msgspec import Struct, convert

from engine.chance import Chance
from engine.effects import Announced
from engine.root.actions import Luck
from engine.root.components import Item, Suit, read_data
from engine.root.effects import Deed
from engine.root.factions.vagabond.actions import Posted, Reward
from engine.root.frames import BY_CHANCE, Gamble, Options, Question
from engine.root.hands import Draw
from engine.root.state import State
from engine.words import counted

if TYPE_CHECKING:
    from engine.root.factions.vagabond.board import Vagabond

OPEN_QUESTS: Final = 3


class QuestCard(Struct, frozen=True):
    id: str
    name: str
    suit: Suit
    items: tuple[Item, Item]

    @property
    def title(self) -> str:
        return f"{self.name} ({self.suit})"


QUESTS: Final = {it.id: it for it in convert(read_data("quests")["quests"], list[QuestCard])}


class Completed(Deed, frozen=True):
    quest: str

    def predicate(self) -> str:
        return f"completed the quest {QUESTS[self.quest].title}"


def quest_deck(me: "Vagabond") -> list[str]:
    return [quest for quest in QUESTS if quest not in me.quests and quest not in me.completed]


def completed_in(me: "Vagabond", suit: Suit) -> int:
    return sum(QUESTS[quest].suit == suit for quest in me.completed)


class PostQuests(Gamble, frozen=True):
    """Turns quests up until three show or none is left."""

    def run(self, state: State, me: "Vagabond") -> Options:
        return BY_CHANCE if len(me.quests) < OPEN_QUESTS and quest_deck(me) else None

    def roll(self, state: State, me: "Vagabond", chance: Chance) -> Luck:
        deck = quest_deck(me)
        return Posted(chance.pick("quest", len(deck), deck))

    def alternatives(self, state: State, me: "Vagabond") -> list[Posted]:
        return [Posted(quest) for quest in quest_deck(me)]

    def allows(self, state: State, me: "Vagabond", luck: Luck) -> bool:
        return isinstance(luck, Posted) and luck.quest in quest_deck(me)

    def answer(self, state: State, me: "Vagabond", luck: Posted) -> None:
        me.quests += (luck.quest,)
        state.effects.append(Announced(f"A new quest: {QUESTS[luck.quest].title}."))
        state.stack.append(self)


class ChooseReward(Question, frozen=True):
    suit: Suit

    def run(self, state: State, me: "Vagabond") -> Options:
        return Reward("points"), Reward("cards")

    def answer(self, state: State, me: "Vagabond", move: Reward) -> None:
        if move.reward == "cards":
            state.stack.append(Draw(me.seat, 2))
        else:
            state.score(me, completed_in(me, self.suit), "a quest")

    def prompt(self, state: State, me: "Vagabond") -> str:
        return f"Your reward: {counted(completed_in(me, self.suit), 'point')}, or 2 cards?"
