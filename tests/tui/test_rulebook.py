"""The pages of docs/rules as help reads them, and Sorrow's pages for a card set."""

import re

import pytest
from markdown_it import MarkdownIt

from engine.sorrow.card_file import read_cards
from engine.sorrow.cards import HOUSE
from engine.sorrow.game import Options
from tui import rulebook
from tui.registry import PRESENTERS

SORROW, ROOT = PRESENTERS["sorrow"], PRESENTERS["root"]
AN_ID = re.compile(r"\b(?:[ACDEFHKLMNOPSTV]|AS|EP|LM|M[GHLMSX]|S[DQ]|V[HX])\d+\b")
OWN_CARDS = """
spectre = { fly = [5, 6] }
tree = { cursed = { fly = 6, stars = 7 } }
difficulty = [{ name = "Hard", trees = 2, bonus = 77 }]
rank = [{ name = "Crow", min_score = 20 }, { name = "Chick", min_score = 3 }]
magpie = [
  { number = 2, cooldown = false },
  { number = 4, ability = "lose" },
  { number = 9, name = "Heaven", fly = 5, stars = 3, ability = "swap_magpies", cooldown = true },
  { number = 13, name = "Angel", ability = "turn_up", text = "Lift a veil." },
]
"""


def view_with(cards):
    game = SORROW.game
    return game.view(game.start(Options(cards=read_cards(cards))), None)


def as_read(text):
    return " ".join(re.sub(r"</?(span|div)[^>]*>", "", text).split())


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_every_id_on_a_page_is_one_rule_that_help_can_show(presenter):
    pages = [rulebook.page(it).partition("## Sources")[0] for it in presenter.rulebook.values()]
    assert AN_ID.findall("".join(pages)) == list(rulebook.rules_of(presenter))


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_the_screen_gets_no_ids_tags_or_links(presenter):
    pages = map(rulebook.for_the_screen, rulebook.sections(presenter).values())
    text = "\n".join([*pages, *rulebook.rules_of(presenter).values()])
    assert AN_ID.findall(text) + re.findall(r"</?\w+|\]\(", text) == []


@pytest.mark.parametrize("name", rulebook.pages_like("**/*.md"))
def test_a_rule_is_marked_as_ours_just_when_its_source_says_so(name):
    rules, _, sources = rulebook.page(name).partition("## Sources and rulings")

    def ids_of_ours(entries):
        ours = (it for it in map(as_read, entries) if re.search(r"(?i)\bour r|house rule", it))
        return {rule for it in ours for rule in re.findall(r"<sub>(\w+)", it)}

    def is_ours(passage):
        return re.search(r"\*\(?(Our ruling|House rule)", as_read(passage))

    marked = set(AN_ID.findall("".join(filter(is_ours, rulebook.passages(rules)))))
    assert marked == ids_of_ours(re.split(r"\n[-|] ", sources))


def test_a_rule_comes_with_its_example_and_without_its_source():
    rule = rulebook.rules_of(ROOT)["M2"]
    assert rule.startswith("**Marquise: What buildings cost and score.**")
    assert "| Cost in wood | 0 | 1 | 2 | 3 | 3 | 4 |" in rule
    assert as_read(rule).endswith("A third costs 2 wood and scores 2 points.")
    assert rulebook.search(ROOT, "FAQ") == []


def test_the_search_puts_titles_first_and_takes_an_id():
    first, *others = rulebook.search(ROOT, "OUTRAGE")
    assert "Outrage" in first.split("**")[1]
    assert "Outrage" not in others[-1].split("**")[1]
    assert rulebook.search(ROOT, " a9 ") == [rulebook.rules_of(ROOT)["A9"]]


def test_sorrows_page_on_the_web_has_the_house_values():
    assert as_read(rulebook.sections(SORROW)["Rules"]) == as_read(rulebook.page("sorrow.md"))


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("S1", "4 on Standard, 2 on Hard"),
        ("S3", "| 9 Heaven | 5 | 3 | You may swap two other Magpies. It has a cooldown."),
        ("S3", "| 13 Angel | 2 | 1 | Lift a veil."),
        ("S3", "| Cursed Tree | 6 | 7 |"),
        ("S8", "The deadly Magpie (4 Boy)"),
        ("S11", "If Magpie 8 or 9 comes"),
        ("S16", "you may fly 5 or 6."),
        ("S37", "(9 Heaven or 12 Wealth)"),
        ("S40", "| Hard | 2 | 77 |"),
        ("S42", "| Chick | 3 | | Crow | 20 |"),
    ],
)
def test_sorrows_rules_give_a_card_files_values(rule, expected):
    assert expected in as_read(rulebook.rules_of(SORROW, view_with(OWN_CARDS))[rule])


def test_no_section_keeps_a_value_that_the_card_file_replaced():
    view = view_with(OWN_CARDS)
    sections = rulebook.sections(SORROW, view)
    assert "You also lose if Magpie 4 comes" in as_read(sections["How to play"])
    text = as_read(" ".join(sections.values()))
    replaced = ["Kiss", "Devil", "Magpie 13", "1, 2, 3 or 4", *(it.name for it in HOUSE.rank)]
    assert [it for it in replaced if it in text] == []
    assert set(rulebook.rules_of(SORROW)) - set(rulebook.rules_of(SORROW, view)) == {"S27", "S34"}


def test_a_card_files_words_are_never_markup():

    name = r"**a** | [b](c) <sub>S1</sub> `d` &lt;\ "
    view = view_with(f"magpie = [{{ number = 12, name = '{name}' }}]")
    rules, parser = rulebook.rules_of(SORROW, view), MarkdownIt().enable("table")
    for rule in ("S3", "S37"):
        spans = (span for block in parser.parse(rules[rule]) for span in block.children or ())
        assert any(f"12 {name.strip()}" in span.content for span in spans)
