"""Effects, as the actions of a Rootlog."""

from collections.abc import Sequence

from engine.effects import Effect
from engine.game import Seat
from engine.root import effects as did
from engine.root.battle import assign_dice
from engine.root.components import SUIT
from engine.root.effects import HAND, Deed, TurnBegan
from engine.root.factions.alliance import Staffed
from engine.root.factions.eyrie import Crowned, Decreed, Failed
from engine.root.factions.marquise import Hospitalized
from engine.root.factions.vagabond.actions import Became, Found, Handled, Took, Wandered
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.quests import QUESTS, Completed
from engine.root.factions.vagabond.relations import Partnered, Related
from engine.root.factions.vagabond.turn import CHARACTERS
from engine.root.player import WARRIOR
from engine.root.state import State
from saves.export.rootlog.letters import COLUMNS, DISCARDS, FACTIONS, ITEMS, SUITS, craft_name
from saves.export.rootlog.pack import Pack, paid
from saves.export.rootlog.turn import Turn

_PURGE = "$_->"


class Scribe:
    """Follows a game from a state in which the clearings have their suits."""

    def __init__(self, state: State) -> None:
        self._players, self._suits = state.players, state.suits
        self.setups = {seat: Turn(seat, 0, state.suits) for seat in state.players}
        self.turns = [Turn(state.current, state.round, state.suits)] * bool(state.round)
        self._held = _packs(state)
        self._packs = {seat: Pack(seat, tiles) for seat, tiles in self._held.items()}
        self._battle = 0
        """Where in the turn the latest battle is written: its ambushes and dice come later."""
        self._defender: Seat = ""
        self._hospital = 0
        """Where the warriors about to be placed fell, if they come from Field Hospitals."""

    def follow(self, effects: Sequence[Effect], after: State) -> None:
        """Write down one event."""
        before, self._held = self._held, _packs(after)
        for seat, pack in self._packs.items():
            if items := paid(before[seat], self._held[seat], effects):
                pack.handle(self.turns[-1], "exhausted", items)
        for effect in effects:
            if isinstance(effect, TurnBegan):
                self.turns.append(Turn(effect.seat, effect.round, self._suits))
            elif self.turns:
                self._write(self.turns[-1], effect)
            elif isinstance(effect, Deed):
                self._write(self.setups[effect.seat], effect)

    def _write(self, turn: Turn, effect: Effect) -> None:
        for write in (self._pieces, self._cards, self._fighting, self._points, self._items):
            write(turn, effect)

    def _pieces(self, turn: Turn, effect: Effect) -> None:
        match effect:
            case Hospitalized(seat, card, clearing):
                turn.move_cards((card,), FACTIONS[seat])
                self._hospital = clearing
            case did.Placed(seat, piece, clearings) if self._hospital:
                # Rootlog has them move to the keep, where the rules remove and place them.
                thing, count = turn.piece(seat, piece, self._hospital), len(clearings)
                turn.unremove(thing, self._hospital, count)
                turn.move(thing, self._hospital, clearings[0], count)
                self._hospital = 0
            case did.Placed(seat, piece, clearings):
                turn.place(seat, piece, clearings)
            case did.Removed(seat, piece, clearing, count):
                turn.move(turn.piece(seat, piece, clearing), clearing, count=count)
            case did.Moved(seat, count, origin, destination):
                turn.move(turn.piece(seat, WARRIOR, origin), origin, destination, count)
            case Staffed(seat, change):
                route = ("", turn.board(seat)) if change > 0 else (turn.board(seat), "")
                turn.move(f"{turn.owner(seat)}w", *route, abs(change))
            case Wandered(seat, place):
                turn.write(f"{turn.owner(seat)}p->{place}")

    def _cards(self, turn: Turn, effect: Effect) -> None:
        def place(seat: Seat, pile: str) -> str:
            return FACTIONS[seat] if pile == HAND else turn.board(seat)

        match effect:
            case did.Drew(seat, card, onto):
                turn.move_cards((card,), end=place(seat, onto or HAND))
            case did.Discarded(seat, cards, _, pile) if pile != "decree":
                turn.move_cards(cards, place(seat, pile))
            case did.Passed(seat, card, receiver, _, pile):
                turn.move_cards((card,), FACTIONS[seat], place(receiver, pile))
            case did.Retrieved(seat, card):
                turn.move_cards((card,), DISCARDS, FACTIONS[seat])
            case did.Looked(seat, owner):
                turn.write(f"{turn.owner(owner)}^{FACTIONS[seat]}")
            case did.Crafted(_, card):
                turn.write(f"Z{craft_name(card)}")
            case Decreed(seat, card, column):
                turn.move_cards((card,), FACTIONS[seat], f"$_{COLUMNS[column]}")
            case Failed():
                turn.write(_PURGE)
            case Crowned(_, name) | Became(_, name):
                turn.write(f"#{name}->$")
            case Completed(_, quest):
                turn.move(f"{SUITS[QUESTS[quest].suit]}#", "Q", "$")

    def _fighting(self, turn: Turn, effect: Effect) -> None:
        match effect:
            case did.Attacked(seat, defender, clearing):
                self._battle, self._defender = len(turn.actions), defender
                turn.write(f"{turn.owner(seat)}X{FACTIONS[defender]}{clearing}")
            case did.Ambushed(_, card):
                turn.actions[self._battle] = f"{turn.actions[self._battle]}{SUITS[SUIT[card]]}@"
            case did.Rolled(faces):
                ours, theirs = assign_dice(self._players[self._defender], faces)
                turn.actions[self._battle] = f"{turn.actions[self._battle]}({ours},{theirs})"

    def _points(self, turn: Turn, effect: Effect) -> None:
        match effect:
            case did.Scored(seat, points) if turn.actions[-1:] == [_PURGE]:
                turn.actions.pop()  # turmoil is written with its cost first
                turn.score(seat, points)
                turn.write(_PURGE)
            case did.Scored(seat, points):
                turn.score(seat, points)
            case did.Dominated(seat, card):
                turn.move_cards((card,), FACTIONS[seat], "$")
                if self._players[seat].can_dominate:
                    turn.write("++->$")
            case Partnered(_, partner):
                turn.write(f"++->{turn.board(partner)}")
            case Related(seat, other, standing):
                turn.relate(seat, other, standing)

    def _items(self, turn: Turn, effect: Effect) -> None:
        match effect:
            case Became(seat, character):
                self._packs[seat] = Pack(seat, CHARACTERS[character])
            case Handled(seat, verb, tiles):
                self._packs[seat].handle(turn, verb, tiles)
            case did.Crafted(seat, _, item) if item and seat in self._packs:
                self._packs[seat].gain(turn, item)
            case Found(seat, item, clearing):
                turn.move(ITEMS[item], clearing, "$")
                self._packs[seat].gain(turn, item)
            case Took(seat, item, owner):
                turn.move(ITEMS[item], turn.board(owner), "$")
                self._packs[seat].gain(turn, item)


def _packs(state: State) -> dict[Seat, tuple[str, ...]]:
    return {seat: it.pack for seat, it in state.players.items() if isinstance(it, Vagabond)}
