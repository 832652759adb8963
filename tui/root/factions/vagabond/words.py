"""The words for the Vagabond's actions and questions."""

from collections.abc import Sequence

from textual.content import Content

from engine.game import Event, Seat
from engine.root.factions.vagabond.board import HOSTILE, Vagabond
from engine.root.factions.vagabond.characters import CHARACTERS, CallProtector, PayHalf, StandIn
from engine.root.factions.vagabond.coerce import PayBootOrCoerce, PayOrCoerce
from engine.root.factions.vagabond.daylight import CoercedAction, Daylight, PayTheOther
from engine.root.factions.vagabond.homeland_characters import PayForCon, PayForDuel
from engine.root.factions.vagabond.moves import (
    Aid,
    Ally,
    Become,
    Bring,
    Coerce,
    Con,
    Damage,
    Drop,
    Duel,
    Enlist,
    Exhaust,
    Explore,
    Glide,
    Hideout,
    Improvise,
    Instigate,
    Labor,
    Protector,
    Quest,
    Refresh,
    Repair,
    Reward,
    Scorch,
    Slip,
    Steal,
    Strike,
    SwiftStrike,
    Target,
    Walk,
)
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, ShareHits
from engine.root.factions.vagabond.ruins import ChooseFind
from engine.root.factions.vagabond.rules import VagabondRules
from engine.root.factions.vagabond.tiles import item_of
from engine.root.factions.vagabond.turn import Enter, SlipAway
from engine.root.model.actions import Action, Attack, Craft, Take
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing, seat_title
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.vagabond import abilities
from tui.root.steps import Path, Row
from tui.root.styles import short_name, suit_name
from tui.root.texts import ITEM_USES
from tui.widgets.text import Part, first_fit, line

_CHARACTERS = {
    "thief": "Can steal a card.",
    "tinker": "Can take discards.",
    "ranger": "Can repair 3 items at once.",
    "vagrant": "Can make two players battle.",
    "arbiter": "Scores for protecting defenders.",
    "scoundrel": "Can burn a clearing for good.",
    "adventurer": "Any item can stand in on a quest.",
    "harrier": "Can glide to any clearing.",
    "ronin": "A sword deals an extra hit.",
    "cheat": "Any two items can do a quest.",
    "gladiator": "Can duel a warrior and draw.",
    "jailor": "A card can stand in for an item.",
}
_WEAR = {"exhausted": "spent", "damaged": "dmg."}
_TOOLS: dict[type[Action], str] = {
    Attack: "sword",
    Craft: "hammer",
    Walk: "boot",
    Strike: "crossbow",
    Repair: "hammer",
    **dict.fromkeys((Explore, Steal, Labor, Hideout, Instigate, Scorch, Glide), "torch"),
}


def character_text(character: str) -> str:
    return f"Starts with {listing(CHARACTERS[character].items)}. {_CHARACTERS[character]}"


def quest_line(quest: str) -> Content:
    return line(suit_name(QUESTS[quest].suit), " ", QUESTS[quest].name)


def quest_text(quest: str) -> str:
    card = QUESTS[quest]
    return f"Exhaust {listing(card.items)} in a {card.suit} clearing, for points or 2 cards."


