"""Removing pieces: a whole batch comes off, then it scores, then its triggers run (C10, C40)."""

from engine.game import Seat
from engine.root.actions import Action, First, Lose, Next
from engine.root.components import without
from engine.root.effects import Removed
from engine.root.frames import Frame, Options, Question
from engine.root.maps import Region
from engine.root.player import WARRIOR, Loss, Player, Trigger
from engine.root.state import State
from engine.words import counted


def remove(
    state: State, owner: Player, piece: str, clearing: int, count: int, remover: Seat
) -> None:
    """Add to the batch. An `Aftermath` must follow."""
    state.lift(owner, piece, clearing, count)
    state.losses += (Loss(owner.seat, piece, clearing, count, remover),)
    wording = "" if piece == WARRIOR else owner.stocks[piece].wording
    state.effects.append(Removed(owner.seat, piece, clearing, count, "lost", wording))


def wipe_out(state: State, me: Player, area: Region) -> None:
    """Remove every enemy piece in an area, as one batch."""
    state.stack.append(Aftermath(me.seat))
    for enemy in state.enemies(me):
        enemy.be_wiped_out(state, area, me.seat)


class LosePieces(Question, frozen=True):
    """The hits left over once the warriors are gone (C39)."""

    clearing: int
    hits: int
    dealer: Seat

    def run(self, state: State, me: Player) -> Options:
        pieces = me.pieces_in(self.clearing)
        if len(pieces) > self.hits:
            return [Lose(piece) for piece in dict.fromkeys(pieces)]
        for piece in dict.fromkeys(pieces):
            remove(state, me, piece, self.clearing, pieces.count(piece), self.dealer)
        return None

    def answer(self, state: State, me: Player, move: Lose) -> None:
        remove(state, me, move.piece, self.clearing, 1, self.dealer)
        if self.hits > 1:
            state.stack.append(LosePieces(self.seat, self.clearing, self.hits - 1, self.dealer))

    def prompt(self, state: State, me: Player) -> str:
        return f"{counted(self.hits, 'hit')} left to take in {self.clearing}: lose which piece?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Lose):
            return f"You have no {move.piece} in {self.clearing} to take the hit (C39)."
        return None


class Aftermath(Frame, frozen=True):
    """Scores the batch as one event (C51, C53), then sets its triggers going."""

    def run(self, state: State, me: Player) -> None:
        losses, state.losses = state.losses, ()
        if not losses:
            return
        triggers: list[Trigger] = []
        for player in state.players.values():
            seat = player.seat
            suffered, caused, points = [], [], 0
            for loss in losses:
                if loss.owner == seat:
                    suffered.append(loss)
                elif loss.remover == seat:
                    caused.append(loss)
                    points += loss.count if loss.piece != WARRIOR else 0
            if caused:
                state.score(player, points, "removing pieces")
                player.on_removing(state, caused)
            if suffered:
                triggers += player.triggers(state, suffered)
        if len(triggers) > 1:
            order = OrderOwners if state.battle else OrderTriggers
            state.stack.append(order(state.current, tuple(triggers)))
        else:
            state.stack += triggers


class OrderOwners(Question, frozen=True):
    """C40: in battle the current player orders the owners, and each owner their own triggers."""

    triggers: tuple[Trigger, ...]

    def run(self, state: State, me: Player) -> Options:
        return [First(seat) for seat in dict.fromkeys(it.seat for it in self.triggers)]

    def answer(self, state: State, me: Player, move: First) -> None:
        now = tuple(it for it in self.triggers if it.seat == move.seat)
        later = tuple(it for it in self.triggers if it.seat != move.seat)
        state.then(OrderTriggers(move.seat, now), OrderOwners(self.seat, later))

    def prompt(self, state: State, me: Player) -> str:
        each = "; ".join(f"{it.seat.capitalize()}: {it.title}" for it in self.triggers)
        return f"Whose losses are dealt with first? {each}."


class OrderTriggers(Question, frozen=True):
    """C3, C40."""

    triggers: tuple[Trigger, ...]

    def run(self, state: State, me: Player) -> Options:
        return list(dict.fromkeys(Next(it.name, it.clearing) for it in self.triggers))

    def answer(self, state: State, me: Player, move: Next) -> None:
        chosen = next(it for it in self.triggers if Next(it.name, it.clearing) == move)
        state.then(chosen, OrderTriggers(self.seat, without(self.triggers, chosen)))

    def prompt(self, state: State, me: Player) -> str:
        return "Several things are set off at once. Which comes next?"
