"""What one roll would do in the battle that is waiting for it."""

from collections.abc import Sequence

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.actions import DONE, SKIP, Dice
from engine.root.model.effects import LOST, Scored, Struck, Transfer
from engine.root.model.frames import Frame, Options, advance
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.news import totals
from engine.root.rules.battle import EndBattle
from engine.words import counted, seat_title
from tui.root.factions import look_of


class _Halt(Frame, frozen=True):
    """Stands where the battle ends, so that what follows is not told as a part of it."""

    def run(self, state: State, me: Player) -> Options:
        return DONE, DONE


def name(roll: Dice) -> str:
    return f"{max(roll.faces)}-{min(roll.faces)}"


def result(before: State, roll: Dice) -> tuple[str, str]:
    """Briefly and in full, if neither side uses a card or an ability after the roll."""
    battle, state = before.battle, before.copy()
    assert battle
    effects, choosers = _fought(state, roll)
    dealt = {it.seat: it.hits for it in effects if isinstance(it, Struck)}
    taken = {battle.defender: dealt[battle.attacker], battle.attacker: dealt[battle.defender]}
    brief = "  ".join(f"{look_of(seat).letter} {-hits:2}" for seat, hits in taken.items())
    fates = (
        _fate(seat, hits, effects, has_choice=seat in choosers) for seat, hits in taken.items()
    )
    return brief, " ".join([*fates, state.outcome.reason if state.outcome else ""]).strip()


def _fought(state: State, roll: Dice) -> tuple[list[Effect], set[Seat]]:
    """The rest of the battle, and the seats that had to choose what to lose."""
    end = max(at for at, frame in enumerate(state.stack) if isinstance(frame, EndBattle))
    state.stack.insert(end, _Halt(state.stack[end].seat))
    effects, choosers = [*advance(state, roll)], set()
    while state.options and state.actor and not isinstance(state.stack[-1], _Halt):
        decline = next((it for it in (DONE, SKIP) if it in state.options), None)
        if not decline and any(isinstance(it, Struck) for it in effects):
            choosers.add(state.actor)
        effects += advance(state, decline or state.options[0])
    return effects, choosers


def _fate(seat: Seat, hits: int, effects: Sequence[Effect], *, has_choice: bool) -> str:
    lost = [
        it for it in effects if isinstance(it, Transfer) and (it.cause, it.seat) == (LOST, seat)
    ]
    points = sum(it.points for it in effects if isinstance(it, Scored) and it.seat == seat)
    harm = f"takes {counted(hits, 'hit')}" if hits else "is unhurt"
    harm = f"loses {totals(lost)}" if lost and not has_choice else harm
    return f"{seat_title(seat)} {harm}" + f", scores {points}" * (points > 0) + "."
