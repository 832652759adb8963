"""The words for the Hundreds' actions and questions."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Event
from engine.root.factions.hundreds.board import MOB, STRONGHOLD, TRACK_OF, TRACK_SIZE, Hundreds
from engine.root.factions.hundreds.daylight import (
    Advance,
    BattleOnAdvance,
    Command,
    DaylightStep,
    PressOn,
)
from engine.root.factions.hundreds.hoard import (
    ContemptForTrade,
    DeclareLooting,
    Overflow,
    SackRuin,
    TakeLoot,
)
from engine.root.factions.hundreds.mobs import Razing, SpreadMob, doomed, within_reach
from engine.root.factions.hundreds.moods import MOODS, Feast, Jubilate, RallyMobs, mood_of
from engine.root.factions.hundreds.moves import (
    Adopt,
    Destroy,
    Incite,
    Lead,
    Loot,
    Rally,
    Raze,
    RollAgain,
)
from engine.root.factions.hundreds.turn import (
    ChooseCorner,
    ChooseMood,
    HundredsHomeland,
    Inciting,
    ManStrongholds,
    evening_draws,
    oppression_points,
)
from engine.root.factions.hundreds.warlord import Anoint, ChooseFallen
from engine.root.model.actions import (
    Action,
    Attack,
    Build,
    Craft,
    Done,
    Lose,
    Move,
    Place,
    Skip,
    Take,
)
from engine.root.model.cards import CARDS, Item, including, without
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.hundreds.moods import MOOD_WORDS
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part

_MOOD_OF_ITEM = {mood.item: name.capitalize() for name, mood in MOODS.items()}


class HundredsWords(FactionWords):
    verbs = {
        Lead: VerbWords(
            "Lead warlord",
            "Move the warlord, with any warriors that you like.",
            "no route",
            "H6 C26",
        ),
        Build: VerbWords(
            "",
            "Spend a card: a stronghold in a matching clearing that you rule.",
            "no site",
            "H18 H14",
        ),
        Adopt: VerbWords(does="Choose the warlord's power until your next Birdsong.", rules="H16"),
        Incite: VerbWords(
            "",
            "Spend a card: a mob in a matching clearing where you have a warrior.",
            "no site",
            "H20 H12",
        ),
        Loot: VerbWords(does="Your die deals no hits. If you then rule, take one of their items."),
        Rally: VerbWords("Rally a mob", "A mob in or next to the battle becomes a warrior in it."),
        RollAgain: VerbWords("Roll the mob die"),
    }
    questions = {
        ChooseCorner: QuestionWords("H10"),
        HundredsHomeland: QuestionWords("H10"),
        Razing: QuestionWords("H12 H46"),
        SackRuin: QuestionWords("H43", "Take nothing"),
        SpreadMob: QuestionWords("H13"),
        ManStrongholds: QuestionWords("H14 H38"),
        Anoint: QuestionWords("H15"),
        ChooseMood: QuestionWords("H39"),
        Feast: QuestionWords("H26 H50", "Keep the Hoard", starts_on_closer=True),
        Command: QuestionWords("H18 H4", END_DAYLIGHT),
        Advance: QuestionWords("H19 H4", END_DAYLIGHT),
        BattleOnAdvance: QuestionWords("H19", "No battle"),
        PressOn: QuestionWords("H27", "Neither"),
        ContemptForTrade: QuestionWords("H7 H4"),
        Overflow: QuestionWords("H8"),
        DeclareLooting: QuestionWords("H9 H35", "Just fight", starts_on_closer=True),
        TakeLoot: QuestionWords("H9"),
        RallyMobs: QuestionWords("H23", "Roll the dice", starts_on_closer=True),
        ChooseFallen: QuestionWords("H31 H48"),
        Inciting: QuestionWords("H21", "End the turn"),
        Jubilate: QuestionWords("H25", "Stop"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        return ("clearing",) if isinstance(move, Build) else ()

    def opening(self, view: View, me: Hundreds, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, Command):
            return f"Daylight: {counted(me.commands_left(), 'command')} left."
        if isinstance(view.question, Advance):
            return f"Daylight: {counted(me.advances_left(), 'advance')} left."
        if isinstance(view.question, ContemptForTrade):
            return "Contempt for Trade: the item, or its points?"
        if isinstance(view.question, ChooseMood):
            return f"Birdsong: the warlord was {str(me.mood).capitalize()}."
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        if isinstance(move, Lead) and field == "count":
            return "how many, counting him?"
        return "which mood now?" if field == "mood" else None

    def label(self, view: View, me: Hundreds, step: Verb | Row, width: int) -> Part | None:
        match view.question, step:
            case Command(is_first=True), Verb(kind) if kind is Done:
                return "On to advances"
            case Advance(is_first=True), Verb(kind) if kind is Done:
                return "On to commands"
            case Advance(), Verb(kind) if kind is Lead:
                return "Advance"
            case ContemptForTrade(_, item), Verb(kind) if kind is Take:
                return f"Hoard the {item}"
            case ContemptForTrade(_, _, points), Verb():
                return f"Destroy it for +{points}"
            case ChooseFallen(count=count), Row(_, piece) if piece == WARRIOR:
                return f"Lose {counted(count, 'warrior')}"
            case ChooseFallen(count=count), Row():
                return "Lose the warlord" + f" +{count - 1}" * (count > 1)
        return None

    def lack(self, me: Hundreds, kind: type[Action]) -> str | None:
        if kind is Craft and (me.commanded or me.advanced):
            return "too late"
        if kind is Lead and not me.warlord:
            return "fallen"
        if kind in (Build, Incite) and not me.hand:
            return "no cards"
        if kind in (Build, Incite) and not me.left(STRONGHOLD if kind is Build else MOB):
            return "none left"
        return None

    def lack_in(self, view: View, me: Hundreds, kind: type[Action]) -> str | None:
        left = me.commands_left() if isinstance(view.question, Command) else me.advances_left()
        if isinstance(view.question, DaylightStep) and kind is not Craft and not left:
            return "used up"
        return self.lack(me, kind)

    def preview(
        self, view: View, me: Hundreds, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move = pointed[-1], moves[0]
        if isinstance(view.question, ContemptForTrade):
            is_kept = isinstance(move, Take)
            return _gaining(me, view.question.item) if is_kept else "It leaves the game."
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        if isinstance(move, Craft) and view.me is me and (item := CARDS[move.card].item):
            points = counted(CARDS[move.card].vp, "point")
            return f"Then choose: the {item} for your Hoard, or {points}."
        return None

    def preview_move(self, view: View, me: Hundreds, move: Action) -> str | None:
        known = view.known
        match move:
            case Adopt(mood):
                return MOOD_WORDS[mood].does
            case Take(item):
                return _gaining(me, item)
            case Destroy(item):
                return _losing(me, item)
            case Raze(clearing):
                return f"The mob razes {_prey(known, me, clearing)}."
            case Incite(clearing):
                return _one_more_mob(known, me, clearing)
            case Place(piece, clearing) if piece == MOB:
                return _one_more_mob(known, me, clearing)
            case Place(_, clearing) if isinstance(view.question, Anoint):
                return f"He will lead {counted(max(0, me.warriors[clearing] - 1), 'warrior')}."
            case Build():
                return "It recruits a warrior in each Birdsong, and can craft."
            case Rally(clearing):
                prey = _prey(known, me, clearing)
                return f"It would have razed {prey}." if prey else "It has nothing to raze there."
            case Lose(piece) if isinstance(view.question, ChooseFallen):
                if piece == WARRIOR:
                    return "The warlord stands."
                return "You anoint another in your Birdsong, too late for him to recruit."
        return None

    def spotlight(self, view: View, me: Hundreds, row: Step) -> Sequence[int]:
        return clearings(within_reach(view.known, me)) if row == Verb(RollAgain) else ()

    def battle_note(self, known: State, me: Hundreds, attack: Attack) -> str:
        return " You may loot." * bool(known.players[attack.seat].items)


def _of_verb(view: View, me: Hundreds, kind: type[Action]) -> str | None:
    known = view.known
    match view.question:
        case Command(is_first=True) if kind is Done:
            return f"Go on to the warlord's {counted(me.advances_left(), 'advance')}."
        case Advance(is_first=True) if kind is Done:
            return f"Go on to your {counted(me.commands_left(), 'command')}."
        case DaylightStep() if kind is Done:
            return "Go on to Evening: incite mobs, score for oppression, and draw."
        case Command() if kind is Move:
            return "Take warriors along a path, without the warlord. You must rule one end."
        case Advance() if kind is Lead:
            return "Move the warlord, with any warriors. He may then battle where he arrives."
        case Advance() if kind is Attack:
            return "Use an advance to battle where the warlord stands, without moving."
        case BattleOnAdvance() if kind is Attack and mood_of(me).presses_on:
            return "He is Relentless: one more move or battle will follow."
        case BattleOnAdvance() if kind is Skip:
            return "The advance ends with its move."
        case DeclareLooting() if kind is Loot and known.battle:
            items = listing(dict.fromkeys(known.players[known.battle.defender].items), "or")
            return f"If you rule here afterwards, take the {items}."
        case DeclareLooting():
            return "Your die deals its hits as usual."
        case Jubilate() if kind is RollAgain:
            sites = listing(clearings(within_reach(known, me)), "or")
            return f"A mob can spread to {sites}, if the suit comes up."
        case Inciting() if kind is Done:
            points, draws = oppression_points(known, me), evening_draws(known, me)
            return f"Score {points} for oppression, and draw {counted(draws, 'card')}."
    return None


def _prey(known: State, me: Hundreds, clearing: int) -> str:
    """All that a mob there would destroy."""
    losses = doomed(known, me, clearing)
    prey = [str(known.players[it.owner].some(it.piece, it.count)) for it in losses]
    if prey[2:]:
        prey = [counted(sum(it.count for it in losses), "piece")]
    prey += ["the ruin"] * has(known.ruins, clearing)
    return listing(prey) if prey else ""


def _one_more_mob(known: State, me: Hundreds, clearing: int) -> str:
    if prey := _prey(known, me, clearing):
        return f"Next Birdsong it would raze {prey}."
    return "Nothing to raze here now, but mobs can spread from it."


def _gaining(me: Hundreds, item: Item) -> str:
    track = TRACK_OF[item]
    if len(me.on_track(track)) >= TRACK_SIZE:
        return f"Your {track.capitalize()} track is full: you will destroy one item, for 1 point."
    barred = f" It rules out {_MOOD_OF_ITEM[item]}." * (item not in me.hoard)
    return _change(me, including(me.hoard, item), track) + barred


def _losing(me: Hundreds, item: Item) -> str:
    rest = without(me.hoard, item)
    freed = f" You could be {_MOOD_OF_ITEM[item]} again." * (item not in rest)
    return _change(me, rest, TRACK_OF[item]) + freed


def _change(me: Hundreds, hoard: tuple[Item, ...], track: str) -> str:
    before, after = me.value(track), replace(me, hoard=hoard).value(track)
    way = "stays at" if after == before else "rises to" if after > before else "falls to"
    return f"{track.capitalize()} {way} {after}."


WORDS = HundredsWords()
