"""One for Sorrow's help, written for the card set in play.

The page in docs/rules gives the house values, each inside a `<span>` or `<div>` whose class says
what it is. Here they are replaced with the set's own. A rule about something that the set lacks,
such as an ability that no Magpie has, is left out.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from engine.sorrow.abilities import ABILITIES
from engine.sorrow.cards import HOUSE, CardSet, MagpieValues
from engine.sorrow.deck import TREES
from engine.words import listing
from tui.rulebook import MAIN_SECTION, page, passages

_SLOT = re.compile(r'<(span|div) class="(?P<name>\w+)">(?P<house>.*?)</\1>', re.DOTALL)
_MARKUP = re.compile(r"[\\`*_~\[\]<>|&]")
_OUR_ABILITIES = {it.ability for it in HOUSE.magpie if it.source == "house"}

_HOUSE_VALUES = "The names, stars and Fly numbers are our house values, apart from the Spectre's."
_OWN_VALUES = "**This game uses a card file.** Any value that it leaves out is our house value."
_NO_EXAMPLES = "The worked examples need the house cards, so they are left out of this game's help."


def card_pages(cards: CardSet) -> dict[str, str]:
    """Markdown, by the title of its section in help."""
    rules, origin = _rules_page(cards), _HOUSE_VALUES if cards == HOUSE else _OWN_VALUES
    tables = [_card_table(cards), _difficulty_table(cards), _rank_table(cards)]
    pages = {"Cards": "\n\n".join([origin, *tables]), MAIN_SECTION: rules}
    if cards != HOUSE:
        # The usual primer names house Magpies, so the page's first section takes its place.
        pages["How to play"] = rules.split("\n## ")[1].partition("\n")[2]
    return pages


def _rules_page(cards: CardSet) -> str:
    values = _slot_values(cards)
    lacking = {name for name, value in values.items() if value is None}

    def applies(passage: str) -> bool:
        return lacking.isdisjoint(slot["name"] for slot in _SLOT.finditer(passage))

    def filled(slot: re.Match[str]) -> str:
        return values.get(slot["name"], slot["house"].strip()) or ""

    return _SLOT.sub(filled, "".join(filter(applies, passages(page("sorrow.md")))))


def _slot_values(cards: CardSet) -> dict[str, str | None]:
    """None stands for something that the set lacks. A slot not named here stays as written."""
    values = {ability: _titles(_having(cards, ability)) for ability in ABILITIES}
    values |= {
        "cooldown": _any_of([it for it in cards.magpie if it.cooldown]),
        "dangers": " ".join(_dangers(cards)),
        "spectre": _spectre_numbers(cards),
        "trees": listing(f"{it.trees} on {_plain(it.name)}" for it in cards.difficulty),
        "cards": _card_table(cards),
        "difficulties": _difficulty_table(cards),
        "ranks": _rank_table(cards),
    }
    if cards != HOUSE:
        values |= {"edition": _OWN_VALUES, "examples": _NO_EXAMPLES}
    return values


# Phrases


def _plain(text: str) -> str:
    """Words from a card file are never markup."""
    return _MARKUP.sub(r"\\\g<0>", text)


def _title(magpie: MagpieValues) -> str:
    return f"{magpie.number} {_plain(magpie.name)}"


def _having(cards: CardSet, ability: str) -> list[MagpieValues]:
    return [it for it in cards.magpie if it.ability == ability]


def _titles(magpies: Sequence[MagpieValues]) -> str | None:
    return listing(map(_title, magpies), "or") if magpies else None


def _any_of(magpies: Sequence[MagpieValues]) -> str | None:
    return f"Magpie {listing((it.number for it in magpies), 'or')}" if magpies else None


def _spectre_numbers(cards: CardSet) -> str:
    return listing(sorted(set(cards.spectre.fly)), "or")


def _dangers(cards: CardSet) -> Iterator[str]:
    if deadly := _any_of(_having(cards, "lose")):
        yield f"You also lose if {deadly} comes to the top already face up."
    if cursing := _any_of(_having(cards, "curse")):
        yield f"If {cursing} comes to the top already face up, it curses a Tree too."


def _ability(magpie: MagpieValues) -> str:
    cooldown = " It has a cooldown." * magpie.cooldown
    ours = " *(House rule.)*" * (magpie.ability in _OUR_ABILITIES)
    return _plain(magpie.text) + cooldown + ours


# Tables


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = (f"| {' | '.join(map(str, row))} |" for row in (headings, *rows))
    return "\n".join([head, "|---" * len(headings) + "|", *body])


def _card_table(cards: CardSet) -> str:
    rows: list[Sequence[object]] = [
        (_title(it), it.fly, it.stars, _ability(it)) for it in cards.magpie
    ]
    rows += [
        (f"{it.capitalize()} Tree", *cards.fly_numbers(it), cards.stars(it), "") for it in TREES
    ]
    rows.append(("Spectre", _spectre_numbers(cards), 0, "It curses a Tree when it flies."))
    return _table(("Card", "Fly", "Stars", "Ability"), rows)


def _difficulty_table(cards: CardSet) -> str:
    rows = ((_plain(it.name), it.trees, it.bonus) for it in cards.difficulty)
    return _table(("Difficulty", "Trees", "Bonus"), rows)


def _rank_table(cards: CardSet) -> str:
    ranks = sorted(cards.rank, key=lambda it: it.min_score)
    return _table(("Rank", "Score needed"), ((_plain(it.name), it.min_score) for it in ranks))
