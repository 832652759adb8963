"""Root's effects as news: a line for each action, and a line for each turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from engine.effects import Effect, News
from engine.game import Seat
from engine.root.model.effects import (
    LOST,
    MOVED,
    NEW_ACTION,
    PLACED,
    Attacked,
    CardPile,
    Deed,
    Did,
    ItemTile,
    Pieces,
    Rolled,
    Scored,
    Struck,
    Transfer,
    TurnBegan,
    Weight,
)
from engine.root.model.player import PAWN, WARRIOR
from engine.root.model.zones import Where
from engine.words import counted, listing, seat_title


def news(story: Iterable[Effect], reader: Seat | None) -> Iterator[News]:
    """Both run latest first. Only as many turns are read as are asked for."""
    turn: list[Effect] = []
    for effect in chain(story, [None]):
        if effect is None or effect.heading:
            turn.reverse()
            yield from reversed([_line(action, reader) for action in _actions(turn)])
            if effect:
                yield News(effect.sentence(), (summary(turn, with_points=True),), heading=True)
            turn = []
        else:
            turn.append(effect)


def _actions(effects: Sequence[Effect]) -> list[list[Effect]]:
    """Like actions in a row count as one. What is nobody's deed, such as chat, stands alone."""
    actions: list[list[Effect]] = []
    for action in _split(effects):
        if actions and _is_more_of(actions[-1], action):
            actions[-1] += action
        else:
            actions.append(action)
    return actions


def _split(effects: Sequence[Effect]) -> Iterator[list[Effect]]:
    action: list[Effect] = []
    asides: list[list[Effect]] = []
    for effect in (*effects, NEW_ACTION):
        if effect == NEW_ACTION or (isinstance(effect, Deed) and _stands_apart(effect, action)):
            yield from filter(None, (action, *asides))
            action, asides = [], []
        if isinstance(effect, Deed) or (action and isinstance(effect, Rolled)):
            action.append(effect)
        elif effect != NEW_ACTION and action:
            asides.append([effect])
        elif effect != NEW_ACTION:
            yield [effect]


def _stands_apart(deed: Deed, action: Sequence[Effect]) -> bool:
    """Another seat's deed has a line of its own, such as its draw, unless the action caused it."""
    deeds = _deeds(action)
    if not deeds or deed.seat == deeds[0].seat or isinstance(deed, Scored):
        return False
    return not any(isinstance(it, Attacked | Did) or it.loser() for it in (*deeds, deed))


def _is_more_of(earlier: Sequence[Effect], later: Sequence[Effect]) -> bool:
    before, after = _told(earlier), _told(later)
    return len(before) == len(after) == 1 and len(merged([*before, *after])) == 1


def _deeds(effects: Iterable[Effect]) -> list[Deed]:
    return [it for it in effects if isinstance(it, Deed)]


def _told(action: Sequence[Effect]) -> list[Deed]:
    """The deeds that an action's line tells. Until there is more, even a cost is news."""
    deeds = _deeds(action)
    return merged([it for it in deeds if it.weight() > Weight.DETAIL] or deeds)


def merged(deeds: Iterable[Deed]) -> list[Deed]:
    found: list[Deed] = []
    for deed in deeds:
        for index, earlier in enumerate(found):
            if both := earlier.joined(deed):
                found[index] = both
                break
        else:
            found.append(deed)
    return found


def _line(action: Sequence[Effect], reader: Seat | None) -> News:
    """The reader's losses, then what the mover did, then what befell each of the others."""
    if not (deeds := _told(action)):
        return News.of(action[0])
    mover = _deeds(action)[0].seat
    suffered = [it for it in deeds if reader and it.loser() == reader != mover]
    own_losses = [it for it in suffered if it.seat == reader]
    rest = [it for it in deeds if it not in own_losses]
    battlefield = next((it.clearing for it in deeds if isinstance(it, Attacked)), 0)
    clauses = []
    for seat in dict.fromkeys((mover, *(it.seat for it in rest))):
        name = "you" if seat == reader != mover else seat_title(seat)
        if part := [it for it in rest if it.seat == seat]:
            told = _clause(part, battlefield, is_mover=seat == mover)
            clauses.append(f"{name}{':' * (seat == mover)} {told}")
    hits = [it.hits for it in action if isinstance(it, Struck)]
    if hits and not any(hits) and not any(it.loser() for it in deeds):
        clauses.append("no losses")
    lead = f"You {_clause(own_losses, 0, is_mover=False)}. " if own_losses else ""
    detail = tuple(it.sentence() for it in action)
    return News((lead + "; ".join(clauses)).strip(), detail, is_loss=bool(suffered))


