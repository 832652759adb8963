"""The values printed on the cards: our house set, or an owner's own."""

import re
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from engine.decoding import read_toml
from engine.sorrow.abilities import ABILITIES, Ability
from engine.sorrow.deck import MAGPIES, MOST_TREES, SPECTRE, Card, Deck, Magpie
from engine.words import listing

MOST_FLY = 6

FlyNumber = Annotated[int, Meta(ge=1, le=MOST_FLY)]
Stars = Annotated[int, Meta(ge=0, le=9)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Text = Annotated[str, Meta(max_length=200)]
Points = Annotated[int, Meta(ge=0, le=999)]
TreeCount = Annotated[int, Meta(ge=1, le=MOST_TREES)]
SpectreFly = Annotated[tuple[FlyNumber, ...], Meta(min_length=1, max_length=MOST_FLY)]

DIFFICULTIES = ("standard", "hard", "very-hard", "extreme")

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Values(Struct, frozen=True, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        # Card text is drawn on a terminal as it stands, and may come from somebody else's save.
        for key in self.__struct_fields__:
            if isinstance(value := getattr(self, key), str) and _CONTROL.search(value):
                raise ValueError(f"The {key} must be one line, with no control characters")


class SpectreValues(Values, frozen=True):
    fly: SpectreFly


class TreeValues(Values, frozen=True):
    fly: FlyNumber
    stars: Stars


class Forest(Values, frozen=True):
    alive: TreeValues
    cursed: TreeValues
    destroyed: TreeValues


class MagpieValues(Values, frozen=True):
    number: int
    name: Name
    fly: FlyNumber
    stars: Stars
    ability: str
    text: Text
    optional: bool
    cooldown: bool
    source: Text
    rule: Text

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ability not in ABILITIES:
            raise ValueError(f"The abilities are {listing(ABILITIES)}")


class Difficulty(Values, frozen=True):
    name: Name
    trees: TreeCount
    bonus: Points


class Rank(Values, frozen=True):
    name: Name
    min_score: Points


class CardSet(Values, frozen=True):
    spectre: SpectreValues
    tree: Forest
    magpie: tuple[MagpieValues, ...]
    difficulty: tuple[Difficulty, ...]
    rank: Annotated[tuple[Rank, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if [values.number for values in self.magpie] != list(MAGPIES):
            raise ValueError("A card set lists Magpies 1 to 13 in order")
        if len(self.difficulty) != len(DIFFICULTIES):
            raise ValueError(f"A card set lists {len(DIFFICULTIES)} difficulties")

    def of(self, magpie: Magpie) -> MagpieValues:
        return self.magpie[magpie.number - 1]

    def title(self, magpie: Magpie) -> str:
        return f"{magpie.number} {self.of(magpie).name}"

    def mention(self, card: Card) -> str:
        """How a sentence speaks of a card. It never gives away a secret."""
        if not isinstance(card, Magpie):
            return "the Spectre" if card == SPECTRE else f"the {card.capitalize()} Tree"
        return self.title(card) if card.seen else "a face-down Magpie"

    def ability(self, card: Card) -> Ability | None:
        """None for a Tree, the Spectre, or in a view a Magpie that is still secret."""
        if isinstance(card, Magpie) and card.number:
            return ABILITIES[self.of(card).ability]
        return None

    def level(self, difficulty: str) -> Difficulty:
        return self.difficulty[DIFFICULTIES.index(difficulty)]

    def fly_numbers(self, card: Card) -> tuple[int, ...]:
        """S15, S16."""
        if isinstance(card, Magpie):
            return (self.of(card).fly,) if card.up and card.number else ()
        return self.spectre.fly if card == SPECTRE else (getattr(self.tree, card).fly,)

    def stars(self, card: Card) -> int:
        """S3. Not for a Magpie that is still secret."""
        if isinstance(card, Magpie):
            return 0 if card.used else self.of(card).stars
        return 0 if card == SPECTRE else getattr(self.tree, card).stars

    def stars_in(self, deck: Deck) -> int:
        """Works on a view too, since a secret Magpie is always Scoring."""
        used = {card.number for card in deck if isinstance(card, Magpie) and card.used}
        scoring = sum(values.stars for values in self.magpie if values.number not in used)
        return scoring + sum(self.stars(card) for card in deck if not isinstance(card, Magpie))

    @property
    def ladder(self) -> list[Rank]:
        """The ranks, lowest first. Of two with the same threshold, only the later can be earned."""
        by_threshold = {rank.min_score: rank for rank in self.rank}
        return [by_threshold[threshold] for threshold in sorted(by_threshold)]

    def rung(self, score: int) -> int:
        """A score's place on the ladder (S42). One below every rank takes the lowest."""
        return sum(score >= rank.min_score for rank in self.ladder[1:])

    def rank_for(self, score: int) -> str:
        return self.ladder[self.rung(score)].name


HOUSE = read_toml(files(__package__).joinpath("cards.toml").read_text("utf-8"), CardSet)
