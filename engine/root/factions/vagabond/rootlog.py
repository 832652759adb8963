"""The Vagabond in Rootlog. The engine knows a tile's flags; Rootlog says where it lies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from engine.effects import Effect
from engine.game import Seat
from engine.root.factions.vagabond.board import ALLIED, HOSTILE, Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS, character_of
from engine.root.factions.vagabond.moves import Became, Change, Handled
from engine.root.factions.vagabond.quests import QUESTS, Completed, NewQuest
from engine.root.factions.vagabond.relations import Partnered, Related
from engine.root.factions.vagabond.tiles import (
    DAMAGED,
    EXHAUSTED,
    REFRESHED,
    REPAIRED,
    TRACKS,
    item_of,
    on_track,
)
from engine.root.model.cards import CARDS, Item
from engine.root.model.effects import CardPile, Crafted, Deed, ItemTile, Transfer
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rootlog_style import Line, RootlogStyle
from engine.root.rules.ruins import Peeked

STANDING_LETTERS: Final = {HOSTILE: "h", 0: "0", 1: "1", 2: "2", ALLIED: "a"}
NAMED_CHARACTERS: Final = (
    *("thief", "tinker", "ranger"),
    *("vagrant", "arbiter", "scoundrel"),
    *("adventurer", "harrier", "ronin"),
)
QUEST_NAMES: Final = {
    "Errand": "errand",
    "Escort": "escort",
    "Expel Bandits": "bandits",
    "Fend off a Bear": "bear",
    "Fundraising": "funds",
    "Give a Speech": "speech",
    "Guard Duty": "guard",
    "Logistics Help": "logs",
    "Repair a Shed": "shed",
}


class _Posted(Deed, frozen=True):
    """A new quest as a Vagabond's deed, so that it comes to this style to be written."""

    quest: str


class Style(RootlogStyle):
    letters = {"vagabond": "V", "vagabond2": "G"}
    nothing = "0#->"

    def __init__(self, me: Vagabond) -> None:
        super().__init__(me)
        self._held, self._pack = me.pack, Pack(me.seat, me.pack)
        self._scorched, self._has_improvised = me.scorched, False

    def gaps(self, me: Vagabond) -> Sequence[str]:
        if me.character is None or me.character in NAMED_CHARACTERS:
            return ()
        return (f"the {me.character.title()}",)

    def arrange(self, effects: Sequence[Effect]) -> Sequence[Effect]:
        return [_Posted(self.seat, it.quest) if isinstance(it, NewQuest) else it for it in effects]

    def begin_event(self, line: Line, effects: Sequence[Effect], after: Vagabond) -> None:
        before, self._held, self._scorched = self._held, after.pack, after.scorched
        self._has_improvised = after.has_improvised
        own = (it for it in effects if isinstance(it, Handled) and it.seat == self.seat)
        self._pack.handle(line, Change.EXHAUST, _paid(before, after.pack, own))

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Became(seat, character):
                line.write(f"#{character}->$")
                self._pack = Pack(seat, CHARACTERS[character].items)
            case Handled(_, Change.BURN, (tile,)):
                self._pack.leave(line, tile, self._scorched)
            case Handled(_, change, tiles):
                self._pack.handle(line, change, tiles)
            case Crafted(_, CardPile((card,))) if item := CARDS[card].item:
                line.craft(card)
                self._pack.gain(line, item)
            case Transfer(_, ItemTile(item), source):
                start = line.board(source.seat) if isinstance(source, Where) else source
                line.move(line.item(item), start, "$")
                self._pack.gain(line, item)
            case Completed(_, quest):
                if self._has_improvised:  # so the items spent do not say which it is
                    _post(line, quest)
                _complete(line, quest)
            case _Posted(_, quest):
                _post(line, quest)
            case Related(_, other, standing):
                self._relate(line, other, standing)
            case Partnered(_, partner):
                line.write(f"++->{line.board(partner)}")
            case Peeked():
                pass  # Rootlog has no word for it
            case _:
                return False
        return True

    def lay_out(self, line: Line, me: Vagabond, *, is_known: bool) -> None:
        line.write(f"#{me.character}->$")
        line.write(f"p->{me.place}")
        implied, held = Counter(character_of(me).items), Counter(map(item_of, me.pack))
        pack = Pack(me.seat, implied.elements())
        if me.scorched:
            pack.leave(line, "torch", me.scorched)
            implied["torch"] -= 1
        pack.handle(line, Change.DROP, (implied - held).elements())
        line.bring((held - implied).elements(), me.found)
        for item in (held - implied).elements():
            pack.gain(line, item)
        pack.handle(line, Change.EXHAUST, (item_of(it) for it in me.pack if it in REFRESHED))
        pack.handle(line, Change.DAMAGE, (REPAIRED[it] for it in me.pack if it in REPAIRED))
        for quest in me.completed:
            _complete(line, quest)
        for other, standing in me.standings.items():
            self._relate(line, other, standing)

    def lay_out_table(self, line: Line, state: State) -> None:
        for quest in state.quests if self.seat == vagabonds(state)[-1].seat else ():
            _post(line, quest)

    def _relate(self, line: Line, other: Seat, standing: int) -> None:
        line.write(f"{line.board(self.seat)}_{line.hand(other)}->{STANDING_LETTERS[standing]}")


