"""Walking every path of a picker by its keys, with no app, and reading what it says on the way."""

from random import Random

from engine.root.model.actions import Action
from engine.root.model.regions import OFF_MAP
from engine.session.table import Table
from tests.tui.root.keyboard import SIX, play_at_random, position_file, spelt_by
from tests.tui.root.test_reach import steer_to
from tui.registry import PRESENTERS
from tui.root import labels
from tui.root.picker import RootPicker
from tui.root.plan import plan_for
from tui.scene import scene_now
from tui.widgets.text import line

SIX_HUMANS = dict.fromkeys(SIX, "human")


def table_in(text, *moves, seed=0):
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, SIX_HUMANS, seed))
    table.advance()
    for move in moves:
        table.play(table.to_act, table.game.parse(move))
    return table


def onward_from(table, moves, seed=0):
    """The table at each decision of a random game."""
    random = Random(seed)
    for _ in range(moves):
        yield table
        if not play_at_random(table, random, 1):
            return


def walk_every_path(table):
    """Checks that the arrows reach each legal move, and that each step's words fit 80x24.

    Returns each kind of move, with the previews of its last step.
    """
    scene, random = scene_now(table, table.to_act), Random(0)
    picker, spots = RootPicker(scene), plan_for(scene.view.known.map.name, 56, 17).spots
    spots = {**spots, OFF_MAP: (56, 0)}
    previews: dict[type[Action], set[str]] = {}
    for path, move in picker.paths.items():
        while picker.back() is None:
            pass
        while True:
            steer_to(picker, path[len(picker.chosen)], spots, random)
            said = picker.question(), line(picker.detail()).plain
            assert max(map(len, said)) <= 80, said
            assert "_" not in "".join(said), said
            if not picker.on_map:
                label = line(labels.label(scene.view, picker.action, picker.lit, 21))
                assert label.cell_length <= 21, label.plain
            if answer := picker.select():
                break
        assert answer == spelt_by(path, move)
        previews.setdefault(type(move), set()).add(said[1])
    assert set(picker.paths.values()) >= {it for it in scene.legal if it.__struct_fields__}
    return previews
