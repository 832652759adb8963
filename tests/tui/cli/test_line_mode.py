"""`weald move` with words on standard input. The narrators' own wording is tested elsewhere."""

import errno
import io
import re
from pathlib import Path
from random import Random

import pytest

from engine.effects import News
from engine.game import Refusal
from engine.log import Hinted
from engine.root.factions import KINDS
from engine.root.factions.eyrie.board import LEADERS
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.model.cards import CARDS, ITEMS, PRINTINGS
from engine.session.table import Table
from saves.file import load
from tests.engine.root.test_position import EXAMPLE
from tests.tui.cli.test_commands import DECK, RING, Ran
from tests.tui.cli.test_root import SEATS, SECRETS
from tui import rulebook
from tui.cli import commands as cli
from tui.cli.finding import named
from tui.cli.line_mode import MOST_NEWS, MOST_SUBJECTS, PAGE, LineMode
from tui.cli.plain import plain, sentence, spoken
from tui.registry import ALOUD, PRESENTERS

UNSPEAKABLE = re.compile(r"[^ -~]|[_|*`\[\]{}#]|\(\?\)")
MANUAL = Path(__file__).parents[3] / "docs" / "line-mode.md"


class Player:
    def __init__(self, game, players=None, *, seed=1, is_person=True, **choices):
        self.presenter = PRESENTERS[game]
        self.table = Table(self.presenter.setup(choices, players or {}, seed))
        self.table.advance()
        self.narrator, self.mode = (
            self.presenter.narrator,
            LineMode(self.table, is_person=is_person),
        )

    @property
    def view(self):
        return self.table.view(self.table.viewer)

    @property
    def moves_made(self):
        return self.table.history.cursor.moves

    def lines(self, *typed):
        """The answer to the last."""
        for text in typed:
            answer = self.mode.answer(text)
        return answer

    def hears(self, *typed):
        return " ".join(self.lines(*typed))

    def refusal(self, text):
        with pytest.raises(Refusal) as refused:
            self.mode.answer(text)
        return str(refused.value)

    def all_of(self, text):
        lines = self.lines(text)
        while "Type more" in lines[-1]:
            lines[-1:] = self.lines("more")
        return lines

    def move(self, text):
        return self.table.game.parse(text, self.table.legal(self.table.viewer))


