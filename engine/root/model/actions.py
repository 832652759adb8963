"""The moves that all factions share, and the outcomes of chance.

A move's text is its verb and then its fields, so `Move(3, 1, 5)` reads `move 3 1 5`. Several
questions share a verb: what `spend anvil` pays for is the question that it answers.
"""

from typing import ClassVar, Final

from engine.game import Event, Seat
from engine.root.model.cards import Card, Item, Suit, SuitSet
from engine.root.model.regions import OFF_MAP

_SPARE_CARD: Final = "This looks the card you can best spare."


class Action(Event, frozen=True, gc=False):
    """A move. Its tag names it in saves, and so is its own."""

    verb: ClassVar[str] = ""
    """What a player types, if not the tag. Two kinds of move may share one."""

    wording: ClassVar[str]
    """The move in a player's words, with its fields to be filled in."""
    motive: ClassVar[str] = ""
    """What a hint says for it, when there is no plan with gains to show."""
    is_free: ClassVar[bool] = False
    is_routine: ClassVar[bool] = False
    """Whether it only says how something settled is to be paid or ordered."""
    opens_with_a_move: ClassVar[bool] = False
    """Whether its first move is picked along with it, so that backing out leaves no trace."""
    is_guess: ClassVar[bool] = False
    """Whether it succeeds or fails by a secret of a rival's."""

    def arrival(self) -> int:
        """The clearing that it takes pieces to, if it is a way of moving."""
        return OFF_MAP

    def is_from_expansion(self) -> bool:
        """Whether a plain base game could not hold it, though it seats only base factions."""
        return False


class FreeAction(Action, frozen=True):
    """A move that a card or another rule adds to any faction's menu (C19)."""

    is_free = True


class CardAction(FreeAction, frozen=True):
    """One that uses or spends a card, and so is never to be made by habit."""


def verb_of(kind: type[Action]) -> str:
    return kind.verb or str(kind.__struct_config__.tag)


class Done(Action, frozen=True, tag="done"):
    """Ends a phase, or a run of optional steps."""

    wording = "Go on"
    motive = "Nothing more here looks worthwhile."


class Skip(Action, frozen=True, tag="skip"):
    """Declines something optional."""

    wording = "Decline"
    motive = "It does not look worthwhile just now."


class Move(Action, frozen=True, tag="move"):
    count: int
    origin: int
    destination: int
    wording = "Move {count} from {origin} to {destination}"

    def arrival(self) -> int:
        return self.destination


class AnnexMove(Action, frozen=True):
    """A move of warriors between a clearing and their own `Player.annex`."""

    verb = "move"

    def plain(self) -> Move:
        """With `OFF_MAP` for the annex. It is for reading, and is never legal."""
        raise NotImplementedError

    def arrival(self) -> int:
        return self.plain().destination


def as_plain(move: Action) -> Action:
    return move.plain() if isinstance(move, AnnexMove) else move


def plain_kind(kind: type[Action]) -> type[Action]:
    """The kind that a player knows it as."""
    return Move if issubclass(kind, AnnexMove) else kind


class Attack(Action, frozen=True, tag="battle"):
    clearing: int
    seat: Seat
    wording = "Battle the {seat} in {clearing}"


class Place(Action, frozen=True, tag="place"):
    piece: str
    clearing: int
    wording = "Place {one_piece} in {clearing}"
    motive = "This looks the best clearing for it."


class Settle(Action, frozen=True, tag="homeland"):
    clearing: int
    wording = "Make {clearing} a homeland"
    motive = "It looks the best ground to grow from."


class Draft(Action, frozen=True, tag="draft"):
    faction: Seat
    wording = "Play as the {faction}"
    motive = "It looks the likeliest to win at this table."


class PutBack(Action, frozen=True, tag="return"):
    card: Card
    wording = "Return {card} to the deck"
    motive = _SPARE_CARD


class Build(Action, frozen=True, tag="build"):
    piece: str
    clearing: int
    wording = "Build {one_piece} in {clearing}"


class Recruit(Action, frozen=True, tag="recruit"):
    clearing: int
    wording = "Recruit in {clearing}"
    motive = "A warrior looks most useful here."


class Lose(Action, frozen=True, tag="lose"):
    piece: str
    wording = "Lose {one_piece}"
    motive = "This looks the piece you can best spare."


