"""An owner's card file: any of the house set's keys, laid over the house set."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.decoding import read_toml
from engine.game import Refusal
from engine.sorrow.abilities import ABILITIES
from engine.sorrow.cards import (
    HOUSE,
    CardSet,
    Difficulty,
    FlyNumber,
    Forest,
    MagpieValues,
    Name,
    Points,
    Rank,
    SpectreValues,
    Stars,
    Text,
    TreeCount,
    Values,
)
from engine.words import one_of

S = TypeVar("S", bound=Struct)


class _Tree(Values, frozen=True):
    fly: FlyNumber | None = None
    stars: Stars | None = None


class _Forest(Values, frozen=True):
    alive: _Tree = _Tree()
    cursed: _Tree = _Tree()
    destroyed: _Tree = _Tree()


class _Magpie(Values, frozen=True):
    number: Annotated[int, Meta(ge=1, le=13)]
    name: Name | None = None
    fly: FlyNumber | None = None
    stars: Stars | None = None
    ability: str | None = None
    text: Text | None = None
    optional: bool | None = None
    cooldown: bool | None = None
    source: Text | None = None
    rule: Text | None = None


class _Difficulty(Values, frozen=True):
    name: str
    trees: TreeCount | None = None
    bonus: Points | None = None


class _File(Values, frozen=True):
    spectre: SpectreValues = HOUSE.spectre
    tree: _Forest = _Forest()
    magpie: tuple[_Magpie, ...] = ()
    difficulty: tuple[_Difficulty, ...] = ()
    rank: Annotated[tuple[Rank, ...], Meta(min_length=1)] = HOUSE.rank


def read_cards(text: str) -> CardSet:
    """Raises `Refusal`, naming the place and the cause."""
    if not any(line.partition("#")[0].strip() for line in text.splitlines()):
        raise Refusal("It holds no card values.")
    given = read_toml(text, _File)
    trees = {
        state: _over(getattr(HOUSE.tree, state), tree) for state, tree in asdict(given.tree).items()
    }
    return CardSet(
        given.spectre,
        Forest(**trees),
        _magpies(given.magpie),
        _levels(given.difficulty),
        given.rank,
    )


def _over(house: S, given: Struct) -> S:
    return replace(house, **{key: it for key, it in asdict(given).items() if it is not None})


def _magpies(entries: Sequence[_Magpie]) -> tuple[MagpieValues, ...]:
    given: dict[int, MagpieValues] = {}
    for entry in entries:
        if entry.number in given:
            raise Refusal(f"Magpie {entry.number} is listed twice.")
        try:
            given[entry.number] = _magpie(entry)
        except Refusal as problem:
            raise Refusal(f"Magpie {entry.number}: {problem}") from None
    return tuple(given.get(house.number, house) for house in HOUSE.magpie)


def _magpie(entry: _Magpie) -> MagpieValues:
    house = HOUSE.magpie[entry.number - 1]
    ability = house.ability
    if entry.ability is not None:
        ability = one_of(entry.ability, ABILITIES, "an ability")
    model = next(values for values in HOUSE.magpie if values.ability == ability)
    if entry.optional not in (None, model.optional):
        always = "always" if model.optional else "never"
        raise Refusal(f"'{ability}' is {always} optional. Change or remove its 'optional' line.")
    values = _over(house, replace(entry, ability=ability, optional=model.optional))
    if values.cooldown and not values.optional:
        raise Refusal(f"'{ability}' is compulsory, so it needs 'cooldown = false'.")
    # In an edited copy of the house file, the old wording would describe the old ability.
    if values.text == house.text:
        values = replace(values, text=model.text)
    if values.rule == house.rule:
        values = replace(values, rule=model.rule)
    return values


def _levels(entries: Sequence[_Difficulty]) -> tuple[Difficulty, ...]:
    house = {level.name: level for level in HOUSE.difficulty}
    given: dict[str, Difficulty] = {}
    for entry in entries:
        name = one_of(entry.name, house, "a difficulty")
        if name in given:
            raise Refusal(f"The difficulty {name} is listed twice.")
        given[name] = _over(house[name], replace(entry, name=name))
    return tuple((house | given).values())
