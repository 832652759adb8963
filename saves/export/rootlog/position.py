"""A position as setup lines: whatever would bring each faction to where it stands."""

from collections import Counter

from engine.root.components import veiled
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS as DECREE
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import REFRESHED, REPAIRED, kind
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.turn import CHARACTERS
from engine.root.maps import CLEARINGS
from engine.root.player import WARRIOR, Player
from saves.export.rootlog.letters import COLUMNS, FACTIONS, ITEMS, SUITS, craft_name
from saves.export.rootlog.pack import Pack
from saves.export.rootlog.turn import Turn


def lay_out(line: Turn, me: Player, *, is_known: bool) -> None:
    seat = me.seat
    for piece, sites in me.sites.items():
        line.place(seat, piece, sites)
    line.place(seat, WARRIOR, (it for it in CLEARINGS for _ in range(me.warriors[it])))
    match me:
        case Eyrie():
            _lay_out_eyrie(line, me)
        case Alliance():
            line.move("w", end="$", count=me.officers)
            line.move_cards(me.supporters if is_known else veiled(me.supporters), end="$")
        case Vagabond():
            _lay_out_vagabond(line, me)
    for name in (*map(craft_name, me.crafted), *(ITEMS[item] for item in me.items)):
        line.write(f"Z{name}")
    line.score(seat, me.score)
    if me.dominance:
        line.move_cards((me.dominance,), end="$")
        line.write(f"++->{line.board(seat if me.can_dominate else me.partner or seat)}")
    line.move_cards(me.hand if is_known else veiled(me.hand), end=FACTIONS[seat])
    if not line.actions:
        line.write("0w->")  # a line cannot be empty, and without it a turn would pass for the setup


def _lay_out_eyrie(line: Turn, me: Eyrie) -> None:
    for leader in me.deposed:
        line.actions += (f"#{leader}->$", "$_->")
    line.write(f"#{me.leader}->$")
    hand = FACTIONS[me.seat]
    for column, cards in zip(DECREE, me.decree, strict=True):
        line.move_cards(cards, end=hand)
        line.move_cards(cards, hand, f"$_{COLUMNS[column]}")


def _lay_out_vagabond(line: Turn, me: Vagabond) -> None:
    assert me.character
    line.actions += (f"#{me.character}->$", f"p->{me.forest or me.clearing}")
    implied, held = Counter(CHARACTERS[me.character]), Counter(map(kind, me.pack))
    pack = Pack(me.seat, implied.elements())
    pack.handle(line, "dropped", (implied - held).elements())
    for item in (held - implied).elements():
        line.write(f"Z{ITEMS[item]}")
        pack.gain(line, item)
    pack.handle(line, "exhausted", (kind(it) for it in me.pack if it in REFRESHED))
    pack.handle(line, "damaged", (REPAIRED[it] for it in me.pack if it in REPAIRED))
    for quest in me.completed:
        line.move(f"{SUITS[QUESTS[quest].suit]}#", "Q", "$")
    for other, standing in me.standings.items():
        line.relate(me.seat, other, standing)
