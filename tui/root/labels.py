"""The words of a choice: the question, its rows, and what an unavailable action lacks."""

from collections.abc import Sequence

from engine.game import Event
from engine.root import actions as shared
from engine.root.actions import Action, Craft, Done, Move, verb_of
from engine.root.battle import FoilAmbush, LayAmbush
from engine.root.components import card_title
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.daylight import Daylight as VagabondDaylight
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.turn import SlipAway
from engine.root.player import Player
from engine.root.view import View
from engine.words import counted, listing
from tui.root import inks
from tui.root.choosing import CLOSERS, Path, Row, Verb, places
from tui.text import Line

DAYLIGHTS = (marquise.Daylight, eyrie.Daylight, alliance.Daylight, VagabondDaylight)

_LABELS: dict[type[Action], str] = {
    marquise.Muster: "Recruit",
    marquise.Hire: "+1 action",
    eyrie.Decree: "Add to Decree",
    eyrie.Turmoil: "Fall into turmoil",
    alliance.Spread: "Spread sympathy",
    vagabond.Walk: "Move",
    vagabond.Labor: "Day Labor",
    shared.Use: "Royal Claim",
    shared.Rob: "Stand and Deliver",
    shared.Spy: "Codebreakers",
    shared.Tax: "Tax Collector",
    shared.Dominate: "Play dominance",
    shared.Claim: "Take dominance",
}
_CLOSER_LABELS: dict[type, str] = {
    LayAmbush: "No ambush",
    FoilAmbush: "Take the hits",
    marquise.MarchMove: "End the march",
    marquise.FieldHospitals: "Let them go",
    eyrie.AddSecond: "Add no more",
    SlipAway: "Stay",
    alliance.Birdsong: "End Birdsong",
    alliance.Operations: "End the turn",
    **dict.fromkeys(DAYLIGHTS, "End Daylight"),
}
_QUESTIONS = {
    "origin": "from where?",
    "destination": "to where?",
    "clearing": "where?",
    "place": "where?",
    "count": "how many warriors?",
    "card": "which card?",
    "column": "into which column?",
    "piece": "which building?",
    "seat": "which faction?",
    "quest": "which quest?",
    "tile": "which item?",
}
_WEAR = {"exhausted": "spent", "damaged": "dmg."}

_LACKS: dict[type[Action], str] = {
    Craft: "no card fits",
    shared.Attack: "no target",
    shared.Build: "no site",
    shared.Move: "no route",
    shared.Recruit: "no place",
    marquise.March: "no route",
    marquise.Muster: "no warriors",
    marquise.Overwork: "no match",
    marquise.Hire: "no bird",
    alliance.Revolt: "not yet",
    alliance.Spread: "can't pay",
    alliance.Mobilize: "no cards",
    alliance.Train: "no match",
    alliance.Organize: "no site",
    vagabond.Walk: "too few boots",
    vagabond.Explore: "no ruin",
    vagabond.Aid: "no match",
    vagabond.Quest: "no match",
    vagabond.Strike: "no target",
    vagabond.Repair: "no damage",
    vagabond.Steal: "no target",
    vagabond.Labor: "no match",
}
_TOOLS: dict[type[Action], str] = {
    shared.Attack: "sword",
    vagabond.Walk: "boot",
    vagabond.Strike: "crossbow",
    vagabond.Repair: "hammer",
    Craft: "hammer",
    **dict.fromkeys((vagabond.Explore, vagabond.Steal, vagabond.Labor, vagabond.Hideout), "torch"),
}


def opening(view: View, legal: Sequence[Event]) -> str:
    """The rules' own question, but for those that the checklist lets us put more briefly."""
    can_craft = any(isinstance(move, Craft) for move in legal)
    match view.question, view.me:
        case marquise.Daylight(), Marquise(actions_left=left):
            return f"{'Craft first, then act. ' * can_craft}{counted(left, 'action')} left."
        case eyrie.Daylight(), Eyrie(column=str(column), unresolved=suits):
            demand = f"{column.capitalize()} for {listing(dict.fromkeys(suits))}"
            if any(isinstance(move, eyrie.Turmoil) for move in legal):
                return f"The Decree fails at {demand}."
            return f"{'Craft first, then the ' * can_craft}Decree: {demand}."
        case eyrie.ChooseLeader(), _ if view.known.phase != "setup":
            return "Turmoil! The Decree is lost. Choose a new leader."
    return view.prompt or ""


def question(field: str) -> str:
    return _QUESTIONS.get(field, "which?")


def so_far(view: View, move: Action, chosen: Path) -> str:
    """The part of a move that has been picked, such as `Build a sawmill` or `March from 1 to 5`."""
    first = chosen[0]
    words = verb_label(view, first.kind if isinstance(first, Verb) else type(move))
    for step in chosen:
        match step:
            case Row("card", card) if isinstance(move, eyrie.Decree):
                words = f"Add {card_title(card)} to the Decree"
            case Row("piece", piece):
                words += f" a {piece}"
            case Row("seat", seat):
                words += f" the {seat.capitalize()}"
    where = " to ".join(map(str, places(chosen)))
    return f"{words} {'from' if isinstance(move, Move) else 'in'} {where}" if where else words


def verb_label(view: View, kind: type[Action]) -> str:
    if kind in CLOSERS:
        return _CLOSER_LABELS.get(type(view.question), "Go on" if kind is Done else "No")
    return _LABELS.get(kind) or verb_of(kind).capitalize()


def label(view: View, step: Verb | Row, width: int) -> Line:
    match step:
        case Verb(kind):
            return [verb_label(view, kind)]
        case Row("card", card):
            return inks.card_line(card, width)
        case Row("seat", seat):
            return [inks.name(seat)]
        case Row("suit", suit):
            return [inks.suit_name(suit)]
        case Row("quest", quest):
            return inks.first_fit(width, inks.quest_line(quest), [QUESTS[quest].name])
        case Row("count", count):
            return [counted(count, "warrior")]
        case Row("trigger", (name, clearing)):
            return [f"{name.capitalize()} in {clearing}"]
    item, *flags = str(step.value).split("-")
    return [item.capitalize(), ("".join(f" {_WEAR[flag]}" for flag in flags), "muted")]


def lack(me: Player, kind: type[Action]) -> str:
    """Why an action is out, in two or three words."""
    match me:
        case Marquise(has_acted=True) | Eyrie(may_craft=False) if kind is Craft:
            return "too late"
        case Marquise(actions_left=0) if kind not in (Craft, marquise.Hire):
            return "no actions"
        case Marquise(has_recruited=True) if kind is marquise.Muster:
            return "done"
        case Marquise() if kind is marquise.Muster and not me.sites["recruiter"]:
            return "none built"
        case Marquise() if kind is shared.Build and not me.sites["wood"]:
            return "no wood"
        case Alliance(has_spread=True) if kind is alliance.Revolt:
            return "too late"
        case Vagabond() if kind in _TOOLS and _TOOLS[kind] not in me.pack:
            return f"no {_TOOLS[kind]}"
        case Vagabond() if me.forest and kind not in (vagabond.Walk, vagabond.Repair):
            return "in a forest"
    return _LACKS.get(kind, "")