def _clause(deeds: Sequence[Deed], battlefield: int, *, is_mover: bool) -> str:
    """One seat's part in an action. Points come last, unless they are what it is about."""
    phrases, points = [], 0
    for deed in deeds:
        match deed:
            case Scored() if deed is deeds[0]:
                phrases.append(f"{deed.points:+} for {deed.cause}")
            case Scored():
                points += deed.points
            case Transfer() if deed.cause == LOST:
                alike = [it for it in _fallen(deeds) if it.source == deed.source]
                where = f" in {deed.source}" * (deed.source != battlefield)
                phrases += [f"lost {listing(it.thing for it in alike)}{where}"] * (deed is alike[0])
            case Transfer() if deed.cause == PLACED and not is_mover:
                phrases.append(deed.predicate())
            case _:
                phrases.append(deed.brief())
    return ", ".join([*phrases, *[f"{points:+}"] * bool(points)])


def _fallen(deeds: Iterable[Deed]) -> list[Transfer]:
    return [it for it in deeds if isinstance(it, Transfer) and it.cause == LOST]


def losses(effects: Sequence[Effect], reader: Seat | None) -> str:
    """All that rivals' actions cost the reader, such as `You lost 2 warriors in 5 and 9.`"""
    deeds = [
        deed
        for action in _split(effects)
        for deed in _deeds(action)
        if reader and deed.loser() == reader != _deeds(action)[0].seat
    ]
    phrases = []
    if fallen := _fallen(deeds):
        where = listing(dict.fromkeys(it.source for it in fallen))
        phrases.append(f"lost {totals(fallen)} in {where}")
    for deed in merged(it for it in deeds if it not in fallen):
        if isinstance(deed, Transfer) and deed.seat != reader:
            phrases.append(f"lost the {deed.thing}")
        else:
            phrases.append(deed.brief())
    return f"You {', '.join(phrases)}." if phrases else ""


def totals(transfers: Iterable[Transfer]) -> str:
    """Such as `2 warriors and 1 sawmill`. Cards are only counted."""
    found: dict[str, Pieces] = {}
    for some in map(_countable, transfers):
        name = some.title or some.piece
        found[name] = some.counted(some.count + (found[name].count if name in found else 0))
    return listing(found.values())


def _countable(transfer: Transfer) -> Pieces:
    """Cards from a zone with a plural name, such as the supporters, go by that name."""
    match transfer.thing:
        case CardPile(cards):
            zone = transfer.source.zone if isinstance(transfer.source, Where) else ""
            return Pieces("", zone[:-1] if zone.endswith("s") else "card", len(cards))
        case ItemTile(item):
            return Pieces("", item)
    return transfer.thing


def summary(effects: Sequence[Effect], *, with_points: bool = False) -> str:
    """What the first seat to act did, the most telling first: `sawmill in 9, 2 battles`."""
    deeds = [it for it in _deeds(effects) if not isinstance(it, TurnBegan)]
    if not deeds:
        return ""
    own = [it for it in deeds if it.seat == deeds[0].seat]
    attacks = [it for it in own if isinstance(it, Attacked)]
    notable = [it for it in own if it.weight() == Weight.SUMMARY and it not in attacks]
    phrases = [it.brief() for it in merged(notable)]
    if attacks:
        where = listing(dict.fromkeys(it.clearing for it in attacks))
        phrases.append(f"{counted(len(attacks), 'battle').removeprefix('1 ')} in {where}")
    removed = (it for it in _fallen(deeds) if it.seat != own[0].seat)
    if razed := [it for it in removed if _countable(it).is_notable]:
        phrases.append(f"removed {totals(razed)}")
    phrases += _manoeuvres([it for it in own if isinstance(it, Transfer)])
    phrases = phrases or [it.brief() for it in _told(own) if not isinstance(it, Scored)]
    points = sum(it.points for it in own if isinstance(it, Scored)) * with_points
    return ", ".join([*phrases, *[f"{points:+}"] * bool(points)])


def _manoeuvres(transfers: Sequence[Transfer]) -> Iterator[str]:
    recruits, ends = 0, []
    for it in transfers:
        if not isinstance(it.thing, Pieces) or isinstance(it.target, Where):
            continue
        if it.cause == PLACED and it.thing.piece == WARRIOR:
            recruits += it.thing.count
        elif it.cause == MOVED or it.thing.piece == PAWN:
            ends.append(it.destination())
    if recruits:
        yield f"recruited {recruits}"
    if ends:
        yield f"moved to {listing(dict.fromkeys(ends))}"
