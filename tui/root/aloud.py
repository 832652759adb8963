"""Root's position in sentences, for line mode."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.root.factions import FACTIONS
from engine.root.foresight import foresee, in_words
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.setup import opening_title
from engine.root.model.actions import Action, Move, as_plain, verb_of
from engine.root.model.cards import (
    CARDS,
    ITEMS,
    MAP_SUITS,
    PRINTINGS,
    SUIT,
    Card,
    names_its_suit,
)
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP, clearings
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.notation import verbs
from engine.root.rules.draft import Pick
from engine.root.rules.forecast import battle_outcomes
from engine.root.rules.powers import Power
from engine.words import counted, listing, seat_title, the
from tui.aloud import Aloud, Subject, spans, terms
from tui.root import map_words, report, texts
from tui.root.faction_aloud import aloud_of, card_name, card_names, forest_name, placed, tally

_HOW_TO_PLAY = (
    "Be first to 30 points. Everybody scores by crafting items, and by removing enemy buildings "
    "and tokens.",
    "A turn is Birdsong, Daylight and Evening. Type done to end a phase, or skip to decline.",
    "The map is numbered clearings, joined by paths. Each is fox, rabbit or mouse.",
    "Cards have those suits too. A bird card matches any clearing.",
    "You rule a clearing if you have the most warriors and buildings there.",
    "To move warriors, you must rule one end of the path.",
    "A battle rolls two dice, from 0 to 3. The attacker deals the higher and the defender the "
    "lower, but no more hits than they have warriors.",
)
_AS_SAID = (
    {card_name(card): card for card in CARDS}
    | {LANDMARKS[name].title: name for name in LANDMARKS}
    | {seat_title(seat): seat for seat in FACTIONS}
    | {piece: piece for it in FACTIONS.values() for piece in it.board.stocks}
)
"""Ids, by the words that a player hears for them, such as `fox Root Tea`."""
_TYPING_A_MOVE = "Type move, then how many warriors, from where and to where."
_FEW_ORIGINS = 3
_FIELD_NAMES = {"seat": "faction", "tile": "item"}
"""Where a move's field is not named as a player would name it."""
_END_OF_A_MOVE = re.compile(r"\b(from|to) (\d+)\b")


class RootAloud(Aloud[View]):
    examples = "look hand, look me, look map, look 5, look forests, or a faction, card or item"
    verbs = verbs()

    def how_to_play(self, view: View) -> Iterator[str]:
        yield from _HOW_TO_PLAY
        yield from (sentence for _, said in map_words.features(view.known) for sentence in said)
        if view.me:
            yield from aloud_of(view.me.seat).how_to_play

    def position(self, view: View) -> list[list[str]]:
        known, me = view.known, view.me
        overview = [_scores(known), *_battle(known)]
        if me:
            _, *board = report.faction(known, me)
            overview += [f"You are {the(me.title)}.", *board, *_forces(me)]
        rivals = [" ".join(report.faction(known, it)) for it in _seated(known) if it is not me]
        return [
            overview,
            report.whole_map(known),
            [*rivals, *report.glimpsed(view), *report.piles(known)],
        ]

    def result(self, view: View) -> Iterator[str]:
        yield _scores(view.known)

    def subjects(self, view: View) -> Iterator[Subject]:
        yield from _places(view.known)
        yield from _factions(view)
        yield from _cards_and_items(view)

    def outline(self, view: View, moves: Sequence[Action]) -> str:
        moves = [as_plain(it) for it in moves]
        kind = type(moves[0])
        if kind is Move:
            routes = [it for it in moves if isinstance(it, Move)]
            inland = [it for it in routes if OFF_MAP not in (it.origin, it.destination)]
            said = _routes(inland) if inland else _TYPING_A_MOVE
            return " ".join((said, *_annex_routes(view.known, routes)))
        return " ".join((*_about(view.known, kind), self._typing(view, moves)))

    def _typing(self, view: View, moves: Sequence[Action]) -> str:
        kind = type(moves[0])
        fields = kind.__struct_fields__
        choices = {_FIELD_NAMES.get(it, it): _choices(view.known, moves, it) for it in fields}
        if len(choices) == 1:
            [(name, values)] = choices.items()
            return f"Type {verb_of(kind)}, then the {name}: {values}."
        each = " ".join(f"{name.capitalize()}: {values}." for name, values in choices.items())
        return f"Type {verb_of(kind)}, then the {listing(choices)}. {each}"

    def respelt(self, text: str) -> str:
        for name in sorted(_AS_SAID, key=len, reverse=True):
            pattern = r"\W+".join(terms(name))
            text = re.sub(rf"\b{pattern}\b", _AS_SAID[name], text, flags=re.IGNORECASE)
        return text

    def fits(self, move: Action, spelt: str, wanted: str) -> bool:
        """A move of warriors is all numbers, so `from 3` and `to 7` say which is meant."""
        move = as_plain(move)
        ends = {"from": move.origin, "to": move.destination} if isinstance(move, Move) else {}
        if any(str(ends.get(end)) != place for end, place in _END_OF_A_MOVE.findall(wanted)):
            return False
        return super().fits(move, spelt, _END_OF_A_MOVE.sub("", wanted))

    def outlook(self, view: View, move: Action) -> str:
        foresight = foresee(view, [move])
        said = [aloud_of(foresight.seat).advice(view.known, view.me, move), in_words(foresight)]
        if foresight.battle:
            sides = battle_outcomes(foresight.after, foresight.battle)
            dealt, taken = (sum(it.hits for it in side) / len(side) for side in sides)
            said.append(f"On average the attacker deals {dealt:.1f} hits and takes {taken:.1f}.")
        return " ".join(filter(None, said))

    def lack(self, view: View, verb: str) -> str | None:
        needs = view.question.needs(view.known, view.me) if view.question else {}
        return next((need for kind, need in needs.items() if verb_of(kind) == verb), None)

    def cue(self, view: View) -> Iterator[str]:
        known = view.known
        yield from report.pool(known) if isinstance(view.question, Pick) else _battle(known)
        for name in map_words.being_placed(known):
            yield f"{opening_title(name)}: {map_words.use_of(known, name)}"


