"""Root's map, boards and piles in sentences, for `weald show`, the export and line mode."""

from collections.abc import Iterator

from engine.root.landmarks.setup import opening_title
from engine.root.maps.closed_paths import closed_from
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.root.rules.draft import card_title
from engine.root.rules.move import closed_to
from engine.words import counted, listing, seat_title
from tui.root.faction_aloud import aloud_of, card_name, card_names, item_names
from tui.root.landmarks.holdings import holdings
from tui.root.map_words import landmarks_in, uses_rivers


def as_text(view: View) -> Iterator[str]:
    known = view.known
    yield from whole_map(known)
    yield from (" ".join(faction(known, it)) for it in known.players.values())
    yield from pool(known) if known.phase == "setup" else ()
    yield from glimpsed(view)
    yield from piles(known)


def suits_of(known: State, number: int) -> str:
    """Such as `fox and frog`, or `frog, which covers fox`."""
    own, suits = known.own_suits[number], suits_in(known.suits[number])
    return listing(suits) + f", which covers {own}" * (own not in suits)


def whole_map(known: State) -> list[str]:
    floods = [f"{listing(known.map.flooded)} are flooded."] * bool(known.map.flooded)
    return [*(clearing(known, it) for it in known.map.clearings), *floods]


def clearing(known: State, number: int) -> str:
    """Who holds it, then what room it has, then where it leads."""
    players, ruler = known.players.values(), known.rulers[number]
    ruled = f"ruled by {f'the {seat_title(ruler)}' if ruler else 'nobody'}"
    held = "".join(f" {it.title}: {pieces(it, number)}." for it in players if it.census(number))
    items = len(known.buried[number]) if known.buried else 0
    ruin = ", a ruin" * has(known.ruins, number) + f" with {items} items" * (items > 1)
    is_closed = all(has(closed_to(known, it), number) for it in players)
    room = "no way in" if is_closed else counted(known.free_slots[number], "free slot")
    rivers = clearings(known.map.rivers[number]) if uses_rivers(known) else ()
    water = "rivers" if known.map.water == "river" else f"the {known.map.water}"
    ways = f"{water} to {listing(rivers)}, and " * bool(rivers)
    ways += f"paths to {listing(clearings(known.paths[number]))}"
    said = (
        f"Clearing {number}, {suits_of(known, number)}, {ruled}.{held} It has {room}{ruin}, {ways}."
    )
    return " ".join((said, *_features(known, number)))


def _features(known: State, number: int) -> Iterator[str]:
    if ends := closed_from(known, number):
        yield f"Closed {'paths' if ends[1:] else 'path'} to {listing(ends)}."
    for name in landmarks_in(known, number):
        yield f"{opening_title(name)} is here{', used this turn' * (name in known.map_rules_used)}."
        yield from (f"{it}." for it in holdings(known, name))


def pieces(owner: Player, number: int) -> str:
    return ", ".join(str(owner.some(*each)) for each in owner.census(number).items())


def standing(player: Player) -> str:
    """Its score, and any other way to win that it plays for."""
    if player.partner and player.dominance:
        return f"in coalition with the {seat_title(player.partner)}"
    points = counted(player.score, "point")
    if player.dominance:
        return f"{points}, and " * player.keeps_score + f"playing for {card_name(player.dominance)}"
    return points


def faction(known: State, player: Player) -> Iterator[str]:
    yield f"{player.title}: {standing(player)}."
    yield f"Hand: {card_names(player.hand)}."
    yield from aloud_of(player.seat).board(known, player)
    if player.crafted:
        yield f"Crafted cards: {card_names(player.crafted)}."
    if player.items:
        yield f"Crafted items: {item_names(player.items)}."
    if player.tired_items:
        yield f"Of those, exhausted: {item_names(player.tired_items)}."
    if coffined := known.coffin.count(player.seat):
        yield f"On Coffin Makers: {counted(coffined, 'warrior')}."
    if player.warrior_count:
        yield f"Supply: {counted(player.supply, 'warrior')}."
    if draws := player.draws():
        yield f"Evening draws {counted(draws, 'card')}."


def glimpsed(view: View) -> Iterator[str]:
    """The secrets that the seat has been shown."""
    for number, item in view.me.peeks if view.me else ():
        yield f"Seen under the ruin in {number}: {item}."
    for seat, cards in view.me.glimpses if view.me else ():
        yield f"Last seen in the hand of the {seat_title(seat)}: {card_names(cards)}."


def pool(known: State) -> Iterator[str]:
    for card in known.pool.offered if known.pool else ():
        side = "militant" if card.faction.is_militant else "insurgent"
        about = f"In the pool: {card_title(card)}, {side}, reach {card.reach}. {card.faction.pitch}"
        yield about + " Locked until a militant is picked." * card.is_locked


def piles(known: State) -> Iterator[str]:
    yield f"The deck has {counted(len(known.deck), 'card')}."
    yield f"Items left to craft: {item_names(known.item_supply)}."
    if known.forge:
        yield f"And at the Legendary Forge: {item_names(known.forge)}."
    if known.available:
        yield f"Dominance cards to claim: {card_names(known.available)}."
    if known.discards:
        yield discards(known)


def discards(known: State) -> str:
    return f"Discard pile, latest first: {card_names(known.discards[::-1])}."
