"""Effects, as the actions of a Rootlog."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from engine.effects import Announced, Effect
from engine.game import Seat
from engine.root.decks.exiles.daylight import Ventured
from engine.root.landmarks.ferry import Ferried
from engine.root.landmarks.setup import Erected
from engine.root.maps.closed_paths import Opened
from engine.root.model.cards import CARDS, SUIT, Card, Cards
from engine.root.model.effects import (
    AMBUSHED,
    CRAFTED,
    DOMINATED,
    FOILED,
    NEW_ACTION,
    Attacked,
    CardPile,
    Crafted,
    Deed,
    Did,
    Looked,
    Pieces,
    Rolled,
    Scored,
    Struck,
    Transfer,
    TurnBegan,
)
from engine.root.model.player import PAWN
from engine.root.model.state import State
from engine.root.model.zones import AVAILABLE, DISCARDS, hand_of
from engine.root.rootlog_style import RootlogStyle
from engine.root.rules.draft import Drafted
from saves.rootlog.letters import ITEMS
from saves.rootlog.line import TurnLine


class RootlogWriter:
    """Follows a game from a state in which the clearings have their suits."""

    def __init__(self, state: State, knows: Callable[[Seat], bool]) -> None:
        """`knows` says whether a seat's secrets are being written."""
        self._knows = knows
        self._players, self._suits = dict(state.players), state.suits
        self.styles: dict[Seat, RootlogStyle] = {}
        self.setups: dict[Seat, TurnLine] = {}
        self._dealt: dict[Seat, list[Transfer]] = {}
        """What each seat of a draft has drawn. It is written once the seat has a letter."""
        for seat in () if state.pool else state.players:
            self._seat(state, seat)
        # A position that opens after Birdsong has no effect to begin its first turn.
        is_mid_turn = bool(state.round) and state.phase != "birdsong"
        self.turns = [self._line(state.current, state.round)] * is_mid_turn
        self.landmarks = dict(state.landmarks)
        """Where each began."""
        self._battle = 0
        """Where in the turn the latest battle is written: its ambushes and dice come later."""

    def follow(self, effects: Sequence[Effect], after: State) -> None:
        """Write down one event. An effect that nothing here knows raises `TypeError`."""
        effects = [it for it in effects if it != NEW_ACTION]
        if not after.round:
            self.landmarks = after.landmarks
            effects = [it for it in effects if not isinstance(it, Erected)]
        if after.pool and not after.round:
            effects = list(self._with_letters(effects, after))
        for seat, style in self.styles.items():
            effects = style.arrange(effects)
            style.begin_event(self._line_for(seat), effects, after.players[seat])
        for effect in effects:
            match effect:
                case TurnBegan(seat, number):
                    self._begin_turn(seat, number)
                case Rolled(dice=(ours, theirs)):
                    self._annotate_battle(f"({ours},{theirs})")
                case Ventured(seat, item=item):
                    self._line_for(seat).move(ITEMS[item], end="e")
                case Announced() | Did() | Struck():
                    pass  # they change nothing that Rootlog records
                case Crafted(seat, CardPile((card,))) if self._is_untold(card, seat, after):
                    self._line_for(seat).reveal((card,))
                    self._write_deed(effect)
                case _:
                    self._write_deed(effect)
        for seat, style in self.styles.items():
            style.end_event(self._line_for(seat), effects, after.players[seat])

    def _seat(self, state: State, seat: Seat) -> None:
        me = self._players[seat] = state.players[seat]
        self.styles[seat] = state.faction(me).part("rootlog").Style(me)
        self.setups[seat] = self._line(seat, 0)

    def _with_letters(self, effects: Sequence[Effect], after: State) -> Iterator[Effect]:
        for effect in effects:
            match effect:
                case Drafted(number, seat):
                    self._seat(after, seat)
                    for draw in self._dealt.pop(number, ()):
                        yield replace(draw, seat=seat, target=hand_of(seat))
                case Transfer(number) if number not in self.styles:
                    self._dealt.setdefault(number, []).append(effect)
                case _:
                    yield effect

    def _line(self, seat: Seat, number: int) -> TurnLine:
        return TurnLine(seat, number, self._suits, self.styles)

    def _line_for(self, seat: Seat) -> TurnLine:
        return self.turns[-1] if self.turns else self.setups[seat]

    def _begin_turn(self, seat: Seat, number: int) -> None:
        if self.turns:
            self.styles[self.turns[-1].seat].end_turn(self.turns[-1])
        self.turns.append(self._line(seat, number))

    def _annotate_battle(self, note: str) -> None:
        actions = self.turns[-1].actions
        actions[self._battle] = f"{actions[self._battle]}{note}"

    def _is_untold(self, card: Card, seat: Seat, after: State) -> bool:
        """Whether `Z` and an item would leave a reader in doubt of which card was discarded."""
        is_known = self._knows(after.numbers.get(seat, seat))
        rest = after.players[seat].hand if is_known else after.deck_type.cards(len(after.players))
        return any(CARDS[it].item == CARDS[card].item is not None and it != card for it in rest)

    def _write_deed(self, effect: Effect) -> None:
        match effect:
            case Deed(seat) if self.styles[seat].write(self._line_for(seat), effect):
                pass
            case Transfer(seat, CardPile(cards)):
                self._write_cards(self._line_for(seat), effect, cards)
            case Transfer(seat, Pieces() as pieces):
                self._write_pieces(self._line_for(seat), effect, pieces)
            case Scored(seat, points):
                self._line_for(seat).score(seat, points)
            case Ferried(seat, origin, destination):
                self._line_for(seat).move_ferry(origin, destination)
            case Opened(seat, path):
                self._line_for(seat).open_path(path)
            case Looked(seat, owner):
                line = self._line_for(seat)
                line.write(f"{line.owner(owner)}^{line.hand(seat)}")
            case Attacked(seat, defender, clearing):
                line = self.turns[-1]
                self._battle = len(line.actions)
                line.write(f"{line.owner(seat)}X{line.hand(defender)}{clearing}")
            case _:
                raise TypeError(f"Rootlog has no way to write {effect!r}.")

    def _write_cards(self, line: TurnLine, effect: Transfer, cards: Cards) -> None:
        if effect.cause in (AMBUSHED, FOILED):
            self._annotate_battle(f"{line.suit(SUIT[cards[0]])}@")
        elif effect.cause == CRAFTED:
            line.craft(cards[0])
        else:
            start = "*" if effect.source in (DISCARDS, AVAILABLE) else line.location(effect.source)
            line.move_cards(cards, start, line.location(effect.target))
        if effect.cause == DOMINATED and self._players[effect.seat].can_dominate:
            line.write("++->$")

    def _write_pieces(self, line: TurnLine, effect: Transfer, pieces: Pieces) -> None:
        source, target = effect.source, effect.target
        if isinstance(target, tuple):
            line.place(pieces.owner, pieces.piece, target)
        elif pieces.piece == PAWN:
            line.write(f"{line.owner(pieces.owner)}p->{target}")
        else:
            thing = line.piece(pieces.owner, pieces.piece, source if isinstance(source, int) else 0)
            line.move(thing, line.location(source), line.location(target), pieces.count)
