"""Root as a `Game`."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.chance import Chance, Stream
from engine.game import (
    Appraisal,
    Evaluation,
    Event,
    Game,
    Outcome,
    Plan,
    PlayedTurn,
    Refusal,
    Seat,
    deferred_bots,
)
from engine.root import notation
from engine.root.decks import DECKS
from engine.root.factions import BASE_FACTIONS, FACTIONS, KINDS, seated, seating_fault
from engine.root.landmarks.choice import Fate, LandmarkChoice
from engine.root.landmarks.setup import MOST_DEALT, LandmarkDealt
from engine.root.maps import BASE_MAPS, MAPS
from engine.root.maps.closed_paths import still_closed
from engine.root.model.actions import (
    Action,
    ChanceOutcome,
    Drawn,
    Flooded,
    Give,
    Pooled,
    PutBack,
    Seating,
    Settle,
    Suits,
    verb_of,
)
from engine.root.model.cards import CARDS, PRINTINGS
from engine.root.model.frames import ChanceStep, Question, advance
from engine.root.model.map import Map
from engine.root.model.pool import SetupCard
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.view import View, view_of
from engine.root.position import read_position
from engine.root.rules.advanced_setup import set_up_named_factions
from engine.root.rules.draft import NUMBERS, Undecided, cards_for, pool_fault, set_up_draft
from engine.root.rules.floods import for_players
from engine.root.rules.menu import Gap
from engine.root.rules.setup import CORNERS, least_reach, set_up
from engine.words import listing, seat_title


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    factions: tuple[Seat, ...] = BASE_FACTIONS
    map: Literal["autumn", "winter", "lake", "mountain", "gorge", "marsh"] = "autumn"
    low_reach: bool = False
    """The group has opted in to any mix that reaches 17 (C14)."""
    position: str | None = None
    """The text of a position file, in place of the setup. It names the same factions and map."""
    open_hands: bool = False
    """The people at the keyboard may see every hand. Views, and so bots, are not affected."""
    more_characters: bool | UnsetType = UNSET
    """Offer the expansions' characters, as any expansion's seat does too.

    Unset, it is left out of the header, so that a base game's save is as it always was. So it is
    with the options below.
    """
    deck: Literal["standard", "exiles", "squires"] | UnsetType = UNSET
    advanced: bool | UnsetType = UNSET
    """Deal five cards and follow the setup cards. A draft always does."""
    drafters: int | UnsetType = UNSET
    """So many numbered seats draft from the `factions`."""
    printed_suits: bool | UnsetType = UNSET
    """Keep a map's own suits, which the advanced setup would cover (AS1)."""
    landmarks: int | UnsetType = UNSET
    """So many are dealt, beside any that the map brings (LM2)."""
    landmark_pool: tuple[str, ...] | UnsetType = UNSET
    """Those that they are dealt from, if not all."""
    map_landmark: Fate | UnsetType = UNSET
    """What becomes of the map's own ferry or tower, if it is not kept (LM4)."""
    any_suit: bool | UnsetType = UNSET
    """A landmark with a suit may go in a clearing of another (LM9)."""

    @property
    def landmark_choice(self) -> LandmarkChoice:
        count, pool = self.landmarks or 0, self.landmark_pool or ()
        return LandmarkChoice(count, pool, self.map_landmark or "kept", self.any_suit is True)

    @property
    def is_advanced(self) -> bool:
        return self.advanced is True or self.drafters is not UNSET

    @property
    def board(self) -> Map:
        return for_players(MAPS[self.map], self.drafters or len(self.factions))

    @property
    def deck_name(self) -> str:
        return self.deck or "standard"

    @property
    def is_expanded(self) -> bool:
        """Whether the game holds anything from an expansion."""
        is_base = set(self.factions) <= set(BASE_FACTIONS) and self.map in BASE_MAPS
        is_base = is_base and self.deck_name == "standard" and not self.is_advanced
        return not is_base or self.more_characters is True or bool(self.landmarks)


def reach_of(seat: Seat) -> int:
    return FACTIONS[seat].reach[seat]


def reach_fault(seats: Sequence[Seat], *, low_reach: bool) -> str | None:
    if fault := seating_fault(seats):
        return fault
    reach, least = sum(map(reach_of, seats)), least_reach(len(seats), opted_in=low_reach)
    if reach < least:
        names = listing(map(seat_title, seats))
        return f"{names} have reach {reach}, and {len(seats)} players need {least} (C14)."
    return None


def corner_fault(seats: Sequence[Seat]) -> str | None:
    cornered = [seat for seat in seats if FACTIONS[seat].starts_in_a_corner]
    if len(cornered) > CORNERS:
        return f"{len(cornered)} of these need a corner, so use the advanced setup (AS35)."
    return None


