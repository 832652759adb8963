"""Playing Root by keys, and the positions that its screen is tested in."""

from contextlib import contextmanager
from random import Random

from engine.root.factions import FACTIONS
from engine.root.factions.marquise import March
from saves.disk import home
from tests.tui.driving import at_shell
from tui.keys import Key
from tui.root.choosing import Verb

SEATS = tuple(FACTIONS)
HOT_SEAT = dict.fromkeys(SEATS, "human")

# Clearing 12 is as crowded as one can be. The Marquise can attack there, be ambushed, and foil it.
SKIRMISH = """
phase = "daylight"
round = 4
ruins = [6, 10]
next_dice = [[3, 2]]

[marquise]
score = 9
hand = ["ambush_fox", "anvil", "birdy_bindle"]
warriors = { 1 = 3, 5 = 2, 9 = 1, 12 = 12 }
keep = 1
sawmill = [1, 12]
workshop = [5]
recruiter = [9]
wood = [12, 12, 12, 12, 12, 12, 12, 12]

[eyrie]
score = 7
hand = ["ambush_bird", "investments"]
warriors = { 3 = 4, 7 = 3, 12 = 11 }
roost = [3, 12]
leader = "charismatic"
decree = { build = ["smugglers_trail"] }

[alliance]
score = 4
hand = ["cobbler"]
supporters = ["codebreakers", "sappers", "royal_claim"]
warriors = { 12 = 10 }
sympathy = [4, 9, 12]

[vagabond]
score = 6
hand = ["foxfolk_steel"]
place = 12
"""


def against_bots(seat):
    return dict.fromkeys(SEATS, "random") | {seat: "human"}


def position_file(text):
    path = home() / "position.toml"
    path.write_text(text, "utf-8")
    return str(path)


@contextmanager
def in_position(text, players=HOT_SEAT, **settings):
    with at_shell("root", players=players, position=position_file(text), **settings) as player:
        lift_curtain(player)
        yield player


def lift_curtain(player):
    while player.shell.page.board.scene.awaited:
        player.press("enter")


def prompt(player):
    return "\n".join(player.screen.splitlines()[-3:-1])


def words(player):
    return " ".join(player.screen.split())


def spelt_by(path, move):
    """A march is picked along with its first move."""
    return (March(), move) if path[0] == Verb(March) else (move,)


def keys_to(board, path):
    """The keys that walk a path up to its last Enter. Press each before taking the next."""
    chooser = board.chooser
    picker = chooser.picker
    for _ in range(100):
        step = path[len(picker.chosen)]
        if chooser.cursor != step:
            yield from str(step) + "x" if isinstance(step, int) else _arrows_to(board, step)
        if picker.pointed == path:
            return
        yield "enter"
    raise AssertionError(f"The keys do not reach {path}.")


def _arrows_to(board, step):
    """Down a list. A forest has no number, so wander the map as a player's eye would not."""
    chooser, random = board.chooser, Random(0)
    for _ in range(500):
        if chooser.cursor == step:
            return
        yield random.choice(["up", "down", "left", "right"]) if chooser.on_map else "down"
    raise AssertionError(f"The arrows do not reach {step}.")


def make(player, path, *, drawn=True):
    """Make the move that a path spells. Drawing only the last key is quicker."""
    shell = player.shell
    press = player.press if drawn else lambda name: shell.press(Key(name))
    for name in keys_to(shell.page.board, path):
        press(name)
    player.press("enter")
    if shell.notice and "Enter again" in shell.notice[0]:
        player.press("enter")
    assert shell.notice is None


def play(player, *texts):
    """Make these moves by keys, passing the keyboard before each as the screen asks."""
    for text in texts:
        lift_curtain(player)
        move, paths = player.table.game.parse(text), player.shell.page.board.chooser.picker.paths
        make(player, next(path for path in paths if paths[path] == move))
    return player.screen


def play_any(player, random, **how):
    """Each row of the first list is as likely as any other."""
    lift_curtain(player)
    if chooser := player.table.to_act and player.shell.page.board.chooser:
        first = random.choice(chooser.picker.after(()))
        make(player, random.choice([it for it in chooser.picker.paths if it[0] == first]), **how)


def fast_forward(player, random, moves):
    """Random moves made at the table, which is far quicker than keys."""
    table = player.table
    for _ in range(moves):
        if table.outcome is None:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))
    player.shell.page.arrive()
    player.resize(player.canvas.width, player.canvas.height)
    if table.outcome is None:
        lift_curtain(player)
    return table.outcome is None
