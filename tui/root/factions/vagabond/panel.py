"""The Vagabond's pack, quests, relationships and phases."""

from collections.abc import Iterator, Sequence

from engine.effects import Effect
from engine.root.factions.vagabond.board import HOSTILE, STANDINGS, Vagabond
from engine.root.factions.vagabond.moves import Change, Handled
from engine.root.factions.vagabond.pack import RefreshTiles
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.factions.vagabond.tiles import REFRESHED, REPAIRED, item_limit, item_of, off_track
from engine.root.factions.vagabond.turn import Rest, Wake
from engine.root.model.state import State
from engine.root.rules.hands import HandLimit
from tui.root.faction_look import CardEntry, Checklist, FactionLook, drawing, is_pending
from tui.root.factions.vagabond.words import character_text, quest_line, quest_text
from tui.root.styles import grouped, initial, label, suit_name
from tui.widgets.text import Part, joined, line


class VagabondLook(FactionLook):
    colour, letter, panel_width = "$violet", "V", 34

    def board(self, known: State, me: Vagabond, width: int) -> Iterator[Part]:
        load = f"{len(off_track(me.pack))}/{item_limit(me.pack)}"
        character = ((me.character or "no character").capitalize(), "bold")
        yield line(character, label("  Load"), load, label("  Refresh"), str(me.refreshes()))
        yield from self.status(known, me, width)
        for quest in (QUESTS[name] for name in known.quests):
            terms = f" {grouped(quest.items)} +{completed_in(me, quest.suit) + 1}"
            yield line(label("Quest"), suit_name(quest.suit), terms)
        seats = (it.seat for it in known.others(me) if me.relates_to(it))
        yield joined(" ", (line(initial(it), " ", _standing(me.standing(it))) for it in seats))

    def checklist(self, known: State, me: Vagabond, width: int) -> Checklist:
        if known.phase == "birdsong":
            refreshed = not is_pending(known, Wake, RefreshTiles)
            return Checklist([f"Refresh {me.refreshes()}", "Slip"], refreshed)
        if known.phase == "daylight":
            return Checklist(["Spend items"])
        step = 0 if is_pending(known, Rest) else 1 if is_pending(known, HandLimit) else 2
        return Checklist(["Rest in a forest", drawing(me), "Check your load"], step)

    def status(self, known: State, me: Vagabond, width: int) -> Iterator[Part]:
        piles: dict[str, list[str]] = {"Ready": [], "Spent": [], "Damaged": []}
        for tile in me.pack:
            pile = "Spent" if tile in REFRESHED else "Ready"
            pile = "Damaged" if tile in REPAIRED else pile
            spent_too = "(spent)" * (pile == "Damaged" and tile in REFRESHED)
            piles[pile].append(item_of(tile) + spent_too)
        for pile, items in piles.items():
            if items:
                yield line(label(pile), (grouped(items), "$red" * (pile == "Damaged")))

    def card_entries(self, known: State, me: Vagabond) -> Iterator[CardEntry]:
        if character := me.character:
            yield CardEntry("Character", line(character.capitalize()), [character_text(character)])
        for pile, quests in (("Quest", known.quests), ("Quest done", me.completed)):
            yield from (CardEntry(pile, quest_line(it), [quest_text(it)]) for it in quests)

    def forest(self, me: Vagabond) -> str | None:
        return me.forest or None

    def items_damaged(self, effect: Effect) -> Sequence[str]:
        match effect:
            case Handled(_, Change.DAMAGE, tiles):
                return [item_of(tile) for tile in tiles]
        return ()


def _standing(standing: int) -> Part:
    return STANDINGS[standing].replace("indifferent", "indiff."), "$red" * (standing == HOSTILE)


class SecondVagabondLook(VagabondLook):
    colour, letter = "$bark", "W"


LOOKS = {"vagabond": VagabondLook(), "vagabond2": SecondVagabondLook()}
