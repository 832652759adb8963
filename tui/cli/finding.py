"""Finding what a player asks about: a thing on the table, or a rule."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from tui import rulebook
from tui.aloud import Subject, terms
from tui.cli.plain import plain
from tui.presenter import AnyPresenter

_FILLERS = frozenset({"a", "at", "the"})


@lru_cache(maxsize=1024)
def _key(name: str) -> frozenset[str]:
    return frozenset(terms(name)) - _FILLERS


def named(subjects: Iterable[Subject], text: str) -> list[Subject]:
    """Those with this name, else those whose name has these words, else the nearest in spelling."""
    keyed = [(subject, [_key(name) for name in subject.names]) for subject in subjects]
    vocabulary = {word for _, keys in keyed for key in keys for word in key}
    typed = _key(text)
    for wanted in (typed, frozenset(_mended(word, vocabulary) for word in typed)):
        exact = [subject for subject, keys in keyed if wanted in keys]
        partial = [subject for subject, keys in keyed if any(wanted < key for key in keys)]
        if wanted and (exact or partial):
            return exact or partial
    return []


def _mended(word: str, vocabulary: set[str]) -> str:
    """The known word that it begins or nearly spells. A number is never taken for another."""
    if word in vocabulary or word.isdecimal():
        return word
    begun = sorted((it for it in vocabulary if it.startswith(word)), key=lambda it: (len(it), it))
    return [*begun, *get_close_matches(word[:40], vocabulary, n=1, cutoff=0.75), word][0]


def rules_about(presenter: AnyPresenter, view: Any, text: str) -> list[list[str]]:
    """Each as plain lines. A component of that name comes first, and those that mention it last."""
    wanted = terms(text)
    pages = (
        it for title, it in presenter.components(view).items() if title not in presenter.rulebook
    )
    lines = [line for page in pages for line in plain(page) if _has(line, wanted)]
    its_own = [line for line in lines if _has(line.partition(". ")[0], wanted)]
    others = [line for line in lines if line not in its_own]
    return [it for it in (its_own, *_search(presenter, view, text), others) if it]


def text_in_rules(presenter: AnyPresenter, view: Any, name: str) -> list[str]:
    """The line of the rules that is most about something: the one that names it soonest."""
    lines = (line for rule in _search(presenter, view, name) for line in rule)
    naming = [line for line in lines if name in line.casefold()]
    return sorted(naming, key=lambda line: line.casefold().index(name))[:1]


def _search(presenter: AnyPresenter, view: Any, text: str) -> list[list[str]]:
    return [plain(rule) for rule in rulebook.search(presenter, text, view)]


def _has(line: str, wanted: Sequence[str]) -> bool:
    said = terms(line)
    return all(word in said if word.isdecimal() else word in line.casefold() for word in wanted)
