"""Playing one of the evaluation's best turns out, as a side line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from engine.bots import HARD, HUMAN, decided, decision, usual_opponent
from engine.chance import Chance
from engine.game import CHANCE, AnyGame, Event, Plan, Seat
from engine.history import Node
from engine.log import EXPLORING
from engine.session.table import Table
from engine.turns import redo_end


@dataclass(frozen=True)
class Trial:
    """It holds the real state and seed, but the bots in it get only views. It can be pickled."""

    game: AnyGame
    state: Any
    seed: int
    depth: int
    moves: Sequence[Event]
    """Those that the turn begins with. After any luck, `hard` finishes it."""
    players: Mapping[Seat, str]

    @classmethod
    def of(cls, table: Table, start: Node, moves: Sequence[Event], *, has_open_hands: bool) -> Self:
        """A bot answers for another person only if that can show no secret of theirs."""
        game, stand_in = table.game, usual_opponent(table.game) if has_open_hands else HUMAN
        players = {seat: stand_in if who == HUMAN else who for seat, who in table.players.items()}
        players[start.actor or ""] = HARD
        state = table.history.state_at(start)
        return cls(game, state, table.setup.seed, start.depth, moves, players)

    def __call__(self) -> list[Event]:
        """Every seat's moves, to the end of the turn or until a person has to answer."""
        game, state, chance = self.game, self.game.copy(self.state), Chance(self.seed)
        own, turn, depth = game.actor(state), game.turn(state), self.depth
        is_own_turn = game.whose_turn(state) == own and game.round(state) > 0
        script, made = [*self.moves], []
        plans: dict[Seat, Plan] = {}
        while (seat := game.actor(state)) and game.turn(state) == turn:
            if script and seat == own and not game.objection(state, script[0]):
                event = script.pop(0)
            elif not is_own_turn or self.players.get(seat) == HUMAN:
                break
            elif seat == CHANCE:
                event = game.roll(state, chance)
            else:
                who, plan, script = self.players[seat], plans.get(seat, ()), []
                plans[seat] = decided(decision(game, state, who, chance, depth, plan))
                event = plans[seat][0].move
            made += [event] * (seat != CHANCE)
            game.apply(state, event)
            depth += 1
        return made


def add_side_line(table: Table, start: Node, moves: Sequence[Event]) -> Node:
    """Returns its end. The game stays where it was, and redo still goes where it went."""
    history, was_paced = table.history, table.paced
    home, furthest = history.cursor, redo_end(history.cursor)
    was_exploring = history.settled
    table.paced = True  # the moves hold the bots' answers, and the next turn is not theirs to play
    try:
        table.jump(start)
        for move in moves:
            table.play_shown(move)
        return history.cursor
    finally:
        table.jump(furthest)
        table.jump(home)
        if was_exploring:  # the way may have led through the end of the game
            table.edit(EXPLORING)
        table.paced = was_paced