class Hit(Action, frozen=True, tag="hit"):
    seat: Seat
    wording = "Put a hit on a warrior of the {seat}"


class Take(Action, frozen=True, tag="take"):
    item: Item
    wording = "Take the {item}"


class Craft(Action, frozen=True, tag="craft"):
    card: Card
    wording = "Craft {card}"
    motive = "Its effect looks worth the card."


class Activate(Action, frozen=True, tag="activate"):
    suit: SuitSet
    wording = "Craft with a {suit} piece"
    is_routine = True


class Spend(Action, frozen=True, tag="spend"):
    card: Card
    wording = "Spend {card}"
    motive = _SPARE_CARD
    is_routine = True


class Discard(Action, frozen=True, tag="discard"):
    card: Card
    wording = "Discard {card}"
    motive = _SPARE_CARD


class Give(Action, frozen=True, tag="give"):
    card: Card
    wording = "Give {card}"
    motive = _SPARE_CARD
    is_routine = True


class Ambush(Action, frozen=True, tag="ambush"):
    card: Card
    wording = "Play {card}"
    motive = "The hits look worth the card."


class Use(CardAction, frozen=True, tag="use"):
    card: Card
    wording = "Use {card}"
    motive = "This looks the moment for the card."


class Rob(FreeAction, frozen=True, tag="rob"):
    seat: Seat
    wording = "Rob the {seat}"


class Spy(FreeAction, frozen=True, tag="spy"):
    seat: Seat
    wording = "Look at the hand of the {seat}"


class Tax(FreeAction, frozen=True, tag="tax"):
    clearing: int
    wording = "Collect tax in {clearing}"


class Share(Action, frozen=True, tag="share"):
    seat: Seat
    wording = "Let the {seat} draw too"
    motive = "They look the least dangerous to help."


class Dominate(CardAction, frozen=True, tag="dominate"):
    card: Card
    wording = "Activate {card}"
    motive = "Dominance looks a shorter road than points."


class Claim(CardAction, frozen=True, tag="claim"):
    card: Card
    wording = "Take {card}"


class First(Action, frozen=True, tag="first"):
    seat: Seat
    wording = "Let the {seat} go first"
    is_routine = True


class Next(Action, frozen=True, tag="next"):
    trigger: str
    clearing: int
    wording = "Settle {trigger} in {clearing} next"
    motive = "This looks the best order."
    is_routine = True


DONE, SKIP = Done(), Skip()


class ChanceOutcome(Event, frozen=True, gc=False):
    """A deal, a draw or a roll, as it fell."""

    title: ClassVar[str] = "The deal"
    reveals: ClassVar[str] = ""
    """What undoing it would give away, as a sentence, if that is no card or battle's dice."""


class Seating(ChanceOutcome, frozen=True, tag="seating"):
    title = "The turn order"
    order: tuple[Seat, ...]


class SetupOrder(ChanceOutcome, frozen=True, tag="setup_order"):
    """Among seats that hold the same faction."""

    title = "The order of setup"
    order: tuple[Seat, ...]


class Pooled(ChanceOutcome, frozen=True, tag="pooled"):
    """A faction's card joins the draft."""

    title = "A faction for the draft"
    faction: Seat
    variant: str = ""


class Flooded(ChanceOutcome, frozen=True, tag="flooded"):
    title = "The floods"
    clearings: tuple[int, ...]


class Suits(ChanceOutcome, frozen=True, tag="suits"):
    title = "The clearings' suits"
    suits: tuple[Suit, ...]


class Drawn(ChanceOutcome, frozen=True, tag="drawn", omit_defaults=True):
    """A card from the deck, or taken blind from a hand."""

    card: Card
    redealt: tuple[tuple[Seat, str, tuple[Card, ...]], ...] = ()
    """In a what-if, secret piles that are dealt again first: the seat, the zone and its cards."""

    @property
    def needs_supposing(self) -> bool:
        return bool(self.redealt)


class TopBack(ChanceOutcome, frozen=True, tag="top_back"):
    """Whether the card that has come to the top of the deck has a back of its own."""

    title = "The back of the deck's top card"
    is_marked: bool


class Buried(ChanceOutcome, frozen=True, tag="buried"):
    """The items hidden under each ruin, by rising clearing."""

    title = "The items under the ruins"
    items: tuple[Item, ...]


class Dice(ChanceOutcome, frozen=True, tag="dice"):
    faces: tuple[int, int]
