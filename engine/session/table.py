"""The one authority over a game in play: who may act, the bots, undo and what-ifs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from engine.bots import HUMAN, STALL, BotRequest, decided, decision
from engine.chance import MAX_SEED, Chance, Stream
from engine.effects import Effect, seen_by
from engine.game import CHANCE, Event, Outcome, Plan, Refusal, Seat
from engine.history import Node
from engine.log import (
    EXPLORING,
    Adopted,
    Copied,
    Deleted,
    Edit,
    Hinted,
    Jumped,
    Noted,
    Played,
    Promoted,
    Seated,
    Setup,
    Shown,
    Supposed,
)
from engine.session.ledger import Ledger
from engine.session.main_line import corrections, finishes_the_game
from engine.words import seat_title

REROLLS = 200
"""How often to roll in search of an outcome that has not been tried."""


class Table(Ledger):
    def __init__(self, setup: Setup) -> None:
        """An empty table. `restore` a log into it if there is one, then `advance`."""
        super().__init__(setup)
        self.paced = False
        """Whether bots wait to be asked, through `bot_decision` and `follow`."""
        self._chance = Chance(setup.seed)
        self._plans: dict[tuple[Seat, str], Plan] = {}

    # What a seat may know

    @property
    def to_act(self) -> Seat | None:
        return self.history.cursor.actor

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat, who in self.players.items() if who == HUMAN]

    @property
    def is_bots_turn(self) -> bool:
        return self.players.get(self.to_act or "", HUMAN) != HUMAN

    @property
    def viewer(self) -> Seat | None:
        """Whose eyes to use by default: the human to act, else the game's owner, else nobody's."""
        if self._is_human(self.to_act):
            return self.to_act
        if self.kept:
            return self.kept.seat
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.history.state)

    def title(self, seat: Seat) -> str:
        return seat_title(self.role(seat))

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.history.state, seat)

    def legal(self, seat: Seat | None) -> Sequence[Event]:
        return self.game.legal(self.history.state) if seat == self.to_act else ()

    def objection(self, seat: Seat | None, move: Event) -> str | None:
        """Why this seat cannot make this move now, or None if it can."""
        if self.to_act is None:
            return "The game is over."
        if seat != self.to_act or seat == CHANCE:
            return "It is not your decision."
        return self.game.objection(self.history.state, move)

    def story(self, seat: Seat | None) -> Iterator[Effect]:
        """What this seat saw on the way to the cursor, latest first."""
        for node in self.history.cursor.lineage():
            yield from reversed(seen_by(seat, node.effects))

    def news(self, seat: Seat | None, since: Seat | None = None) -> list[Effect]:
        """What this seat saw from the last move of `since`, by default its own, on."""
        mover = since or seat
        return self._seen_since(seat, lambda node: node.actor == (mover or node.actor))

    def last_action(self, seat: Seat | None) -> list[Effect]:
        """What this seat saw of the action that has just ended or is under way."""
        return self._seen_since(seat, lambda node: node.actor != CHANCE and not node.mid_action)

    def _seen_since(self, seat: Seat | None, is_start: Callable[[Node], bool]) -> list[Effect]:
        nodes = []
        for node in self.history.cursor.lineage():
            nodes.append(node)
            if node.parent and is_start(node.parent):
                break
        return [effect for node in reversed(nodes) for effect in seen_by(seat, node.effects)]

    # Changing the game

    def play(self, seat: Seat | None, move: Event) -> None:
        """Make a move and let chance and the bots answer. Raises `Refusal`."""
        if objection := self.objection(seat, move):
            raise Refusal(objection)
        self._record(move)
        self.advance()

    def play_own(self, seat: Seat | None, move: Event) -> None:
        """As `play`, for a person's own choice.

        A hint's line that it follows becomes theirs, and a slip that it replaces steps aside.
        """
        if objection := self.objection(seat, move):
            raise Refusal(objection)
        self._take_over_line()
        self._record(move)
        self._take_over_line()
        self._correct_slips()
        self._let_others_play()
        self._take_over_line()
        self._promote_ending()
        self._store()

    def play_shown(self, move: Event) -> None:
        """As `play`, for a move of a hint's plan, which never becomes the game by itself."""
        here = self.history.cursor
        if here.shown or here.child(move):
            self.play(self.to_act, move)
            return
        if objection := self.objection(self.to_act, move):
            raise Refusal(objection)
        self.restore(Played(number := len(self.history.nodes), here.number, move))
        self.restore(Shown(number))
        self.advance()

    def _take_over_line(self) -> None:
        if (here := self.history.cursor).shown:
            self.restore(Adopted(here.number))

    def _correct_slips(self) -> None:
        for edit in corrections(self.history):
            self.restore(edit)

    def _promote_ending(self) -> None:
        if finishes_the_game(self.history):
            self.restore(Promoted(self.history.cursor.number))

    def advance(self) -> None:
        """Let chance and the bots play until a human is to act or the game ends."""
        self._let_others_play()
        self._store()

    def _let_others_play(self) -> None:
        history = self.history
        for _ in range(STALL):
            if self.to_act == CHANCE:
                self._record(self.game.roll(history.state, self._chance))
            elif not self.paced and (next_up := self.bot_decision()):
                self._record(self._adopt(decided(next_up)))
            else:
                break

    def bot_decision(self) -> Plan | BotRequest | None:
        """What the game is waiting for, if a bot is to act."""
        seat, history = self.to_act or "", self.history
        if (who := self.players.get(seat, HUMAN)) == HUMAN:
            return None
        plan = self._plans.get((seat, who), ())
        return decision(self.game, history.state, who, self._chance, history.cursor.depth, plan)

    def follow(self, plan: Plan) -> None:
        """Make the move that a `bot_decision` came to."""
        self.play(self.to_act, self._adopt(plan))

    def hint(self) -> BotRequest:
        """Advice for the seat to act, still to be worked out. Call `note_hint` on showing it."""
        view, legal = self.view(self.to_act), tuple(self.legal(self.to_act))
        stream = self._chance.stream("hints", self.history.cursor.depth)
        return BotRequest(self.game.hint, view, legal, stream, is_long=True)

    def note_hint(self) -> None:
        self.log.append(Hinted(self.history.cursor.number))
        self._store()

    def reseat(self, seat: Seat, who: str) -> None:
        """Hand a seat to a person or a bot. Undo does not take this back. Raises `Refusal`."""
        self.restore(Seated(seat, who))
        self.advance()

    def undo(self, *, whole_action: bool = False) -> None:
        """Go back to before the last human move, or before the action that it was part of."""
        for node in islice(self.history.cursor.lineage(), 1, None):
            if self._is_stop(node, whole_action):
                self.jump(node)
                return
        raise Refusal("There is nothing to undo.")

    def redo(self, *, whole_action: bool = False) -> None:
        """Go forward again along the branch last left, with the same replies."""
        node = self.history.cursor.onward
        if node is None:
            raise Refusal("There is nothing to redo.")
        while node.onward and not self._is_stop(node, whole_action):
            node = node.onward
        self.jump(node)

    def step_back(self) -> None:
        """Return to the previous question of an action, if nobody else has come in between."""
        here = self.history.cursor
        if not here.mid_action:
            return
        for node in islice(here.lineage(), 1, None):
            if node.actor != here.actor:
                raise Refusal("Too much has happened to step back. Undo takes the action back.")
            if not node.obvious:
                self.jump(node)
                return

    def jump(self, node: Node) -> None:
        self.restore(Jumped(node.number))
        self.advance()

    # Exploring

    def explore(self, node: Node) -> None:
        """As `jump`, but nothing played from there displaces the game, until play returns to it."""
        if node is not self.history.cursor:
            self.restore(Jumped(node.number))
            self._settle()
        self.advance()

    def make_main(self, node: Node) -> None:
        """At the player's wish, so playing on in another line will not undo it."""
        self.restore(Promoted(node.number))
        self._settle()
        self._store()

    def _settle(self) -> None:
        if not self.history.cursor.is_game_end:
            self.restore(EXPLORING)

    def edit(self, edit: Edit) -> None:
        """Change the tree. A deletion first undoes its way out of what goes. Raises `Refusal`."""
        if isinstance(edit, Deleted) and (doomed := self._node(edit.node)).leads_to(
            self.history.cursor
        ):
            self.restore(Jumped(self._refuge(doomed).number))
        self._restore_edit(edit)
        self._store()

    def suppose(self, node: Node, outcome: Event, *moves: Event) -> None:
        """Play on from a node as if chance had given this, with any moves. Raises `Refusal`."""
        if node.actor != CHANCE:
            raise Refusal("Only a roll or a draw can be supposed.")
        if known := node.child(outcome):
            self.restore(Jumped(known.number))
        else:
            is_real = outcome == self.game.roll(self.history.state_at(node), self._chance)
            kind = Played if is_real else Supposed
            self.restore(kind(len(self.history.nodes), node.number, outcome))
        self._settle()
        for move in moves:
            self._record(move)
        self.advance()

    def what_if_stream(self, node: Node) -> Stream:
        """Numbers for what is made up at a node. They tell nothing of the game's own."""
        return self._chance.stream("what if", node.number)

    def reroll(self, node: Node) -> Event:
        """An outcome not yet tried at a node where chance acts. Raises `Refusal`."""
        state, seeds = self.history.state_at(node), self.what_if_stream(node)
        for _ in range(REROLLS):
            outcome = self.game.roll(state, Chance(seeds.below(MAX_SEED)))
            if not node.child(outcome):
                return outcome
        raise Refusal("Chance has nothing else to give here.")

    def copy_to(self, node: Node) -> "Table":
        """A new game with the same seed and players, and only the way to a node, with its notes."""
        table = Table(replace(self.setup, players=dict(self.players)))
        for step in reversed(list(node.lineage())):
            if step.event is not None:
                kind = Supposed if step.supposed else Played
                table.restore(kind(step.depth, step.depth - 1, step.event))
            if step.note:
                table.restore(Noted(step.depth, step.note))
        if self.kept:
            table.restore(self.kept)
        table.restore(Copied(node.depth))
        return table

    def _refuge(self, doomed: Node) -> Node:
        """Where the cursor can rest without chance or a bot growing the deleted line again."""
        before = islice(doomed.lineage(), 1, None)
        siblings = doomed.parent.children if doomed.parent else []
        beside = (it for other in siblings if other is not doomed for it in other.continuation())
        for node in chain(before, beside):
            if self._is_stop(node, whole_action=True):
                return node
        raise Refusal("That would leave no game. Delete from a later move.")

    def _adopt(self, plan: Plan) -> Event:
        assert self.to_act
        self._plans[self.to_act, self.players[self.to_act]] = plan
        return plan[0].move

    def _record(self, event: Event) -> None:
        parent, known = self.history.cursor, len(self.history.nodes)
        node = self.history.play(event)
        is_new = node.number == known
        self.log.append(
            Played(known, parent.number, event, node.check) if is_new else Jumped(node.number)
        )
        self.effort.count_line(len(parent.children))
        if is_new and node.actor is None:
            self._promote_ending()

    def _is_human(self, seat: Seat | None) -> bool:
        return seat is not None and self.players.get(seat) == HUMAN

    def _is_stop(self, node: Node, whole_action: bool) -> bool:
        """An answer inside an action stands by itself only if a bot began the action."""
        if not self._is_human(node.actor) or (whole_action and node.obvious):
            return False
        if not (whole_action and node.mid_action):
            return True
        for earlier in islice(node.lineage(), 1, None):
            if self._is_human(earlier.actor) and not earlier.obvious:
                return False
            if not earlier.mid_action:
                break
        return True
