"""The rules as help shows them: the pages of docs/rules, and a search through them."""

import re
from functools import cache
from pathlib import Path

from engine.words import words
from tui.presenter import AnyPresenter

_RULE = re.compile(r"^- \*\*([A-Z]+\d+)\b.*?(?=^- \*\*|^#|\Z)", re.MULTILINE | re.DOTALL)


def _folder() -> Path:
    """A wheel carries a copy of docs/rules; a checkout has the original."""
    package = Path(__file__).parent
    return package / "rules" if (package / "rules").is_dir() else package.parent / "docs" / "rules"


@cache
def page(name: str) -> str:
    return (_folder() / name).read_text("utf-8")


@cache
def pages_like(pattern: str) -> list[str]:
    return sorted(it.relative_to(_folder()).as_posix() for it in _folder().glob(pattern))


def rules_of(presenter: AnyPresenter) -> dict[str, str]:
    """Each rule's Markdown, by id."""
    pages = map(page, presenter.rulebook.values())
    return {match[1]: match[0].strip() for text in pages for match in _RULE.finditer(text)}


def search(presenter: AnyPresenter, text: str) -> list[str]:
    """The rule with this id, or else those that hold every word, with titles that do first."""
    rules, wanted = rules_of(presenter), words(text)
    if rule := rules.get(text.strip().upper()):
        return [rule]
    found = [rule for rule in rules.values() if all(word in rule.lower() for word in wanted)]
    return sorted(found, key=lambda rule: not all(word in rule[:40].lower() for word in wanted))