def _post(line: Line, quest: str) -> None:
    card = QUESTS[quest]
    line.write(f"{line.suit(card.suit)}#{QUEST_NAMES[card.name]}->Q")


def _complete(line: Line, quest: str) -> None:
    line.move(f"{line.suit(QUESTS[quest].suit)}#", "Q", "$")


def _paid(before: Sequence[str], after: Sequence[str], effects: Iterable[Handled]) -> list[Item]:
    """The items exhausted to pay for an action, of which no effect tells."""
    count = Counter(item_of(tile) for tile in after if tile in REFRESHED)
    count.subtract(item_of(tile) for tile in before if tile in REFRESHED)
    for effect in effects:
        if effect.change is Change.EXHAUST:
            count.subtract(effect.tiles)
        elif effect.change in (Change.REFRESH, Change.DROP, Change.REST):
            count.update(item_of(tile) for tile in effect.tiles if tile in REFRESHED)
    return list(count.elements())


class Pack:
    """A start names an item's area or its face but never both, which readers do not all accept."""

    def __init__(self, seat: Seat, tiles: Iterable[str]) -> None:
        self._seat, self._tiles = seat, list(tiles)
        self._tracked = Counter({item: on_track(self._tiles, item) for item in TRACKS})

    def gain(self, line: Line, item: Item) -> None:
        self._tiles.append(item)
        self._fill_tracks(line)

    def leave(self, line: Line, tile: str, clearing: int) -> None:
        self._move(line, item_of(tile), self._lift(tile), str(clearing))

    def handle(self, line: Line, change: Change, tiles: Iterable[str]) -> None:
        if change is Change.REST:
            line.write("%_d->s+r")
            self._tiles = [item_of(it) if it in REPAIRED else it for it in self._tiles]
        else:
            for tile in tiles:
                self._handle(line, change, tile)
        self._fill_tracks(line)

    def _handle(self, line: Line, change: Change, tile: str) -> None:
        start = self._lift(tile)
        face = "e" if tile in REFRESHED else "r"
        other_face = REFRESHED.get(tile) or EXHAUSTED[tile]
        telling = face if start != "t" and other_face in self._tiles else start
        match change:
            case Change.EXHAUST:
                self._tiles.append(EXHAUSTED[tile])
                start, end = ("t", "s+e") if start == "t" else ("", "e")
            case Change.REFRESH:
                self._tiles.append(REFRESHED[tile])
                end = "r"
            case Change.DAMAGE:
                self._tiles.append(DAMAGED[tile])
                is_untold = line.seat != self._seat and other_face in self._tiles
                start, end = telling, f"d+{face}" if is_untold else "d"
            case Change.REPAIR:
                self._tiles.append(REPAIRED[tile])
                start, end = telling, "s"
            case _:  # dropped
                # A face alone is taken for the damaged tile, if there is one of each.
                is_clear = tile in REPAIRED or item_of(tile) not in map(item_of, self._damaged())
                if not is_clear and telling == "r":
                    self._move(line, item_of(tile), "", "e")  # so that it is as its twin
                start, end = telling if is_clear else start, ""
        self._move(line, item_of(tile), start, end)

    def _damaged(self) -> list[str]:
        return [it for it in self._tiles if it in REPAIRED]

    def _lift(self, tile: str) -> str:
        """Take a tile out, from the Satchel rather than a full track, and name its area."""
        self._tiles.remove(tile)
        if self._tiles.count(tile) < self._tracked[tile]:
            self._tracked[tile] -= 1
            return "t"
        return "d" if tile in REPAIRED else "s"

    def _fill_tracks(self, line: Line) -> None:
        for item in TRACKS:
            while self._tracked[item] < on_track(self._tiles, item):
                self._tracked[item] += 1
                self._move(line, item, "s", "t")

    def _move(self, line: Line, item: Item, start: str, end: str) -> None:
        """On another's turn the start has to say whose the item is."""
        line.move(
            line.item(item), start if line.seat == self._seat else line.board(self._seat), end
        )