def draft_cards(options: Options) -> tuple[SetupCard, ...]:
    factions = {seat: FACTIONS[seat] for seat in FACTIONS if seat in options.factions}
    return cards_for(factions, options.drafters or 0)


def setup_fault(options: Options) -> str | None:
    """Why the options cannot be set up, unless they bring a position."""
    if fault := options.landmark_choice.fault(options.board):
        return fault
    if options.drafters is not UNSET:
        return pool_fault(draft_cards(options), options.drafters)
    seats = [seat for seat in FACTIONS if seat in options.factions]
    fault = reach_fault(seats, low_reach=options.low_reach)
    return fault or (None if options.is_advanced else corner_fault(seats))


def _laid_out(options: Options, seats: tuple[Seat, ...]) -> State:
    assert options.position is not None
    state = read_position(options.position)
    if (tuple(state.players), state.map.name) != (seats, options.map):
        raise Refusal(f"The position is for {listing(state.players)}, on {state.map.name}.")
    if state.deck_type.name != options.deck_name:
        raise Refusal(f"The position uses the {state.deck_type.name} deck.")
    return state


def _dealt(options: Options, seats: tuple[Seat, ...]) -> State:
    if fault := setup_fault(options):
        raise Refusal(fault)
    board = options.board
    if options.is_advanced and not options.printed_suits:
        board = board.with_dealt_suits()
    factions = [Undecided(seat) for seat in seats] if options.drafters else seated(seats)
    state = State.empty(board, DECKS[options.deck_name], factions, board.ruins)
    landmarks = options.landmark_choice.set_out(state)
    if options.drafters:
        set_up_draft(state, draft_cards(options), landmarks)
    elif options.is_advanced:
        set_up_named_factions(state, landmarks)
    else:
        set_up(state, landmarks)
    return state


def _reminder(state: State, prompt: str, move: Action) -> str:
    """For a move that breaks no rule in particular: what is being asked, and how to answer."""
    verb = verb_of(type(move))
    if alike := [notation.spell(it) for it in state.options if verb_of(type(it)) == verb]:
        return f"That is not one of the choices. {prompt} ({listing(alike, 'or')})"
    verbs = dict.fromkeys(verb_of(type(it)) for it in state.options)
    return f"Not now. {prompt} ({listing(verbs, 'or')})"


