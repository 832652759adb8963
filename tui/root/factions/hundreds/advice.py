"""What a move of theirs is good for, in a line: for the previews, and for line mode."""

from msgspec.structs import replace

from engine.root.factions.hundreds.board import MOB, STRONGHOLD, TRACK_OF, TRACK_SIZE, Hundreds
from engine.root.factions.hundreds.hoard import ContemptForTrade
from engine.root.factions.hundreds.mobs import doomed
from engine.root.factions.hundreds.moods import MOODS
from engine.root.factions.hundreds.moves import Adopt, Destroy, Incite, Rally, Raze
from engine.root.factions.hundreds.turn import ManStrongholds
from engine.root.factions.hundreds.warlord import Anoint, ChooseFallen
from engine.root.model.actions import Action, Build, Lose, Place, Settle, Take
from engine.root.model.cards import Item, including, without
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings, has, only
from engine.root.model.state import State
from engine.words import counted, listing
from tui.root.factions.hundreds.moods import MOOD_WORDS

_MOOD_OF_ITEM = {mood.item: name.capitalize() for name, mood in MOODS.items()}


def of_move(known: State, me: Hundreds, move: Action) -> str | None:
    question = known.stack[-1] if known.stack else None
    match move:
        case Adopt(mood):
            return MOOD_WORDS[mood].does
        case Take(item):
            return _gaining(me, item)
        case Destroy() if isinstance(question, ContemptForTrade):
            return "It leaves the game."
        case Destroy(item):
            return _losing(me, item)
        case Raze(clearing):
            return f"The mob razes {_prey(known, me, clearing)}."
        case Incite(clearing):
            return _one_more_mob(known, me, clearing)
        case Place(piece, clearing) if piece == MOB:
            return _one_more_mob(known, me, clearing)
        case Place(_, clearing) if isinstance(question, Anoint):
            led = me.warriors[clearing] - 1
            return f"He will lead {counted(led, 'warrior')}." if led > 0 else "He stands alone."
        case Place(piece, clearing) if piece == STRONGHOLD:
            return _of_home(known, clearing)
        case Settle(clearing):
            return _of_home(known, clearing)
        case Place(_, clearing) if isinstance(question, ManStrongholds):
            return f"Then you have {me.warriors[clearing] + 1} here."
        case Build():
            return "It recruits a warrior in each Birdsong, and can craft."
        case Rally(clearing):
            prey = _prey(known, me, clearing)
            return f"It would have razed {prey}." if prey else "It has nothing to raze there."
        case Lose(piece) if isinstance(question, ChooseFallen):
            if piece == WARRIOR:
                return "The warlord stands."
            return "You anoint another in your Birdsong, too late for him to recruit."
        case Lose(piece) if piece in me.stocks:
            other = "raze" if piece == MOB else "recruit or craft"
            return f"They score 1. It will no longer {other}."
    return None


def _of_home(known: State, clearing: int) -> str:
    """A mob in a ruin is their quickest way to an item."""
    near = only(clearing) | known.paths[clearing]
    if ruins := clearings(near & known.ruins):
        return f"Your first mob could raze the ruin in {listing(ruins, 'or')}."
    return "No ruin is here or next door."


def _prey(known: State, me: Hundreds, clearing: int) -> str:
    """All that a mob there would destroy."""
    losses = doomed(known, me, clearing)
    prey = [str(known.players[it.owner].some(it.piece, it.count)) for it in losses]
    if prey[2:]:
        prey = [counted(sum(it.count for it in losses), "piece")]
    prey += ["the ruin"] * has(known.ruins, clearing)
    return listing(prey) if prey else ""


def _one_more_mob(known: State, me: Hundreds, clearing: int) -> str:
    if prey := _prey(known, me, clearing):
        return f"Next Birdsong it would raze {prey}."
    return "Nothing to raze here now, but mobs can spread from it."


def _gaining(me: Hundreds, item: Item) -> str:
    track = TRACK_OF[item]
    if len(me.on_track(track)) >= TRACK_SIZE:
        return f"Your {track.capitalize()} track is full: you will destroy one item, for 1 point."
    barred = f" It rules out {_MOOD_OF_ITEM[item]}." * (item not in me.hoard)
    return _change(me, including(me.hoard, item), track) + barred


def _losing(me: Hundreds, item: Item) -> str:
    rest = without(me.hoard, item)
    freed = f" You could be {_MOOD_OF_ITEM[item]} again." * (item not in rest)
    return _change(me, rest, TRACK_OF[item]) + freed


def _change(me: Hundreds, hoard: tuple[Item, ...], track: str) -> str:
    before, after = me.value(track), replace(me, hoard=hoard).value(track)
    way = "stays at" if after == before else "rises to" if after > before else "falls to"
    return f"{track.capitalize()} {way} {after}."
