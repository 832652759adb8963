"""A game played from a fixed list of moves, told in full. A recording holds its own moves.

After an intended change, record them again with: python -m tests.playthroughs.transcript
"""

import re
from pathlib import Path

from engine.game import CHANCE
from engine.session.table import Table
from saves.visibility import Visibility
from tui.registry import PRESENTERS

FOLDER = Path(__file__).parent


def recording(game):
    return (FOLDER / f"{game}.txt").read_text("utf-8")


def replayed(game, text):
    seed = int(re.search(r"seed (\d+)", text)[1])
    return transcript(game, seed, re.findall(r"^\w+> (.*?)  \(", text, re.M))


def transcript(name, seed, moves):
    """Each move comes with how many were legal, so that a rule that only allows more shows too."""
    presenter = PRESENTERS[name]
    table = Table(presenter.setup({}, dict.fromkeys(presenter.builder.usual_seats, "human"), seed))
    game, history = table.game, table.history
    table.advance()
    for move in moves:
        table.play(table.to_act, game.parse(move))
    lines = [f"{game.title}, seed {seed}"]
    for node in history.nodes[1:]:
        if (mover := node.parent.actor) != CHANCE:
            choices = len(game.legal(history.state_at(node.parent)))
            lines.append(f"{mover}> {game.spell(node.event)}  (of {choices})")
        effects = Visibility(None, sees_all=True).seen(node.effects)
        lines += ["    " * (not it.heading) + it.sentence() for it in effects if it.sentence()]
    winners = ", ".join(table.outcome.winners) or "nobody" if table.outcome else "not decided"
    return "\n".join([*lines, f"Winner: {winners}", ""])


if __name__ == "__main__":
    for name in PRESENTERS:
        (FOLDER / f"{name}.txt").write_text(replayed(name, recording(name)), "utf-8")
