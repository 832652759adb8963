"""In sampled positions, every legal move is within reach of the keys, and every word is in view."""

from contextlib import suppress
from random import Random

import pytest
from tui.board import Several
from tui.canvas import Canvas
from tui.text import inked, length

from engine.game import Refusal
from engine.root.components import CARDS, HIDDEN
from engine.root.factions.eyrie import LEADERS
from engine.root.factions.marquise import March
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.turn import CHARACTERS
from engine.root.maps import MAPS
from engine.root.movement import moves
from tests.tui.driving import at_shell
from tests.tui.root.keyboard import HOT_SEAT, SEATS, fast_forward, keys_to, spelt_by
from tui.keys import Key
from tui.root import inks, texts
from tui.root.hand import hand_line


def positions(name, seed, stride):
    """A player at every so many decisions of a random game."""
    random = Random(seed)
    with at_shell("root", players=HOT_SEAT, seed=seed, map=name) as player:
        while fast_forward(player, random, random.randint(1, stride)):
            yield player


@pytest.mark.parametrize("name", MAPS)
def test_every_legal_move_is_reached_by_keys(name):
    seats = set()
    for player in positions(name, seed=len(name), stride=8):
        board, reached = player.shell.page.board, set()
        for path in board.chooser.picker.paths:
            while board.press(Key("backspace")) is None:
                pass
            for key in keys_to(board, path):
                # The 1 of 12 is answered as clearing 1, which may be out.
                with suppress(*[Refusal] * (key == "1")):
                    assert board.press(Key(key)) is None
            question, detail = board.prompt()
            assert max(length(question), length(detail)) <= 80, (question, detail)
            answer = board.press(Key("enter"))
            reached.add(answer.moves if isinstance(answer, Several) else (answer,))
            assert spelt_by(path, board.chooser.picker.paths[path]) in reached
        legal = {(move,) for move in board.scene.legal}
        if (March(),) in legal:
            legal.remove((March(),))
            legal |= {(March(), move) for move in moves(board.view.known, board.view.me)}
        assert reached == legal
        seats.add(board.scene.seat)
    assert seats == set(SEATS)


@pytest.fixture
def clipped(monkeypatch):
    """Collects text that is put beyond the edge of its area."""
    lost, put = [], Canvas.put

    def watched(canvas, x, y, *line):
        text = "".join(inked(span)[0] for span in line).rstrip()
        if text and (x < 0 or x + len(text) > canvas.width or y >= canvas.height):
            lost.append(text)
        return put(canvas, x, y, *line)

    monkeypatch.setattr(Canvas, "put", watched)
    return lost


@pytest.mark.parametrize(
    ("name", "size"),
    [("autumn", (80, 24)), ("winter", (80, 24)), ("winter", (120, 40)), ("autumn", (116, 48))],
    ids=str,
)
def test_nothing_is_cut_off(name, size, clipped):
    for player in positions(name, seed=size[0] + len(name), stride=10):
        player.resize(*size)
        board = player.shell.page.board
        for key in ["tab"] * 5:
            player.press(key)
        for _ in range(10):
            board.press(Key("down"))
            assert max(map(length, board.prompt())) <= 80, board.prompt()
        assert not clipped, player.screen


def test_every_text_fits_the_prompt():
    told = [texts.card_effect(card) for card in CARDS if card != HIDDEN]
    told += [*map(texts.leader_text, LEADERS), *map(texts.character_text, CHARACTERS)]
    assert not [text for text in (*told, *map(texts.quest_text, QUESTS)) if len(text) > 80]


def test_any_five_cards_are_named_on_one_row():
    random, deck = Random(0), [card for card in CARDS if card != HIDDEN]
    for _ in range(300):
        hand = tuple(random.sample(deck, 5))
        row = "".join(inked(span)[0] for span in hand_line(hand, 80))
        assert len(row) <= 80
        assert all(CARDS[card].name in row or inks.short_title(card) in row for card in hand), row
