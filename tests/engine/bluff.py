"""Bluff, a toy for two that has what the solo games lack: a secret and a decision out of turn.

The seats lead in turn. The leader draws a card that only they see and bids on it. The other seat
folds, which gives the leader a point, or calls: then the bid goes to the
leader if the card is high and to the caller if not.
"""

from msgspec import Struct
from msgspec.structs import replace

from engine.bots import HUMAN
from engine.effects import Effect, Secret
from engine.game import CHANCE, Appraisal, Evaluation, Event, Game, Outcome, Refusal
from engine.log import Setup
from engine.session.table import Table
from engine.words import number, quoted, words

NORTH, SOUTH = SEATS = ("north", "south")
CARDS = range(1, 101)


class Draw(Event, frozen=True, tag="draw"):
    card: int


class Bid(Event, frozen=True, tag="bid"):
    points: int


class Call(Event, frozen=True, tag="call"):
    pass


class Fold(Event, frozen=True, tag="fold"):
    pass


class Said(Effect, frozen=True):
    text: str

    def sentence(self):
        return self.text


class Options(Struct, frozen=True):
    rounds: int = 4


class State(Struct):
    rounds: int
    scores: dict[str, int]
    played: int = 0
    card: int | None = None
    bid: int | None = None

    @property
    def leader(self):
        return SEATS[self.played % 2]

    @property
    def other(self):
        return SEATS[1 - self.played % 2]


class Bluff(Game):
    name = "bluff"
    title = "Bluff"
    options_type = Options
    event_type = Draw | Bid | Call | Fold

    def seats(self, options):
        return SEATS

    def standing(self, view):
        return repr(view)

    def start(self, options, revision=None):
        return State(options.rounds, dict.fromkeys(SEATS, 0))

    def copy(self, state):
        return replace(state, scores=dict(state.scores))

    def actor(self, state):
        if state.played == state.rounds:
            return None
        if state.card is None:
            return CHANCE
        return state.other if state.bid else state.leader

    def legal(self, state):
        if self.actor(state) not in SEATS:
            return []
        return [Call(), Fold()] if state.bid else [Bid(1), Bid(2), Bid(3)]

    def roll(self, state, chance):
        return Draw(chance.pick("draw", state.played, CARDS))

    def objection(self, state, event):
        if state.card is None:
            return None if isinstance(event, Draw) else "The draw comes first."
        if event in self.legal(state):
            return None
        return "Call or fold." if state.bid else "Bid 1, 2 or 3."

    def apply(self, state, event):
        leader = state.leader
        match event:
            case Draw(card):
                state.card = card
                return [Secret((leader,), Said(f"{leader} draws {card}"), Said(f"{leader} draws"))]
            case Bid(points):
                state.bid = points
                return [Said(f"{leader} bids {points}")]
            case Call():
                state.scores[leader if state.card > len(CARDS) / 2 else state.other] += state.bid
                said = Said(f"{state.other} calls")
            case Fold():
                state.scores[leader] += 1
                said = Said(f"{state.other} folds")
        state.played, state.card, state.bid = state.played + 1, None, None
        return [said]

    def view(self, state, seat):
        card = state.card if seat == state.leader else None
        return State(state.rounds, dict(state.scores), state.played, card, state.bid)

    def outcome(self, state):
        if self.actor(state):
            return None
        best = max(state.scores.values())
        return Outcome(tuple(s for s in SEATS if state.scores[s] == best), "The rounds are up.")

    def round(self, state):
        return min(state.played + 1, state.rounds)

    def mid_action(self, state):
        return state.bid is not None

    def chances(self, view, stream):
        return dict.fromkeys(SEATS, 0.5)

    def evaluate(self, view, stream):
        return Evaluation(self.chances(view, stream))

    def appraise(self, played, stream):
        return Appraisal()

    def parse(self, text, legal=()):
        match words(text):
            case ["bid", points]:
                return Bid(number(points))
            case ["call"]:
                return Call()
            case ["fold"]:
                return Fold()
        raise Refusal(f"{quoted(text)} is not a move.")

    def spell(self, move):
        return f"bid {move.points}" if isinstance(move, Bid) else type(move).__name__.lower()


BLUFF = Bluff()


def bluff_table(south=HUMAN, *, north=HUMAN, rounds=4, seed=1):
    """A table that has been advanced to its first human decision."""
    table = Table(Setup(BLUFF, Options(rounds), {NORTH: north, SOUTH: south}, seed))
    table.advance()
    return table