@pytest.fixture
def hot_seat(tmp_path):
    """The manual's example position, with four people at one keyboard."""
    (position := tmp_path / "table.toml").write_text(EXAMPLE)
    return Player("root", dict.fromkeys(SEATS, "human"), position=str(position))


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def weald(tmp_path, monkeypatch, capsys):
    def run(*arguments, typed="", stdin=io.TextIOWrapper):
        monkeypatch.setattr("sys.stdin", stdin(io.BufferedReader(io.BytesIO(typed.encode()))))
        return Ran(cli.main(arguments), *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return run


# The commands


@pytest.mark.parametrize("game", PRESENTERS)
def test_no_command_is_a_games_verb_and_the_manual_has_each(game):
    commands, manual = Player(game).mode.commands, MANUAL.read_text("utf-8")
    assert not set(commands) & set(ALOUD[game].verbs)
    assert [it for it in commands if f"`{it}`" not in manual] == []


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("sorrow", None),
        ("maiden", None),
        ("root", {"marquise": "random", "eyrie": "human", "vagabond": "random"}),
    ],
)
def test_a_whole_game_is_played_by_what_is_printed(game, players):
    player, random = Player(game, players, seed=3), Random(0)
    said = player.mode.opening()
    while not any(line.startswith("Game over.") for line in said):
        lines = [it for it in player.lines("moves") if ": " in it]
        typed, rest = random.choice(lines).split(": ", 1)
        if re.match(r"\d+ ways", rest):
            ways = [it for it in player.lines(f"moves {typed}") if it.startswith(typed)]
            assert len(ways) <= PAGE
            typed = random.choice(ways).split(": ")[0]
        said = player.lines(typed)
        said = player.lines("yes") if "Type yes" in said[-1] else said
    assert " ".join(said).count(player.table.outcome.reason) == 1


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("sorrow", None),
        ("maiden", None),
        ("root", dict.fromkeys([*KINDS[:2], *KINDS[3:6], "vagabond2"], "random")),
        ("root", dict.fromkeys(KINDS[6:10], "random")),
        ("root", dict.fromkeys(["marquise", *KINDS[10:]], "random")),
        ("root", dict.fromkeys(SEATS, "random")),
    ],
)
def test_all_that_can_be_looked_at_is_found_by_its_name_and_can_be_spoken(game, players):
    player, aloud = Player(game, players), ALOUD[game]
    if players:  # the bots have played it out, so go back to the middle
        history = player.table.history
        history.jump(history.nodes[len(history.nodes) // 2])
    for seat in player.table.players:
        view = player.table.view(seat)
        subjects = list(aloud.subjects(view))
        lines = [line for it in subjects for line in it.lines]
        lines += [*aloud.how_to_play(view), *(it for each in aloud.position(view) for it in each)]
        assert [it for it in lines if UNSPEAKABLE.search(it)] == []
    assert [it for it in subjects if it not in named(subjects, it.names[0])] == []


def test_look_gives_an_overview_before_the_deck_and_no_unseen_magpie():
    lines = Player("sorrow", deal=DECK).lines("look")
    assert lines[1].startswith("Magpies face up: 1 of 13. Trees: 4 alive.")
    assert lines[2:5] == [
        "Place 0, the top: Magpie 7 Secret.",
        "Place 1: alive Tree.",
        "Places 2 to 4: unseen Magpies.",
    ]


def test_an_unseen_magpie_is_read_from_the_cards_in_play_and_its_place_stays_secret(tmp_path):
    (cards := tmp_path / "cards.toml").write_text(
        '[[magpie]]\nnumber = 12\nname = "Riches"\ntext = "Trade two birds."\nfly = 5\n'
    )
    player = Player("sorrow", deal=DECK, cards=str(cards))
    where, text = player.lines("look at the riches")
    assert where == "Magpie 12 Riches has not been seen yet."
    assert text.startswith("Trade two birds. Fly 5.")
    assert player.lines("look place 3") == ["Place 3: unseen Magpie.", "It has never been face up."]


def test_f3_a_tree_is_told_with_all_that_it_matches():
    assert Player("maiden", deal=RING).lines("look 1")[1:] == [
        "By red, it matches 2 and 5.",
        "By bird, it matches 3 and 8.",
        "It does not match its opposite, 7.",
    ]


def test_a_swap_that_is_said_to_line_a_pattern_up_does_so():
    found = re.findall(r"away: (.*?), after (.*?)\.", Player("maiden").hears("look patterns"))
    assert found
    for pattern, swap in found:
        player = Player("maiden")
        assert pattern in player.hears(f"moves {swap}").partition("Lines up")[2]
        player.lines(swap, "dusk")
        assert player.move(pattern) in player.table.legal("player")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("12", "Clearing 12, fox"),
        ("at clearing 1", "Clearing 1, fox"),
        ("forest 3-6-11", "Forest 3 6 11."),
        ("Marquis", "The next costs"),
        ("eyre", "The Decree."),
        ("me", "Marquise: "),
        ("ROOT_TEA_FOX", "Fox Root Tea."),
        ("brutal tacticks", "extra hit"),
        ("mouse in a sack", "for the bag"),
        ("errand fox", "1 tea and 1 boot in a fox clearing"),
        ("hammer", "repairs"),
    ],
)
def test_names_are_forgivingly_spelt(hot_seat, name, said):
    assert said in hot_seat.hears(f"look {name}")


def test_every_card_item_quest_leader_and_character_has_a_text(hot_seat):
    subjects = list(ALOUD["root"].subjects(hot_seat.view))
    cards = {it.id: it for it in PRINTINGS["standard"]}
    titles = {name: it.name.rstrip("!") for name, it in (cards | QUESTS).items()}
    for name, title in (titles | {it: it.capitalize() for it in ITEMS}).items():
        found = named(subjects, name)
        assert len(found) <= MOST_SUBJECTS
        assert any(title in it.lines[0] for it in found)
    for name in [*LEADERS, *CHARACTERS]:
        [subject] = named(subjects, name)
        _, from_the_rules = hot_seat.lines(f"look {name}")
        assert subject.rule in from_the_rules.lower()


def test_an_unknown_name_or_number_is_refused_and_a_vague_one_is_asked_about(hot_seat):
    assert "Nothing here is called '13'" in hot_seat.refusal("look 13")
    assert "look hand" in hot_seat.refusal("look xyzzy")
    assert hot_seat.hears("look clearing").startswith("Which one? clearing 1; clearing 2;")


def test_moves_are_summed_up_by_kind_and_then_listed_a_page_at_a_time():
    player = Player("maiden", deal=RING)
    legal = player.table.legal("player")
    assert len(player.lines("moves")) <= 5 < PAGE < len(legal)
    verb = "flame" if player.view.blocked != "flame" else "bird"
    assert len(player.lines(f"moves {verb}")) == PAGE + 2
    _, *lines = player.all_of(f"moves {verb}")
    moves = [player.move(line.split(": ")[0]) for line in lines]
    assert moves == [it for it in legal if getattr(it, "object", "") == verb]
    for move, line in zip(moves, lines, strict=True):
        assert player.narrator.move(player.view, move) in line
    assert player.lines("more") == ["There is no more."]
    assert "blocked" in player.hears(f"moves {player.view.blocked}")


