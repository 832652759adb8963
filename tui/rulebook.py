"""The rules as a player reads them: the pages of docs/rules, and a search through them.

On a page, a rule opens with its title in bold, and its first paragraph ends with its id in a
`<sub>` tag. The rule runs on, with its tables and examples, to the next title or heading.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.words import words
from tui.presenter import AnyPresenter

MAIN_SECTION = "Rules"

_PASSAGE_START = re.compile(r"(?<=\n\n)(?=\*\*|#)")
_RULE = re.compile(r"\*\*(?P<title>.+?)\*\*(?P<text>.*?<sub>(?P<id>\w+)</sub>.*)", re.DOTALL)
_ID = re.compile(r"\s*<sub>\w+</sub>")
_LINK = re.compile(r"(?<!\\)\[([^\]]+)\]\([^)]+\)")


class Rule(NamedTuple):
    id: str
    title: str
    text: str

    def markdown(self) -> str:
        return f"**{self.title}**{self.text}"


def _folder() -> Path:
    """A wheel carries a copy of docs/rules; a checkout has the original."""
    package = Path(__file__).parent
    return package / "rules" if (package / "rules").is_dir() else package.parent / "docs" / "rules"


@cache
def page(name: str) -> str:
    """A page as it is written, for the web."""
    return (_folder() / name).read_text("utf-8")


@cache
def pages_like(pattern: str) -> list[str]:
    return sorted(it.relative_to(_folder()).as_posix() for it in _folder().glob(pattern))


def passages(text: str) -> list[str]:
    """A page cut before each heading and each title. Joined, they are the page again."""
    return _PASSAGE_START.split(text)


def for_the_screen(text: str) -> str:
    """Without ids, which a player does not need, or links, which a terminal cannot follow."""
    return _LINK.sub(r"\1", _ID.sub("", text))


def sections(presenter: AnyPresenter, view: Any = None) -> dict[str, str]:
    """A game's pages by title, true to what the viewed game is played with.

    With no view, none is left out, and they are true to a game with the default options.
    """
    left_out = set() if view is None else presenter.pages_left_out(view)
    pages = {title: it for title, it in presenter.rulebook.items() if title not in left_out}
    if view is None:
        game = presenter.game
        view = game.view(game.start(game.options_type()), None)
    own = presenter.components(view)
    return own | {title: own.get(title) or page(it) for title, it in pages.items()}


def rules_of(presenter: AnyPresenter, view: Any = None) -> dict[str, str]:
    """Each rule's Markdown, by id."""
    return {rule.id: rule.markdown() for rule in _rules(presenter, view)}


def search(presenter: AnyPresenter, text: str, view: Any = None) -> list[str]:
    """The rule with this id, or else those that hold every word, with titles that do first."""
    rules, wanted = list(_rules(presenter, view)), words(text)

    def has_every_word(passage: str) -> bool:
        return all(word in passage.lower() for word in wanted)

    found = [it for it in rules if it.id == text.strip().upper()]
    found = found or [it for it in rules if has_every_word(it.markdown())]
    return [it.markdown() for it in sorted(found, key=lambda it: not has_every_word(it.title))]


def _rules(presenter: AnyPresenter, view: Any) -> Iterator[Rule]:
    """Away from its page, a rule's title names that page, so that "you" is understood."""
    for section, text in sections(presenter, view).items():
        whose = "" if section == MAIN_SECTION else f"{section}: "
        for rule in filter(None, map(_RULE.match, passages(text))):
            yield Rule(rule["id"], whose + rule["title"], for_the_screen(rule["text"]).rstrip())