class VagabondWords(FactionWords):
    verbs = {
        Slip: VerbWords(
            "", "A free step, and the only way into a forest, where Evening mends all."
        ),
        Walk: VerbWords("Move", "A boot: go to a clearing next to you.", "too few boots", "V15 V8"),
        Explore: VerbWords(
            "", "A torch: take the item under this ruin, and score 1.", "no ruin", "V17"
        ),
        Aid: VerbWords(
            "",
            "Any item and a matching card: win a faction over, and take one of its items.",
            "no match",
            "V18 V26",
        ),
        Quest: VerbWords(
            "", "Two items: complete a quest of this clearing's suit.", "no match", "V19"
        ),
        Strike: VerbWords(
            "", "A crossbow: remove one enemy piece here, warriors first.", "no target", "V20 V27"
        ),
        Repair: VerbWords("", "A hammer: mend a damaged item.", "no damage", "V21"),
        Steal: VerbWords("", "A torch: take a random card from a player here.", "no target", "V1"),
        Labor: VerbWords(
            "Day Labor",
            "A torch: take a discarded card that matches this clearing.",
            "no match",
            "V1",
        ),
        Hideout: VerbWords("", "A torch: repair 3 items, and Daylight ends.", rules="V1"),
        Instigate: VerbWords(
            "",
            "A torch: make two players here battle. Lost buildings and tokens score for you.",
            "no rivals",
            "VX7",
        ),
        Protector: VerbWords("Call the Arbiter", rules="VX8"),
        Scorch: VerbWords("Scorch", lack="barred here", rules="VX9"),
        Improvise: VerbWords(
            "",
            "Once a turn, any item stands in for one of a quest's two, and is damaged.",
            "no match",
            "VX10 V19",
        ),
        Glide: VerbWords("", "A torch: fly to any clearing, alone and with no boot.", rules="VX11"),
        SwiftStrike: VerbWords("Swift Strike", rules="VX12"),
        Con: VerbWords(
            "",
            "Once a turn, any two items: do a quest of this suit, but do not keep it.",
            "no match",
            "VH4 V19",
        ),
        Duel: VerbWords(
            "",
            "Damage an item: remove a warrior and draw a card. Nobody turns Hostile.",
            "no target",
            "VH5",
        ),
        Coerce: VerbWords(
            "",
            "Once a turn, a matching card and 1 point stand in for any one item.",
            "no match",
            "VH6",
        ),
        Become: VerbWords(rules="V1"),
        Bring: VerbWords(rules="V29"),
        Enlist: VerbWords(rules="V30"),
        Exhaust: VerbWords(rules="V18 V5"),
        Take: VerbWords(rules="V18"),
        Reward: VerbWords(rules="V19"),
        Target: VerbWords(rules="V20"),
        Refresh: VerbWords(rules="V13"),
        Damage: VerbWords(rules="V11"),
        Drop: VerbWords(rules="V25"),
        Ally: VerbWords(rules="C61 C62"),
    }
    questions = {
        Daylight: QuestionWords("V3", END_DAYLIGHT),
        Enter: QuestionWords("V2"),
        SlipAway: QuestionWords("V14", "Stay"),
        ShareHits: QuestionWords("V31"),
        CallProtector: QuestionWords("C35", "Fight alone"),
        PayHalf: QuestionWords("VX10"),
        StandIn: QuestionWords("VX10"),
        CoercedAction: QuestionWords("VH6"),
        PayTheOther: QuestionWords("VH6"),
        PayOrCoerce: QuestionWords("VH6", "Pay in items"),
        PayBootOrCoerce: QuestionWords("VH6", "Pay a boot"),
        PayForCon: QuestionWords("VH4"),
        PayForDuel: QuestionWords("VH5"),
        ChooseFind: QuestionWords("VX16 VX17", "Take nothing"),
    }

    def opening(self, view: View, me: Vagabond, legal: Sequence[Event]) -> str | None:
        match view.question:
            case ChooseFind():
                asked = "Take which?" if isinstance(legal[0], Take) else "You can take nothing."
                return f"The ruin holds {listing(me.seen_in(me.clearing))}. {asked}"
            case CallProtector():
                return "Before the roll: call on the Arbiter to protect you?"
            case PayTheOther():
                return "Coerce: pay which of the quest's own items?"
            case PayHalf():
                return "Improvise: pay which of the quest's own items?"
            case StandIn():
                return "Improvise: which item stands in for the other?"
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        if isinstance(move, Instigate):
            return f"Instigate an attack by the {short_name(move.attacker)}"
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        if isinstance(move, Glide):
            return "to where?"
        return {"defender": "on whom?", "tile": "which item?"}.get(field)

    def row_label(self, row: Row, width: int) -> Part | None:
        if row.field == "quest":
            return first_fit(width, quest_line(row.value), QUESTS[row.value].name)
        if row.field not in ("tile", "item"):
            return None
        item, *flags = row.value.split("-")
        return line(item.capitalize(), ("".join(f" {_WEAR[flag]}" for flag in flags), "$muted"))

    def lack(self, me: Vagabond, kind: type[Action]) -> str | None:
        if kind in _TOOLS and _TOOLS[kind] not in me.pack and not me.is_coercing:
            return f"no {_TOOLS[kind]}"
        if kind in (Improvise, Con, Coerce) and (me.has_improvised or me.has_used_ability):
            return "used"
        if kind in (Con, Duel) and me.ready_items() < 1 + (kind is Con):
            return "too few items"
        return "in a forest" if me.forest and kind not in (Walk, Repair) else None

    def preview(
        self, view: View, me: Vagabond, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        if isinstance(view.question, ChooseFind):
            return _of_finding(me, moves[0])
        return abilities.preview(view, me, pointed[-1], moves)

    def preview_move(self, view: View, me: Vagabond, move: Action) -> str | None:
        known = view.known
        ruins = {str(it): it for it in clearings(known.ruins)}
        match move:
            case Walk(clearing) if has(me.hostile_ground(known), clearing):
                return "Hostile warriors are there, so it takes one more boot."
            case Walk(place) | Slip(place) | Glide(place) if str(place) in ruins:
                if seen := me.seen_in(ruins[str(place)]):
                    return f"A ruin stands there. You saw its {listing(seen)}."
                return "A ruin stands there, to explore with a torch."
            case Glide(clearing) if has(me.hostile_ground(known), clearing):
                return "Hostile warriors are there, but a glide pays no boot for them."
            case Explore():
                return _of_exploring(known, me)
            case Ally(seat):
                return f"For good: you can win only with the {seat_title(seat)}."
            case Aid(seat):
                return _aid(me, seat, tells_score=False)
        return None

    def preview_row(self, me: Vagabond, row: Row, example: Action) -> str | None:
        match row:
            case Row("character", character):
                return character_text(character)
            case Row("quest", quest):
                return quest_text(quest)
            case Row("tile" | "item", tile):
                return ITEM_USES[item_of(tile)]
            case Row("seat", seat) if isinstance(example, Aid):
                return _aid(me, seat)
        return None

    def battle_note(self, known: State, me: Vagabond, attack: Attack) -> str:
        has_warriors = known.players[attack.seat].warriors[attack.clearing] > 0
        would_anger = has_warriors and me.standing(attack.seat) != HOSTILE
        return " Killing a warrior turns them Hostile." * would_anger


def _of_exploring(known: State, me: Vagabond) -> str | None:
    seen = me.seen_in(me.clearing)
    if me.knows_ruin_is_fruitless():
        return f"You saw its {listing(seen)}, and hold the like from a ruin already."
    if seen:
        return f"A torch: you saw its {listing(seen)}. Take one, and score 1."
    if len(known.buried[me.clearing]) > 1:
        return "A torch: see both items under this ruin, take one, and score 1."
    return None


def _of_finding(me: Vagabond, move: Action) -> str:
    if not isinstance(move, Take):
        return "You may not hold two ruin items of one kind. The torch is spent all the same."
    seen = me.seen_in(me.clearing)
    if barred := [item for item in seen if item in me.found]:
        return f"The {barred[0]} must stay: you hold one from a ruin already."
    return ITEM_USES[move.item]


def _aid(me: Vagabond, seat: Seat, *, tells_score: bool = True) -> str:
    if seat in VagabondRules.reach:
        return "Vagabonds have no relationship: he gets the card, and you score nothing."
    if (standing := me.standing(seat)) == HOSTILE:
        return "They are Hostile: Aid scores nothing, but you may take an item."
    short = AIDS_NEEDED[standing] - me.aided.count(seat) - 1
    more = f" after {counted(short, 'more Aid')} this turn" * bool(short)
    return f"Scores {AID_POINTS[standing]}{more}." * bool(short or tells_score)


WORDS = VagabondWords()
