"""The rules as help shows them: the pages of docs/rules, set for a terminal and searchable."""

import re
from functools import cache, lru_cache
from itertools import dropwhile
from pathlib import Path

from engine.words import words
from tui.presenter import AnyPresenter
from tui.text import Line

_RULE = re.compile(r"^- \*\*([A-Z]+\d+)\b.*?(?=^- \*\*|^#|\Z)", re.MULTILINE | re.DOTALL)


@cache
def page(name: str) -> str:
    """A wheel carries a copy of docs/rules; a checkout has the original."""
    package = Path(__file__).parent
    folder = (
        package / "rules" if (package / "rules").is_dir() else package.parent / "docs" / "rules"
    )
    return (folder / name).read_text("utf-8")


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


@lru_cache(24)
def typeset(markdown: str, width: int) -> list[Line]:
    """Only for our own text: a player's must stay plain."""
    # Imported here because a Markdown parser would add a tenth to the start-up time.
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.style import Style

    def ink(style: Style | None) -> str:
        return "" if not style else "teal" if style.color else "bold" if style.bold else ""

    rendered = Markdown(markdown, code_theme="ansi_dark", hyperlinks=False)
    rows = Console(width=width).render_lines(rendered, pad=False)
    rows = list(dropwhile(lambda row: not any(segment.text.strip() for segment in row), rows))
    return [[(segment.text, ink(segment.style)) for segment in row] for row in rows]
