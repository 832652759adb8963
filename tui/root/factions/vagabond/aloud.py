"""The Vagabond's pack, quests, relationships and characters in sentences."""

from collections.abc import Iterator

from engine.root.factions.vagabond.board import STANDINGS, Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.factions.vagabond.quests import QUESTS, QuestCard
from engine.root.factions.vagabond.tiles import item_limit, item_of, off_track
from engine.root.model.state import State
from engine.words import listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, forest_name, item_names, tally

_REWARD = "A quest gives 2 cards, or a point for each quest of its suit that he has done."
_POWERS = {
    "vagrant": "instigate",
    "arbiter": "protector",
    "scoundrel": "scorched earth",
    "adventurer": "improvise",
    "harrier": "glide",
    "ronin": "swift strike",
    "cheat": "con",
    "gladiator": "duel",
    "jailor": "coerce",
}
"""Those that have a rule under their own name."""


class VagabondAloud(FactionAloud):
    how_to_play = (
        "The Vagabond is one pawn. He scores by exploring ruins, aiding others, quests and battle.",
        "Each action exhausts an item. In Birdsong you refresh three items, and two more for each "
        "tea. Then you may slip next door for free.",
        "In Daylight, type walk for a boot, battle for a sword, explore for a torch, or strike for "
        "a crossbow. A hammer lets you repair or craft.",
        "Type aid to give a matching card to a player in your clearing, for any item. Type quest "
        "to do a quest of your clearing's suit, for its two items.",
        "Hits damage your items. An Evening in a forest mends them all.",
        "Removing a warrior makes its faction Hostile. Type look characters, or look quests.",
    )

    def board(self, known: State, me: Vagabond) -> Iterator[str]:
        if not (me.character and me.place):
            return
        place = forest_name(me.forest) if me.forest else f"clearing {me.clearing}"
        yield f"The {me.character.capitalize()}, in {place}."
        yield from _pack(me)
        others = (it for it in known.others(me) if me.relates_to(it))
        standings = (f"{it.title} {STANDINGS[me.standing(it.seat)]}" for it in others)
        yield f"Relationships: {listing(standings)}."
        if known.quests:  # a record may not say which they are
            yield f"Open quests: {listing(_name(QUESTS[it]) for it in known.quests)}."
        if me.completed:
            yield f"Quests done: {tally(QUESTS[it].suit for it in me.completed)}."

    def subjects(self, known: State, me: Vagabond) -> Iterator[Subject]:
        if me is not vagabonds(known)[0]:
            return  # the two share their quests and characters
        for quest in QUESTS.values():
            state = "It is open." if quest.id in known.quests else "It is not on offer."
            yield Subject([_name(quest), f"quest {_name(quest)}"], [f"{_terms(quest)} {state}"])
        yield Subject(["quests"], [*(_terms(QUESTS[it]) for it in known.quests), _REWARD])
        for name, character in CHARACTERS.items():
            start = f"The {name.capitalize()} starts with {item_names(character.items)}."
            yield Subject([name, f"character {name}"], [start], rule=_POWERS.get(name, name))
        names = listing(map(str.capitalize, CHARACTERS))
        yield Subject(["characters"], [f"The characters are {names}. Look at one by name."])

    def forest(self, me: Vagabond) -> str | None:
        return me.forest


def _pack(me: Vagabond) -> Iterator[str]:
    piles: dict[str, list[str]] = {"ready": []}
    for tile in me.pack:
        _, *flags = tile.split("-")
        piles.setdefault(" and ".join(flags) or "ready", []).append(item_of(tile))
    yield " ".join(f"{pile.capitalize()}: {item_names(items)}." for pile, items in piles.items())
    load = f"{len(off_track(me.pack))} of {item_limit(me.pack)}"
    yield f"Load: {load}. Birdsong refreshes {me.refreshes()} items."


def _name(quest: QuestCard) -> str:
    return f"{quest.suit} {quest.name}"


def _terms(quest: QuestCard) -> str:
    return f"{quest.name}, a quest: exhaust {item_names(quest.items)} in a {quest.suit} clearing."


ALOUD = VagabondAloud()
