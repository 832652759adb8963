"""Quests (V19). Two Vagabonds share one deck and one row of them (VX15)."""

from functools import lru_cache
from typing import Final

from msgspec import Struct, convert

from engine.chance import Chance
from engine.effects import Announced
from engine.root.factions.vagabond.board import Vagabond, vagabonds
from engine.root.factions.vagabond.moves import Posted, Reward
from engine.root.model.actions import ChanceOutcome
from engine.root.model.cards import Item, Suit, SuitSet, read_data, without
from engine.root.model.effects import Deed, Weight
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options, Question
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.rules.hands import Draw
from engine.words import counted

OPEN_QUESTS: Final = 3


class QuestCard(Struct, frozen=True):
    id: str
    name: str
    suit: Suit
    items: tuple[Item, Item]

    @property
    def title(self) -> str:
        return f"{self.name} ({self.suit})"


_DATA: Final = read_data(__package__, "quests")
QUESTS: Final = {it.id: it for it in convert(_DATA["quests"], list[QuestCard])}


class Completed(Deed, frozen=True):
    quest: str

    def predicate(self) -> str:
        return f"completed the quest {QUESTS[self.quest].title}"

    def brief(self) -> str:
        return f"completed {QUESTS[self.quest].name}"

    def foreseen(self) -> str:
        return f"complete {QUESTS[self.quest].name}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


class NewQuest(Announced, frozen=True):
    quest: str


def quest_deck(state: State) -> list[str]:
    gone = [*state.quests, *(quest for it in vagabonds(state) for quest in it.completed)]
    return [quest for quest in QUESTS if quest not in gone]


def quests_here(state: State, me: Vagabond) -> tuple[QuestCard, ...]:
    return _quests_for(state.quests, state.suits[me.clearing])


@lru_cache(64)
def _quests_for(quests: tuple[str, ...], suits: SuitSet) -> tuple[QuestCard, ...]:
    return tuple(QUESTS[name] for name in quests if QUESTS[name].suit in suits_in(suits))


def can_pay_for(me: Vagabond, quest: QuestCard) -> bool:
    first, second = quest.items
    if me.is_coercing:
        return first in me.pack or second in me.pack
    return first in me.pack and me.pack.count(second) > (first == second)


def completed_in(me: Vagabond, suit: Suit) -> int:
    return sum(QUESTS[quest].suit == suit for quest in me.completed)


class PostQuests(ChanceStep, frozen=True):
    """Turns quests up until three show or none is left."""

    def run(self, state: State, me: Vagabond) -> Options:
        return BY_CHANCE if len(state.quests) < OPEN_QUESTS and quest_deck(state) else None

    def roll(self, state: State, me: Vagabond, chance: Chance) -> ChanceOutcome:
        deck = quest_deck(state)
        # A con leaves the deck its old size, and the same draw must not come round again.
        nth = len(deck) + len(QUESTS) * sum(it.cons for it in vagabonds(state))
        return Posted(chance.pick("quest", nth, deck))

    def alternatives(self, state: State, me: Vagabond) -> list[Posted]:
        return [Posted(quest) for quest in quest_deck(state)]

    def allows(self, state: State, me: Vagabond, outcome: ChanceOutcome) -> bool:
        return isinstance(outcome, Posted) and outcome.quest in quest_deck(state)

    def answer(self, state: State, me: Vagabond, outcome: Posted) -> None:
        state.quests += (outcome.quest,)
        state.effects.append(
            NewQuest(f"A new quest: {QUESTS[outcome.quest].title}.", outcome.quest)
        )
        state.then(self)


class CompleteQuest(Frame, frozen=True):
    """Its items are paid by now."""

    quest: str

    def run(self, state: State, me: Vagabond) -> None:
        state.quests, me.completed = without(state.quests, self.quest), (*me.completed, self.quest)
        state.effects.append(Completed(me.seat, self.quest))
        state.then(ChooseReward(me.seat, QUESTS[self.quest].suit), PostQuests(me.seat))


class ChooseReward(Question, frozen=True):
    suit: Suit

    def run(self, state: State, me: Vagabond) -> Options:
        return Reward("points"), Reward("cards")

    def answer(self, state: State, me: Vagabond, move: Reward) -> None:
        if move.reward == "cards":
            state.then(Draw(me.seat, 2))
        else:
            state.score(me, completed_in(me, self.suit), "a quest")

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"Your reward: {counted(completed_in(me, self.suit), 'point')}, or 2 cards?"