def test_moves_of_warriors_are_picked_out_by_their_ends(hot_seat):
    lines = hot_seat.lines("march", "moves from 1 to 5")
    assert [it.split(":")[0] for it in lines] == ["move 1 1 5", "move 2 1 5", "move 3 1 5"]


def test_a_card_may_be_typed_as_it_is_said():
    player = Player("root", {"marquise": "random", "eyrie": "human"}, seed=12)
    assert "fox Root Tea" in player.hears("leader despot")
    player.lines("decree move fox Root Tea")
    assert player.view.me.decree[1] == ("root_tea_fox",)


def test_half_a_move_or_a_misspelt_command_gets_advice_and_plays_nothing(hot_seat):
    assert "Did you mean look?" in hot_seat.refusal("lok")
    assert "not a command" not in hot_seat.refusal("move 1 1 5")
    assert "Type build, then the piece and clearing." in hot_seat.refusal("build")
    assert "Type yes if you meant battle 12 eyrie" in hot_seat.refusal("battle eyrie 12")
    assert hot_seat.moves_made == 0
    hot_seat.lines("yes")
    assert hot_seat.view.known.battle.clearing == 12


def test_a_hint_is_logged_and_is_played_by_yes():
    player = Player("sorrow", deal=DECK)
    [step, *_], view = player.table.hint()(), player.view
    said = player.hears("hint")
    assert said.startswith(f"Hint: {player.table.game.spell(step.move)}: ")
    assert player.narrator.move(view, step.move) in said
    assert step.reason in said
    assert (player.table.log[-1], player.moves_made) == (
        Hinted(player.table.history.cursor.number),
        0,
    )
    player.lines("yes")
    assert step.move in [it.event for it in player.table.history.cursor.lineage()]
    assert "No move is waiting" in player.refusal("yes")


def test_the_log_is_told_in_order_and_in_detail_on_request(monkeypatch):
    player = Player("maiden")
    news = [News(f"Line {n}", (f"{n}a", f"{n}b")) for n in range(30, 0, -1)]
    monkeypatch.setattr(player.narrator, "news", lambda story, reader: iter(news))
    assert player.lines("log") == [f"Line {n}." for n in range(21, 31)]
    assert player.lines("log 2 detail") == ["29a.", "29b.", "30a.", "30b."]
    assert len(player.lines("log all")) == 30
    assert "a number" in player.refusal("log soon")


def test_rules_are_searched_as_plain_text_with_the_components_first(monkeypatch):
    player = Player("sorrow")
    pages = {"Cards": "| Card | Fly |\n|---|---|\n| **Spectre** | 9 |\n| Tree | 1 |"}
    monkeypatch.setattr(player.presenter, "components", lambda view: pages)
    _, component, *rules = player.all_of("rules spectre")
    assert component == "Spectre. Fly: 9."
    found = rulebook.search(player.presenter, "spectre")
    assert found
    assert rules == [line for rule in found for line in plain(rule)]
    assert "No rule mentions" in player.hears("rules xyzzy")


@pytest.mark.parametrize("game", PRESENTERS)
def test_no_page_of_the_rules_keeps_any_markdown(game):
    pages = map(rulebook.page, PRESENTERS[game].rulebook.values())
    lines = [line for page in pages for line in plain(page)]
    assert [it for it in lines if re.search(r"\*\*|`|\]\(|^[#|>]|</|\|.*\|", it)] == []


def test_markdown_and_signs_become_sentences():
    text = "- **M2** See *the* [track](a.md),\n  below\n\n| n | 1 | 2 |\n|-|-|-|\n| VP | 0 | 3 |"
    assert plain(text) == ["M2 See the track, below.", "VP. n 1: 0; 2: 3."]
    assert spoken("day 2 · fox×2, 1→5") == "day 2, fox times 2, 1 to 5"


# After a move


def test_a_move_is_answered_with_its_news_and_the_next_question_and_no_board():
    player = Player("sorrow", deal=DECK)
    known = len(list(player.table.story("player")))
    lines = player.lines("fly 3")
    story = list(player.table.story("player"))[:-known]
    news = [sentence(it.text) for it in player.narrator.news(story, "player")][::-1]
    assert lines[: len(news) + 1] == [*news, sentence(player.narrator.question(player.view))]
    assert len(lines) <= len(news) + 3


