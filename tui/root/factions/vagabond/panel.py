"""The Vagabond's pack, quests, relationships and phases."""

from collections.abc import Iterator, Mapping, Sequence

from engine.effects import Effect
from engine.root.factions.vagabond.board import HOSTILE, STANDINGS, Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.factions.vagabond.moves import Change, Handled
from engine.root.factions.vagabond.pack import RefreshTiles
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.factions.vagabond.tiles import REFRESHED, REPAIRED, item_limit, item_of, off_track
from engine.root.factions.vagabond.turn import Rest, Wake
from engine.root.model.state import State
from engine.root.rules.hands import HandLimit
from engine.words import listing
from tui.root.faction_look import CardEntry, Checklist, FactionLook, drawing, is_pending
from tui.root.factions.vagabond.abilities import IN_FULL
from tui.root.factions.vagabond.words import quest_line, quest_text
from tui.root.styles import grouped, initial, label, short_name, suit_name
from tui.widgets.text import Part, first_fit, joined, line

_ROOMY = 30
"""A side panel this wide has his quests too, since six boards may not stand abreast."""


class VagabondLook(FactionLook):
    colour, letter, panel_width = "$violet", "V", 34

    def board(self, known: State, me: Vagabond, width: int) -> Iterator[Part]:
        load = f"{len(off_track(me.pack))}/{item_limit(me.pack)}"
        character = ((me.character or "no character").capitalize(), "bold")
        lead = line(character, label("  Load"), load)
        yield first_fit(width, line(lead, label("  Refresh"), str(me.refreshes())), lead)
        yield from _belongings(me)
        yield from _prospects(known, me, width)

    def checklist(self, known: State, me: Vagabond, width: int) -> Checklist:
        if known.phase == "birdsong":
            refreshed = not is_pending(known, Wake, RefreshTiles)
            return Checklist([f"Refresh {me.refreshes()}", "Slip"], refreshed)
        if known.phase == "daylight":
            return Checklist(["Spend items"])
        step = 0 if is_pending(known, Rest) else 1 if is_pending(known, HandLimit) else 2
        return Checklist(["Rest in a forest", drawing(me), "Check your load"], step)

    def status(self, known: State, me: Vagabond, width: int) -> Iterator[Part]:
        yield from _belongings(me)
        if width >= _ROOMY:
            yield from _prospects(known, me, width)

    def card_entries(self, known: State, me: Vagabond) -> Iterator[CardEntry]:
        if character := me.character:
            text = [IN_FULL[character], f"Starts with {listing(CHARACTERS[character].items)}."]
            yield CardEntry(f"{short_name(me.seat)} character", line(character.capitalize()), text)
        shared = known.quests if me is vagabonds(known)[0] else ()
        for pile, quests in (("Quest", shared), ("Quest done", me.completed)):
            yield from (CardEntry(pile, quest_line(it), [quest_text(it)]) for it in quests)

    def forest(self, me: Vagabond) -> str | None:
        return me.forest or None

    def closed(self, me: Vagabond) -> Mapping[int, str]:
        return {me.scorched: "scorched"} if me.scorched else {}

    def items_damaged(self, effect: Effect) -> Sequence[str]:
        match effect:
            case Handled(_, Change.DAMAGE, tiles):
                return [item_of(tile) for tile in tiles]
        return ()


def _belongings(me: Vagabond) -> Iterator[Part]:
    piles: dict[str, list[str]] = {"Ready": [], "Spent": [], "Damaged": []}
    for tile in me.pack:
        pile = "Spent" if tile in REFRESHED else "Ready"
        pile = "Damaged" if tile in REPAIRED else pile
        spent_too = "(spent)" * (pile == "Damaged" and tile in REFRESHED)
        piles[pile].append(item_of(tile) + spent_too)
    for pile, items in piles.items():
        if items:
            yield line(label(pile), (grouped(items), "$red" * (pile == "Damaged")))
    if ruins := sorted({ruin for ruin, _ in me.peeks}):
        yield line(label("Saw"), ", ".join(f"{grouped(me.seen_in(it))} in {it}" for it in ruins))


def _prospects(known: State, me: Vagabond, width: int) -> Iterator[Part]:
    for quest in (QUESTS[name] for name in known.quests):
        terms = line(
            suit_name(quest.suit), f" {grouped(quest.items)} +{completed_in(me, quest.suit) + 1}"
        )
        yield first_fit(width, line(label("Quest"), terms), terms)
    yield _relationships(known, me, width)


def _relationships(known: State, me: Vagabond, width: int) -> Part:
    """Faction by faction, or else with those that stand alike together."""
    standings = {it.seat: me.standing(it.seat) for it in known.others(me) if me.relates_to(it)}
    apart = (line(initial(seat), " ", _standing(it)) for seat, it in standings.items())
    together = (
        line(*(initial(seat, " ") for seat, own in standings.items() if own == it), _standing(it))
        for it in dict.fromkeys(standings.values())
    )
    return first_fit(width, joined(" ", apart), joined(", ", together))


def _standing(standing: int) -> Part:
    return STANDINGS[standing].replace("indifferent", "indiff."), "$red" * (standing == HOSTILE)


class SecondVagabondLook(VagabondLook):
    colour, letter, short_name = "$lilac", "W", "2nd Vag."


LOOKS = {"vagabond": VagabondLook(), "vagabond2": SecondVagabondLook()}
