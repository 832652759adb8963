"""The words for the Vagabond's actions and questions."""

from textual.content import Content

from engine.game import Seat
from engine.root.factions.vagabond.board import HOSTILE, Vagabond
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.factions.vagabond.daylight import Daylight
from engine.root.factions.vagabond.moves import (
    Aid,
    Ally,
    Become,
    Bring,
    Damage,
    Drop,
    Enlist,
    Exhaust,
    Explore,
    Hideout,
    Labor,
    Quest,
    Refresh,
    Repair,
    Reward,
    Slip,
    Steal,
    Strike,
    Take,
    Target,
    Walk,
)
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, ShareHits
from engine.root.factions.vagabond.tiles import item_of
from engine.root.factions.vagabond.turn import Enter, SlipAway
from engine.root.model.actions import Action, Attack, Craft
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.steps import Row
from tui.root.styles import suit_name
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
}
_WEAR = {"exhausted": "spent", "damaged": "dmg."}
_TOOLS: dict[type[Action], str] = {
    Attack: "sword",
    Craft: "hammer",
    Walk: "boot",
    Strike: "crossbow",
    Repair: "hammer",
    **dict.fromkeys((Explore, Steal, Labor, Hideout), "torch"),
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
    }

    def row_label(self, row: Row, width: int) -> Part | None:
        if row.field == "quest":
            return first_fit(width, quest_line(row.value), QUESTS[row.value].name)
        if row.field not in ("tile", "item"):
            return None
        item, *flags = row.value.split("-")
        return line(item.capitalize(), ("".join(f" {_WEAR[flag]}" for flag in flags), "$muted"))

    def lack(self, me: Vagabond, kind: type[Action]) -> str | None:
        if kind in _TOOLS and _TOOLS[kind] not in me.pack:
            return f"no {_TOOLS[kind]}"
        return "in a forest" if me.forest and kind not in (Walk, Repair) else None

    def preview_move(self, view: View, me: Vagabond, move: Action) -> str | None:
        known = view.known
        ruins = list(map(str, clearings(known.ruins)))
        match move:
            case Walk(clearing) if has(me.hostile_ground(known), clearing):
                return "Hostile warriors are there, so it takes one more boot."
            case Walk(place) | Slip(place) if str(place) in ruins:
                return "A ruin stands there, to explore with a torch."
            case Aid(seat):
                return _aid(me, seat)
            case Strike(seat) if known.players[seat].warriors[me.clearing]:
                return "Removes a warrior." + " They turn Hostile." * (me.standing(seat) != HOSTILE)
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


def _aid(me: Vagabond, seat: Seat) -> str:
    if (standing := me.standing(seat)) == HOSTILE:
        return "They are Hostile: Aid scores nothing, but you may take an item."
    short = AIDS_NEEDED[standing] - me.aided.count(seat) - 1
    more = f" after {counted(short, 'more Aid')} this turn" * bool(short)
    return f"Scores {AID_POINTS[standing]}{more}."


WORDS = VagabondWords()