def test_losses_to_rivals_come_first_and_alerts_before_the_question(monkeypatch):
    player = Player("root")
    news = [News("Third"), News("Yours", is_loss=True), News("First")]
    monkeypatch.setattr(player.narrator, "news", lambda story, reader: iter(news))
    monkeypatch.setattr(player.narrator, "alerts", lambda view: ["Beware."])
    lines = player.lines("place keep 1")
    assert lines[:4] == ["Yours.", "First.", "Third.", "Warning: Beware."]


def test_a_game_played_out_by_bots_is_not_all_told_at_once():
    lines = Player("root", {"marquise": "human", "eyrie": "random"}).lines("seat marquise random")
    assert len(lines) <= MOST_NEWS + 4
    assert "log all" in lines[1]
    assert lines[-2].startswith("Game over.")


def test_a_flagged_move_is_held_for_a_person():
    player = Player("maiden", seed=7)  # a Path is lined up as it is dealt
    player.lines("dusk")
    warning = player.narrator.warning(player.view, player.move("sleep"))
    assert warning in player.hears("sleep")
    assert "not played" in player.hears("no")
    assert (warning in player.hears("sleep"), player.view.day) == (True, 1)
    player.lines("look 1", "yes")
    assert player.view.day == 2


def test_only_a_terminal_is_taken_for_a_person(weald):
    def day_after(*moves, **how):
        assert "Warning: " in weald("move", "game", *moves, **how).out
        return weald("show", "game", "--json").objects[0]["view"]["day"]

    weald("new", "maiden", "game", "--seed", "7")
    assert day_after(typed="dusk\nsleep\n", stdin=Keyboard) == 1
    assert day_after(typed="sleep\n") == 2
    weald("move", "game", "undo")
    assert day_after("sleep", stdin=Keyboard) == 2


@pytest.mark.parametrize(("is_person", "phase"), [(True, "night"), (False, "day")])
def test_an_obvious_move_is_made_and_undone_only_for_a_person(is_person, phase):
    player = Player("maiden", deal=RING, is_person=is_person)
    for _ in range(3):
        last, view = player.table.legal("player")[0], player.view
        player.lines(player.table.game.spell(last))
    assert player.view.phase == phase
    said = player.lines("undo")[0]
    assert player.moves_made == 2
    assert player.narrator.move(view, last) in said
    assert player.presenter.caption(view) in said
    said = player.lines("redo")[0]
    assert (player.view.phase, player.presenter.caption(player.view) in said) == (phase, True)


def secrets_in(text):
    hidden = set().union(*SECRETS.values()) - {"sword", "ambush_bird"}  # words with other uses
    return {card for card in hidden if CARDS[card].name in text}


def test_c12_hot_seat_hands_over_with_no_secret_and_answers_nothing_for_the_next(hot_seat):
    lines = hot_seat.lines("battle 12 eyrie")
    assert lines[0] == "Pass the keyboard to the Eyrie."
    assert "skip" not in " ".join(lines)
    assert hot_seat.table.to_act == "eyrie"
    asked = ["look", "look hand", "look marquise", "look supporters", "log all detail", "moves"]
    heard = " ".join(line for text in asked for line in hot_seat.all_of(text))
    assert secrets_in(heard) == {"travel_gear_mouse"}
    assert "Eyrie to decide." in heard
    assert hot_seat.lines("undo")[0] == "Pass the keyboard to the Marquise."


def test_c12_the_cards_drawn_as_a_turn_ends_are_not_told_to_the_next(hot_seat):
    said = hot_seat.hears("done", "yes")
    assert "sappers" in hot_seat.table.view("marquise").me.hand
    assert (said.startswith("Pass the keyboard"), secrets_in(said)) == (True, set())


# The process


def test_quit_stops_reading_with_every_move_saved(weald):
    weald("new", "sorrow", "game", "--deal", DECK)
    ran = weald("move", "game", typed="fly 3\n\nQuit\nskip\n")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "The game is saved.")
    assert load(Path("game")).table.history.cursor.moves == 1


def test_a_move_that_cannot_be_saved_ends_line_mode_untold(weald, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left")

    weald("new", "sorrow", "game", "--deal", DECK)
    opening = weald("move", "game").out
    monkeypatch.setattr("saves.file.append", full)
    ran = weald("move", "game", typed="fly 3\nlook\n")
    assert (ran.status, ran.out, "could not be saved" in ran.err) == (1, opening, True)


def test_with_json_no_command_is_a_move_and_nothing_is_held(weald):
    weald("new", "maiden", "game", "--seed", "7")
    commands = list(Player("sorrow").mode.commands)
    typed = "\n".join([*commands, "dusk", "sleep"])
    *refused, _, end = weald("move", "game", "--json", typed=typed, stdin=Keyboard).objects
    assert [list(it) for it in refused] == [["error"]] * len(commands)
    assert end["view"]["day"] == 2
