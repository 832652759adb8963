"""The words for the Hundreds' actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.hundreds.board import MOB, STRONGHOLD, Hundreds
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
from engine.root.factions.hundreds.mobs import Razing, SpreadMob, within_reach
from engine.root.factions.hundreds.moods import MOODS, Feast, Jubilate, RallyMobs, mood_of
from engine.root.factions.hundreds.moves import (
    Adopt,
    Incite,
    Lead,
    Loot,
    Rally,
    RollAgain,
)
from engine.root.factions.hundreds.turn import (
    ChooseCorner,
    ChooseMood,
    HundredsHomeland,
    Inciting,
    ManStrongholds,
    evening_draws,
    oppressed,
    oppression_points,
)
from engine.root.factions.hundreds.warlord import Anoint, ChooseFallen
from engine.root.model.actions import (
    Action,
    Attack,
    Build,
    Craft,
    Done,
    Move,
    Skip,
    Take,
)
from engine.root.model.battle import Battle
from engine.root.model.cards import CARDS
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings, size
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules import forecast
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.hundreds import advice
from tui.root.factions.hundreds.moods import MOOD_WORDS
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part, first_fit, line

_MOOD_WIDTH = max(map(len, MOODS)) + 1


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

    listed_by_row = (Adopt,)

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
            return f"Birdsong: the warlord was {str(me.mood).capitalize()}. Which mood now?"
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        return "how many, counting him?" if isinstance(move, Lead) and field == "count" else None

    def label(self, view: View, me: Hundreds, step: Verb | Row, width: int) -> Part | None:
        match view.question, step:
            case ChooseMood(), Row("mood", mood):
                return _mood_line(mood, width)
            case DaylightStep() as question, Verb(kind) if kind is Done:
                return question.ending(view.known, me)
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
            return advice.of_move(view.known, me, move)
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        if isinstance(move, Craft) and view.me is me and (item := CARDS[move.card].item):
            points = counted(CARDS[move.card].vp, "point")
            return f"Then choose: the {item} for your Hoard, or {points}."
        return None

    def preview_move(self, view: View, me: Hundreds, move: Action) -> str | None:
        return advice.of_move(view.known, me, move)

    def spotlight(self, view: View, me: Hundreds, row: Step) -> Sequence[int]:
        return clearings(within_reach(view.known, me)) if row == Verb(RollAgain) else ()

    def battle_note(self, known: State, me: Hundreds, attack: Attack) -> str:
        return " You may loot." * bool(known.players[attack.seat].items)

    def move_note(self, known: State, me: Hundreds, move: Move) -> str:
        after = forecast.moved(known, me, move)
        then = after.faction(me).holder(after)
        count, points = size(oppressed(after, then)), oppression_points(after, then)
        return f" You oppress {count}, for +{points}." * (count != size(oppressed(known, me)))


def _mood_line(mood: str, width: int) -> Part:
    name, words = f"{mood.capitalize():<{_MOOD_WIDTH}}", MOOD_WORDS[mood]
    return first_fit(width, *(line(name, (it, "$muted")) for it in (words.gist, words.tag, "")))


def _of_looting(known: State, me: Hundreds, battle: Battle) -> str:
    items = dict.fromkeys(known.players[battle.defender].items)
    loot = "an item" if len(items) > 2 else f"the {listing(items, 'or')}"
    now = "You do now" if known.rulers[battle.clearing] == me.seat else "You do not now"
    return f"If you rule here afterwards, take {loot}. {now}."


def _of_verb(view: View, me: Hundreds, kind: type[Action]) -> str | None:
    known = view.known
    match view.question:
        case Command(is_first=True) if kind is Done and me.warlord:
            return f"Go on to advance the warlord. You have {counted(me.prowess(), 'advance')}."
        case Advance(is_first=True) if kind is Done:
            return f"Go on to give commands. You have {me.command()}."
        case DaylightStep() if kind is Done:
            return "Go on to Evening: incite mobs, score for oppression, and draw."
        case Command() if kind is Move:
            return "Take warriors along a path, without the warlord. You must rule one end."
        case Advance() if kind is Lead:
            return "Advance: move the warlord with any warriors, and then battle there if you like."
        case Advance() if kind is Attack:
            return "Use an advance to battle where the warlord stands, without moving."
        case BattleOnAdvance() if kind is Attack and mood_of(me).presses_on:
            return "He is Relentless: one more move or battle will follow."
        case BattleOnAdvance() if kind is Skip:
            return "The advance ends with its move."
        case DeclareLooting() if kind is Loot and known.battle:
            return _of_looting(known, me, known.battle)
        case DeclareLooting():
            return "Your die deals its hits as usual."
        case Jubilate() if kind is RollAgain:
            sites = listing(clearings(within_reach(known, me)), "or")
            return f"A mob can spread to {sites}, if the suit comes up."
        case Jubilate():
            return "No more mobs spread. You may still incite another."
        case Feast():
            return "Your items stay, and you go on to Daylight."
        case RallyMobs() if kind is Done:
            return "The mobs stay where they are."
        case PressOn() if kind is Skip:
            return "The advance ends here."
        case SackRuin():
            return "You hold one like it from a ruin already, so it stays hidden there."
        case Inciting() if kind is Done:
            points, draws = oppression_points(known, me), evening_draws(known, me)
            return f"Score {points} for oppression, and draw {counted(draws, 'card')}."
    return None


WORDS = HundredsWords()