class Root(Game[Options, State, View]):
    name = "root"
    title = "Root"
    options_type = Options
    bots = deferred_bots("engine.root.bots.levels")

    @cached_property
    def event_type(self) -> Any:
        return reduce(or_, notation.event_kinds())

    def seats(self, options: Options) -> tuple[Seat, ...]:
        if options.drafters is not UNSET:
            return NUMBERS[: options.drafters]
        return tuple(seat for seat in FACTIONS if seat in options.factions)

    def start(self, options: Options, revision: int | None = None) -> State:
        if sum(seat in options.factions for seat in FACTIONS) != len(options.factions):
            raise Refusal(f"The factions are {listing(FACTIONS)}, each at most once.")
        state = (_dealt if options.position is None else _laid_out)(options, self.seats(options))
        state.is_expanded = options.is_expanded
        state.revision = revision or self.revision
        advance(state)
        return state

    def options_shown_by(self, options: Options, event: Event) -> Options:
        if isinstance(event, Seating) and set(event.order) <= set(NUMBERS):
            is_known = options.drafters or options.factions != BASE_FACTIONS
            pool = options.factions if is_known else KINDS
            return replace(options, factions=pool, advanced=True, drafters=len(event.order))
        if isinstance(event, Pooled) and event.faction not in options.factions:
            named = (*options.factions, event.faction)
            return replace(options, factions=tuple(seat for seat in FACTIONS if seat in named))
        if isinstance(event, Settle | PutBack):
            return replace(options, advanced=True)
        if isinstance(event, Seating) and set(event.order) != set(options.factions):
            seats = tuple(seat for seat in FACTIONS if seat in event.order)
            is_low = reach_fault(seats, low_reach=False) is not None
            return replace(options, factions=seats, low_reach=is_low)
        if isinstance(event, Drawn):
            decks = [name for name, deck in PRINTINGS.items() if CARDS.get(event.card) in deck]
            if decks and options.deck_name not in decks:
                return replace(options, deck=decks[0])
        if isinstance(event, Action) and event.is_from_expansion():
            return replace(options, more_characters=True)
        if isinstance(event, LandmarkDealt):
            return replace(options, landmarks=options.landmarks or 1)
        if isinstance(event, Flooded):
            return replace(options, map="marsh")
        needs_a_deal = isinstance(event, Suits) and MAPS[options.map].has_printed_suits
        return replace(options, map="winter") if needs_a_deal else options

    def options_in_doubt(self, options: Options) -> dict[str, Sequence[Any]]:
        doubts: dict[str, Sequence[Any]] = {}
        if not MAPS[options.map].has_printed_suits:
            dealt = [name for name, board in MAPS.items() if not board.has_printed_suits]
            doubts["map"] = list(MAPS) if options.is_advanced else dealt
        elif options.is_advanced:  # yet no event dealt any suits
            doubts["printed_suits"] = [True]
        if options.landmarks:  # one that is swapped is dealt as the others are
            doubts["landmarks"] = range(1, MOST_DEALT + 1)
        return doubts

    def copy(self, state: State) -> State:
        return state.copy()

    def actor(self, state: State) -> Seat | None:
        return state.numbers.get(state.actor or "", state.actor) if state.numbers else state.actor

    def role(self, state: State, seat: Seat) -> Seat:
        return state.role(seat)

    def legal(self, state: State) -> Sequence[Action]:
        return state.options

    def roll(self, state: State, chance: Chance) -> ChanceOutcome:
        step: ChanceStep = state.stack[-1]  # type: ignore[assignment]
        return step.roll(state, state.players[step.seat], chance)

    def objection(self, state: State, event: Event) -> str | None:
        frame = state.stack[-1]
        me = state.players[frame.seat]
        if isinstance(frame, ChanceStep):
            fits = isinstance(event, ChanceOutcome) and frame.allows(state, me, event)
            return None if fits else "Chance cannot give that here."
        if event in state.options:
            return None
        assert isinstance(frame, Question)
        if not isinstance(event, Action) or not notation.is_well_formed(event):
            return "That is not a move in Root."
        if absent := [it for it in notation.seats_in(event) if it not in state.players]:
            return f"This game has no {seat_title(absent[0])}."
        for clearing in notation.clearings_in(event):
            if fault := state.map.number_fault(clearing):
                return fault
        return frame.why_not(state, me, event) or _reminder(state, frame.prompt(state, me), event)

    apply = staticmethod(advance)

    def stop_watching(self, state: State) -> None:
        state.is_watched = False

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat and state.role(seat))

    def outcome(self, state: State) -> Outcome | None:
        if (outcome := state.outcome) and state.numbers:
            return replace(outcome, winners=tuple(state.numbers[it] for it in outcome.winners))
        return outcome

    def round(self, state: State) -> int:
        return state.round

    def turn(self, state: State) -> int:
        return state.turns

    def standing(self, view: View) -> object:
        known = view.known
        piles = len(known.deck), *map(sorted, (known.discards, known.available, known.item_supply))
        seats = {seat: player.standing_facts(known) for seat, player in known.players.items()}
        facts = known.turns, known.own_suits[1:], list(clearings(known.ruins)), piles, seats
        # A map with neither adds nothing, so that the checksums in older saves still hold.
        return *facts, *sorted(known.landmarks.items()), *still_closed(known)

    def mid_action(self, state: State) -> bool:
        frame = state.stack[-1] if state.stack else None
        return frame is not None and not frame.opens_action

    def obvious(self, state: State) -> Action | None:
        """Ending Daylight or Evening leads to a draw, so that is always left to the player.

        So is giving up a card to a rival, which should not pass unnoticed.
        """
        frame = state.stack[-1] if state.options else None
        if not isinstance(frame, Question):
            return None
        if len(state.options) > 1:
            return frame.obvious(state, state.players[frame.seat])
        (move,) = state.options
        is_dull = state.phase == "birdsong" or not frame.opens_action or isinstance(frame, Gap)
        return move if is_dull and not isinstance(move, Give) else None

    def whose_turn(self, state: State) -> Seat:
        return state.numbers.get(state.current, state.current)

    def alternatives(self, state: State) -> Sequence[ChanceOutcome]:
        frame = state.stack[-1]
        return (
            frame.alternatives(state, state.players[frame.seat])
            if isinstance(frame, ChanceStep)
            else ()
        )

    def hint(self, view: View, legal: Sequence[Any], stream: Stream) -> Plan:
        from engine.root.bots.advice import hint

        return hint(view, legal, stream)

    def chances(self, view: View, stream: Stream) -> dict[Seat, float]:
        from engine.root.bots.evaluation import chances

        return chances(view, stream)

    def evaluate(self, view: View, stream: Stream) -> Evaluation:
        from engine.root.bots.evaluation import evaluate

        return evaluate(view, stream)

    def evaluate_deeply(self, view: View, stream: Stream) -> Evaluation:
        from engine.root.bots.evaluation import evaluate

        return evaluate(view, stream, is_deep=True)

    def appraise(self, played: PlayedTurn, stream: Stream) -> Appraisal:
        from engine.root.bots.appraisal import appraise

        return appraise(played, stream)

    def parse(self, text: str, legal: Sequence[Event] = ()) -> Action:
        return notation.parse(text, legal)

    def spell(self, move: Action) -> str:
        return notation.spell(move)
