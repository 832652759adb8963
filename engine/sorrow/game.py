"""One for Sorrow as a `Game`."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from engine.chance import Chance, Stream
from engine.effects import Effect
from engine.game import (
    CHANCE,
    PLAYER,
    Appraisal,
    Evaluation,
    Event,
    Game,
    Outcome,
    PlayedTurn,
    Refusal,
    Seat,
    deferred_bots,
)
from engine.sorrow import events, turn
from engine.sorrow.abilities import Lose
from engine.sorrow.cards import DIFFICULTIES, HOUSE, CardSet
from engine.sorrow.deck import (
    ALIVE,
    MAGPIES,
    SPECTRE,
    Card,
    Magpie,
    read_deck,
    tree_count,
    write_deck,
)
from engine.sorrow.events import Deal, Move
from engine.sorrow.preview import preview
from engine.sorrow.turn import ENDINGS, State, Turn
from engine.sorrow.view import View, view_of
from engine.words import counted


class Options(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    difficulty: Literal["standard", "hard", "very-hard", "extreme"] = "standard"
    deal: str | None = None
    """A deck to start from, in the rules' notation, in place of a shuffle."""
    cards: CardSet | None = None
    """An owner's own values, in place of the house set."""


def difficulty_of(deal: str, cards: CardSet) -> str:
    """The difficulty that has as many Trees as this deck (S1)."""
    trees = tree_count(read_deck(deal))
    for difficulty in DIFFICULTIES:
        if cards.level(difficulty).trees == trees:
            return difficulty
    raise Refusal(f"No difficulty in this card set has {counted(trees, 'Tree')}.")


class Sorrow(Game[Options, State, View]):
    name = "sorrow"
    title = "One for Sorrow"
    options_type = Options
    event_type = Deal | Move
    bots = deferred_bots("engine.sorrow.solver.bots")

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (PLAYER,)

    def start(self, options: Options, revision: int | None = None) -> State:
        state = State(
            options.cards or HOUSE, options.difficulty, [], revision=revision or self.revision
        )
        if options.deal is not None:
            state.deck = read_deck(options.deal)
            _check_deck(state)
        return state

    def copy(self, state: State) -> State:
        return state.copy()

    def actor(self, state: State) -> Seat | None:
        if state.phase == "deal":
            return CHANCE
        return None if state.phase in ENDINGS else PLAYER

    def legal(self, state: State) -> list[Move]:
        return turn.legal(state)

    def roll(self, state: State, chance: Chance) -> Deal:
        """S4, S5. A deck given in the options is dealt as it is."""
        if state.deck:
            return Deal(write_deck(state.deck))
        return Deal(write_deck([*chance.stream("deal").shuffled(_fresh_cards(state)), SPECTRE]))

    def objection(self, state: State, event: Deal | Move) -> str | None:
        if not isinstance(event, Deal):
            return (
                "The deal comes first." if state.phase == "deal" else turn.objection(state, event)
            )
        if state.phase != "deal":
            return "The cards are dealt already."
        dealt = event.deck.lower().split()
        if state.deck:
            fits = dealt == write_deck(state.deck).lower().split()
        else:
            fresh = write_deck(_fresh_cards(state)).lower().split()
            fits = dealt[-1:] == ["s"] and sorted(dealt[:-1]) == sorted(fresh)
        return None if fits else "That is not a deal of this game's cards (S4)."

    def apply(self, state: State, event: Deal | Move) -> list[Effect]:
        play = Turn(state, [])
        if isinstance(event, Deal):
            state.deck = read_deck(event.deck)
            new_turn = not play.wins()
        else:
            new_turn = play.make(event)
        if new_turn:
            play.open()
        return play.effects

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase not in ENDINGS:
            return None
        return Outcome((PLAYER,) if state.phase == "won" else (), turn.ending(state))

    def round(self, state: State) -> int:
        return state.turn

    def standing(self, view: View) -> object:
        return write_deck(view.deck), view.turn, view.phase, view.stars, view.score

    def obvious(self, state: State) -> Move | None:
        """A Fly that loses is left to the player, who may rather undo."""
        if state.phase != "fly" or state.may_reorder:
            return None
        only, *others = turn.legal(state)
        return None if others or preview(view_of(state), only).loses else only

    def chances(self, view: View, stream: Stream) -> dict[Seat, float]:
        from engine.sorrow.solver.appraisal import chances

        return chances(view, stream)

    def evaluate(self, view: View, stream: Stream) -> Evaluation:
        from engine.sorrow.solver.appraisal import evaluate

        return evaluate(view, stream)

    def appraise(self, played: PlayedTurn, stream: Stream) -> Appraisal:
        from engine.sorrow.solver.appraisal import appraise

        return appraise(played, stream)

    def parse(self, text: str, legal: Sequence[Event] = ()) -> Move:
        return events.parse(text)

    def spell(self, move: Move) -> str:
        return events.spell(move)


def _fresh_cards(state: State) -> list[Card]:
    cards: list[Card] = [Magpie(number) for number in MAGPIES]
    return cards + [ALIVE] * state.cards.level(state.difficulty).trees


def _check_deck(state: State) -> None:
    level, trees = state.cards.level(state.difficulty), tree_count(state.deck)
    if trees != level.trees:
        raise Refusal(f"{level.name} has {counted(level.trees, 'Tree')}, but the deck has {trees}.")
    for card in state.deck:
        if isinstance(card, Magpie) and card.used and isinstance(state.cards.ability(card), Lose):
            raise Refusal(f"Magpie {card.number} is never Used (S9).")
