"""The facts about two positions as text, with what differs marked."""

from collections import Counter
from collections.abc import Iterator, Sequence

from textual.content import Content

from tui.facts import Fact
from tui.widgets.text import Part, hanging, joined, line

MARK = "bold reverse $gold"
LETTERS = (("A", "bold $blue"), ("B", "bold $pink"))


def differences(facts: Sequence[Fact]) -> list[Fact]:
    return [it for it in facts if it.differs and not it.is_detail]


def cells(fact: Fact) -> Iterator[Content]:
    """For A and for B. What the other lacks is marked, and only a key fact shows the rest too."""
    for ours, theirs in ((fact.one, fact.other), (fact.other, fact.one)):
        own = _own(ours, theirs)
        items = [(it, MARK * (at in own)) for at, it in enumerate(ours) if fact.is_key or at in own]
        separator = "; " if any("," in it for it in ours) else ", "
        yield joined(separator, items or [("·" if ours else "none", "$muted")])


def in_a_column(facts: Sequence[Fact], width: int) -> Iterator[Content]:
    """For a narrow panel: of each difference, only what one side has and the other lacks."""
    group = ""
    for fact in (it for it in facts if not it.is_detail):
        if group != (group := fact.group):
            yield line((group, "bold $green"))
        if not fact.differs:
            both = f"{fact.label}: {', '.join(fact.one) or 'none'}"
            yield from hanging(line((both, "$muted")), width, 3)
            continue
        yield line((fact.label, "bold"))
        yield from _side(LETTERS[0], fact.one, fact.other, width)
        yield from _side(LETTERS[1], fact.other, fact.one, width)


def _side(
    letter: Part, ours: Sequence[str], theirs: Sequence[str], width: int
) -> Iterator[Content]:
    own = [ours[at] for at in _own(ours, theirs)] if ours else ["none"]
    if own and ours and theirs and not _own(theirs, ours):
        own[0] = f"also {own[0]}"
    has_phrases = any(" " in it for it in own[1:])
    for at, words in enumerate(own if has_phrases or not own else [", ".join(own)]):
        yield from hanging(line(" ", " " if at else letter, " ", words), width, 4)


def _own(ours: Sequence[str], theirs: Sequence[str]) -> list[int]:
    unmatched, own = Counter(theirs), []
    for at, item in enumerate(ours):
        unmatched[item] -= 1
        if unmatched[item] < 0:
            own.append(at)
    return own