# The position


def _seated(known: State) -> list[Player]:
    """In turn order, once there is one."""
    return [known.players[seat] for seat in known.order or known.players]


def _scores(known: State) -> str:
    leading = sorted(known.players.values(), key=lambda it: (it.has_score, -it.score))
    return " ".join(f"{it.title}, {report.standing(it)}." for it in leading)


def _battle(known: State) -> Iterator[str]:
    if battle := known.battle:
        sides = known.players[battle.attacker], known.players[battle.defender]
        attacker, defender = (
            f"the {it.title} ({report.pieces(it, battle.clearing) or 'no pieces'})" for it in sides
        )
        yield f"Battle in {battle.clearing}: {attacker} against {defender}."
        if battle.dice:
            yield f"The attacker's die is {battle.dice[0]}, and the defender's is {battle.dice[1]}."


def _forces(player: Player) -> Iterator[str]:
    """Clearings with equal numbers are said together, the strongest first."""
    strongest = sorted(clearings(player.troops), key=lambda it: -player.warriors[it])
    if strongest:
        groups = {n: list(it) for n, it in groupby(strongest, player.warriors.__getitem__)}
        yield " ".join(
            f"{counted(count, 'warrior')} in {'each of ' * bool(sites[1:])}{listing(spans(sites))}."
            for count, sites in groups.items()
        )
    if player.ruled:
        yield f"Clearings ruled: {listing(spans(clearings(player.ruled)))}."


# Things to look at


def _places(known: State) -> Iterator[Subject]:
    forests = known.map.forests
    yield Subject(["map", "clearings", "board"], report.whole_map(known))
    for number in known.map.clearings:
        yield Subject([f"clearing {number}", str(number)], [report.clearing(known, number)])
    for suit in filter(known.of_suit.get, MAP_SUITS):
        lines = [report.clearing(known, it) for it in clearings(known.of_suit[suit])]
        yield Subject([f"{suit} clearings", suit], lines)
    for name, forest in forests.items():
        title, numbers = forest_name(name), _spaced(name)
        beside = "; ".join(forest_name(it) for it in forest.forests)
        yield Subject([title, numbers], [_forest(known, name), f"Next to it: {beside}."])
    naming = "A forest is named by the clearings around it."
    yield Subject(["forests"], [naming, *(_forest(known, it) for it in forests)])
    yield Subject(["ruins"], [placed("ruins", clearings(known.ruins))])
    yield Subject(["corners"], [map_words.corners(known)])
    features = list(map_words.features(known))
    yield from (Subject(names, said) for names, said in features)
    said = [sentence for _, each in features[: len(known.landmarks)] for sentence in each]
    yield Subject(["landmarks"], said or ["This game has no landmarks."])


def _forest(known: State, name: str) -> str:
    here = (it for it in known.players.values() if aloud_of(it.seat).forest(it) == name)
    pawns = "".join(f" The {it.title} is here." for it in here)
    lying = (aloud_of(seat).in_forest(it, name) for seat, it in known.players.items())
    tokens = "".join(f" It holds {it}." for it in lying if it)
    return f"{forest_name(name).capitalize()}.{pawns}{tokens}"


