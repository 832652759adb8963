"""The words for the Vagabond's actions and questions."""

from textual.content import Content

from engine.game import Seat
from engine.root.actions import Action, Attack, Craft
from engine.root.factions.vagabond import actions, daylight, pack, relations, turn
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, HOSTILE
from engine.root.maps import clearings
from engine.root.state import State
from engine.root.view import View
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
}
_WEAR = {"exhausted": "spent", "damaged": "dmg."}
_TOOLS: dict[type[Action], str] = {
    Attack: "sword",
    Craft: "hammer",
    actions.Walk: "boot",
    actions.Strike: "crossbow",
    actions.Repair: "hammer",
    **dict.fromkeys((actions.Explore, actions.Steal, actions.Labor, actions.Hideout), "torch"),
}


def character_text(character: str) -> str:
    return f"Starts with {listing(turn.CHARACTERS[character])}. {_CHARACTERS[character]}"


def quest_line(quest: str) -> Content:
    return line(suit_name(QUESTS[quest].suit), " ", QUESTS[quest].name)


def quest_text(quest: str) -> str:
    card = QUESTS[quest]
    return f"Exhaust {listing(card.items)} in a {card.suit} clearing, for points or 2 cards."


class VagabondWords(FactionWords):
    verbs = {
        actions.Slip: VerbWords(
            "", "A free step, and the only way into a forest, where Evening mends all."
        ),
        actions.Walk: VerbWords(
            "Move", "A boot: go to a clearing next to you.", "too few boots", "V15 V8"
        ),
        actions.Explore: VerbWords(
            "", "A torch: take the item under this ruin, and score 1.", "no ruin", "V17"
        ),
        actions.Aid: VerbWords(
            "",
            "Any item and a matching card: win a faction over, and take one of its items.",
            "no match",
            "V18 V26",
        ),
        actions.Quest: VerbWords(
            "", "Two items: complete a quest of this clearing's suit.", "no match", "V19"
        ),
        actions.Strike: VerbWords(
            "", "A crossbow: remove one enemy piece here, warriors first.", "no target", "V20 V27"
        ),
        actions.Repair: VerbWords("", "A hammer: mend a damaged item.", "no damage", "V21"),
        actions.Steal: VerbWords(
            "", "A torch: take a random card from a player here.", "no target", "V1"
        ),
        actions.Labor: VerbWords(
            "Day Labor",
            "A torch: take a discarded card that matches this clearing.",
            "no match",
            "V1",
        ),
        actions.Hideout: VerbWords("", "A torch: repair 3 items, and Daylight ends.", rules="V1"),
        actions.Become: VerbWords(rules="V1"),
        actions.Bring: VerbWords(rules="V29"),
        actions.Enlist: VerbWords(rules="V30"),
        actions.Exhaust: VerbWords(rules="V18 V5"),
        actions.Take: VerbWords(rules="V18"),
        actions.Reward: VerbWords(rules="V19"),
        actions.Target: VerbWords(rules="V20"),
        actions.Refresh: VerbWords(rules="V13"),
        actions.Damage: VerbWords(rules="V11"),
        actions.Drop: VerbWords(rules="V25"),
        actions.Ally: VerbWords(rules="C61 C62"),
    }
    questions = {
        daylight.Daylight: QuestionWords("V3", END_DAYLIGHT),
        turn.Enter: QuestionWords("V2"),
        turn.SlipAway: QuestionWords("V14", "Stay"),
        relations.ShareHits: QuestionWords("V31"),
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
        return "in a forest" if me.forest and kind not in (actions.Walk, actions.Repair) else None

    def preview_move(self, view: View, me: Vagabond, move: Action) -> str | None:
        known = view.known
        ruins = list(map(str, clearings(known.ruins)))
        match move:
            case actions.Walk(clearing) if me.hostile_ground(known) >> clearing & 1:
                return "Hostile warriors are there, so it takes one more boot."
            case actions.Walk(place) | actions.Slip(place) if str(place) in ruins:
                return "A ruin stands there, to explore with a torch."
            case actions.Aid(seat):
                return _aid(me, seat)
            case actions.Strike(seat) if known.players[seat].warriors[me.clearing]:
                return "Removes a warrior." + " They turn Hostile." * (me.standing(seat) != HOSTILE)
        return None

    def preview_row(self, me: Vagabond, row: Row, example: Action) -> str | None:
        match row:
            case Row("character", character):
                return character_text(character)
            case Row("quest", quest):
                return quest_text(quest)
            case Row("tile" | "item", tile):
                return ITEM_USES[pack.kind(tile)]
            case Row("seat", seat) if isinstance(example, actions.Aid):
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
