"""Text fit to be spoken: no Markdown, no tables and no signs."""

import re
from collections.abc import Iterator

_SIGNS = {
    r"\s*×(\d)": r" times \1",
    r"\s*(→|->)\s*": " to ",
    r" · ": ", ",
    "−": "-",
    "★": " star",
    "…": "...",
}
_MARKUP = {
    r"<!--.*?-->|<sub>.*?</sub>|</?(span|div|details|summary|a|br)\b[^>]*>": "",
    r"!?\[([^]]*)\]\([^)]*\)": r"\1",
    r"(?<!\\)(\*\*|`)": "",
    r"(?<![\w\\])[*_](\S[^*_]*?)[*_](?!\w)": r"\1",
    r"\\([^\w\s])": r"\1",
}
_BLOCK = re.compile(r"(#+|[-*>]|\d+\.)\s+")
_RULER = re.compile(r"[-|: ]+")


def spoken(text: str) -> str:
    """With words for the signs that a voice would skip or misread."""
    for sign, said in _SIGNS.items():
        text = re.sub(sign, said, text)
    return text


def sentence(text: str) -> str:
    """With a full stop, so that a voice pauses."""
    text = text.strip()
    return text if not text or text.rstrip(")").endswith(tuple(".?!:")) else f"{text}."


def plain(markdown: str) -> list[str]:
    """A line for each heading, paragraph, item of a list and row of a table."""
    return [sentence(text) for block in _blocks(markdown) if (text := _unmarked(block))]


def _unmarked(text: str) -> str:
    for markup, said in _MARKUP.items():
        text = re.sub(markup, said, text)
    return " ".join(text.split())


def _blocks(markdown: str) -> Iterator[str]:
    paragraph: list[str] = []
    headings: list[str] = []
    for line in map(str.strip, [*markdown.splitlines(), ""]):
        is_row, marker = line.startswith("|"), _BLOCK.match(line)
        if not line or is_row or marker or line.startswith("```"):
            yield " ".join(paragraph)
            paragraph = []
        if not is_row:
            headings = []
            if not (line.startswith("```") or _RULER.fullmatch(line)):
                paragraph.append(line[marker.end() :] if marker else line)
        elif not headings:
            headings = _cells(line)
        elif not _RULER.fullmatch(line):
            yield _row(headings, _cells(line))


def _cells(row: str) -> list[str]:
    return [_unmarked(cell) for cell in re.split(r"(?<!\\)\|", row.strip("|"))]


def _row(headings: list[str], cells: list[str]) -> str:
    """Each cell after its column's heading, since a listener cannot glance up at it."""
    first, *others = cells
    if others[1:] and all(it[:1].isdecimal() for it in headings[1:]):  # a track of numbered spaces
        pairs = (f"{at}: {cell}" for at, cell in zip(headings[1:], others, strict=False))
        return f"{first}. {headings[0]} {'; '.join(pairs)}"
    named = (f"{at}: {cell}" for at, cell in zip(headings[1:], others, strict=False) if cell)
    return " ".join(map(sentence, (first, *named)))