def _factions(view: View) -> Iterator[Subject]:
    known = view.known
    order = f"The order of play is {listing(it.title for it in _seated(known))}."
    yield Subject(["scores", "points", "factions"], [_scores(known), order])
    if known.pool:
        yield Subject(["pool", "draft"], list(report.pool(known)))
    for player in known.players.values():
        names = [player.title, player.seat, known.faction(player).title]
        names += ["me", "my board"] * (player is view.me)
        aim, *_ = aloud_of(player.seat).how_to_play
        yield Subject(names, [*report.faction(known, player), *_forces(player), aim])
        yield from aloud_of(player.seat).subjects(known, player)


def _cards_and_items(view: View) -> Iterator[Subject]:
    known, me = view.known, view.me
    if me:
        hand = [_card(it, me) for it in me.hand] or ["Your hand is empty."]
        suits = tally(me.crafters(known))
        yield Subject(["hand", "my hand", "cards"], [*hand, f"Ready to craft with: {suits}."])
    deck = known.deck_type
    for card in (*(it.id for it in PRINTINGS[deck.name]), *sorted(deck.marked)):
        yield Subject([card_name(card), CARDS[card].name, card], [_card(card, me)])
    for item in ITEMS:
        left = f"Left to craft: {known.item_supply.count(item)}."
        if forged := known.forge.count(item):
            left = f"Left to craft: {forged}, at the Legendary Forge."
        yield Subject([item, f"item {item}"], [f"{item.capitalize()}, an item. {left}", _use(item)])
    yield Subject(["piles", "deck", "items"], [*report.piles(known), *report.glimpsed(view)])
    yield Subject(["discards", "discard pile"], [report.discards(known)])
    crafted = (f"{it.title}: {card_names(it.crafted)}." for it in _seated(known))
    yield Subject(["crafted cards", "crafted"], list(crafted))


def _use(item: str) -> str:
    return f"For a faction that acts with items: {texts.ITEM_USES[item]}"


def _card(card: Card, holder: Player | None) -> str:
    cost = CARDS[card].cost
    crafting = f" Crafting takes {tally(cost).replace('any', 'of any suit')}." * bool(cost)
    suit = f"{SUIT[card].capitalize()} " * (not names_its_suit(card))
    title = suit + CARDS[card].name.rstrip("!")
    return f"{title}. {texts.card_effect(card, holder)}{crafting}"


# Moves


def _about(known: State, kind: type[Action]) -> Iterator[str]:
    """The card behind a verb, which its name does not give away."""
    for rule in known.deck_type.rules.values():
        if issubclass(rule, Power) and rule.move is kind and kind in known.deck_type.events:
            yield f"This uses {CARDS[rule.card].name}. {texts.card_effect(rule.card)}"


def _how_many(moves: Sequence[Move]) -> str:
    """A forced move leaves no choice of number."""
    counts = {it.count for it in moves}
    return f"Up to {max(counts)}" if len(counts) > 1 else str(max(counts))


def _choices(known: State, moves: Sequence[Action], field: str) -> str:
    values = list(dict.fromkeys(getattr(it, field) for it in moves))
    if isinstance(values[0], int):
        return listing(spans(values), "or")
    say = {"seat": seat_title, "faction": seat_title, "card": card_name}.get(field, _spaced)
    said = [say(it) for it in values if it not in known.map.forests]
    if forests := [_spaced(it) for it in values if it in known.map.forests]:
        said.append(f"a forest by its clearings, which are {'; '.join(forests)}")
    return listing(said, "or")


def _spaced(name: str) -> str:
    return " ".join(terms(name))


def _annex_routes(known: State, moves: Sequence[Move]) -> Iterator[str]:
    name = next((it.annex for it in known.players.values() if it.annex), "")
    if leaving := [it for it in moves if it.origin == OFF_MAP]:
        ends = listing(sorted({it.destination for it in leaving}), "or")
        yield f"{_how_many(leaving)} from {name}, to {ends}."
    if origins := sorted({it.origin for it in moves if it.destination == OFF_MAP}):
        yield f"You can go to {name} from {listing(origins, 'or')}."


def _routes(moves: Sequence[Move]) -> str:
    said = [_TYPING_A_MOVE]
    origins = sorted({it.origin for it in moves})
    if len(origins) > _FEW_ORIGINS:
        said.append(f"You can leave {listing(spans(origins), 'or')}.")
        return " ".join((*said, f"To hear where to, add one, as in moves from {origins[0]}."))
    for origin in origins:
        leaving = [it for it in moves if it.origin == origin]
        most, ends = max(it.count for it in leaving), sorted({it.destination for it in leaving})
        warriors = f"{_how_many(leaving)} warriors" if most > 1 else "1 warrior"
        said.append(f"{warriors} from {origin}, to {listing(ends, 'or')}.")
    return " ".join(said)
