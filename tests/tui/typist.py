"""Pressing keys on a real board with no app around it, which is far quicker than Pilot."""

from engine.session.table import Table
from tests.tui.root.keyboard import position_file
from tui.boards import board_of
from tui.registry import PRESENTERS
from tui.scene import scene_now


class Typist:
    """Sits at a table, which answers by itself what is obvious, as the app does."""

    def __init__(self, game, players=(), seed=7, **options):
        self.table = Table(PRESENTERS[game].setup(options, dict.fromkeys(players, "human"), seed))
        self.table.advance()
        self.made = []
        """The moves that keys have made, as text."""
        self.refusal = None
        """What the last key was told."""
        self._arrive()

    @classmethod
    def in_position(cls, text, players):
        return cls("root", players, position=position_file(text))

    def given(self, *moves):
        """Make these moves without keys."""
        for text in moves:
            self.table.play(self.table.to_act, self.table.game.parse(text))
            self._arrive()
        return self

    def press(self, keys):
        """Such as `4 5 Enter`. Returns the two rows of the prompt."""
        for key in keys.split():
            self.refusal = None
            if key.isdigit():
                self.board.action_digit(int(key))
            elif key == "Enter":
                self.board.action_select()
            elif key == "Backspace":
                self.board.action_back()
            else:
                self.board.action_steer(key.lower())
        return tuple(row.plain for row in self.board.prompt() or ())

    def _arrive(self):
        table = self.table
        while move := table.history.cursor.obvious:
            table.play(table.to_act, move)
        self.board = board = board_of(table.game.name)(scene_now(table, table.to_act))
        board.post_message = self._hear
        show_cursor = board._show_cursor

        def listen(refusal=None):
            self.refusal = refusal
            show_cursor(refusal)

        board._show_cursor = listen

    def _hear(self, message):
        if isinstance(message, self.board.Chosen):
            for move in message.moves:
                self.table.play(self.table.to_act, move)
                self.made.append(self.table.game.spell(move))
            self._arrive()
