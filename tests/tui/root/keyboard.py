"""Playing Root by keys, and the positions that its screen is tested in."""

from contextlib import asynccontextmanager
from random import Random

from engine.root.factions import BASE_FACTIONS
from engine.root.factions.marquise.moves import March
from engine.session.table import Table
from saves.disk import home
from tests.tui.driving import at_app
from tui.registry import PRESENTERS
from tui.root.steps import Verb

SEATS = tuple(BASE_FACTIONS)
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

SIX = ("marquise", "eyrie", "alliance", "vagabond", "vagabond2", "lizards")

# The Cult has acolytes to conspire with, and both Vagabonds stand in 12, among three armies.
CROWD = """
turn = "{turn}"
phase = "{phase}"
round = 5
next_dice = [[2, 1]]

[marquise]
score = 14
hand = ["birdy_bindle"]
warriors = {{ 1 = 3, 5 = 2, 6 = 1, 9 = 1, 12 = 3 }}
keep = 1
sawmill = [1, 12]
workshop = [5]
recruiter = [5, 9]
wood = [12, 12]

[eyrie]
score = 11
warriors = {{ 2 = 4, 5 = 1, 6 = 2, 12 = 1 }}
roost = [2, 6]

[alliance]
score = 8
supporters = ["codebreakers", "sappers"]
sympathy = [4, 9, 12]

[vagabond]
score = 10
hand = ["foxfolk_steel"]
character = "{first}"
place = 12
quests = ["errand_fox", "guard_duty_mouse", "expel_bandits_rabbit"]

[vagabond.ruin_items]
6 = ["bag", "sword"]
10 = ["bag", "boot"]
11 = ["hammer", "sword"]
12 = ["boot", "hammer"]

[vagabond2]
score = 12
hand = ["tax_collector"]
character = "{second}"
place = 12

[lizards]
score = 10
hand = ["command_warren", "sword", "investments", "armorers", "anvil"]
warriors = {{ 3 = 4, 7 = 2, 10 = 2, 11 = 1, 12 = 2 }}
rabbit_garden = [3, 10]
mouse_garden = [7]
outcast = "fox"
acolytes = 5
lost_souls = ["bake_sale", "cobbler"]
"""


def crowd(turn, phase="daylight", first="thief", second="tinker"):
    return CROWD.format(turn=turn, phase=phase, first=first, second=second)


def in_crowd(*arguments, size=(80, 24), **characters):
    return in_position(crowd(*arguments, **characters), dict.fromkeys(SIX, "human"), size=size)


def against_bots(seat):
    return dict.fromkeys(SEATS, "random") | {seat: "human"}


def position_file(text):
    path = home() / "position.toml"
    path.write_text(text, "utf-8")
    return str(path)


@asynccontextmanager
async def in_position(text, players=HOT_SEAT, **settings):
    async with at_app("root", players=players, position=position_file(text), **settings) as player:
        await lift_curtain(player)
        yield player


async def lift_curtain(player):
    while player.board.scene.awaited:
        await player.press("enter")


def prompt(player):
    """A long preview takes a third row."""
    rows = player.screen.splitlines()[-4:-1]
    return "\n".join(rows[rows[0].startswith("╰") :])


def spelt_by(path, move):
    """A march is picked along with its first move."""
    return (March(), move) if path[0] == Verb(March) else (move,)


async def play(player, *moves):
    """Make these moves by keys, passing the keyboard before each as the screen asks."""
    for move in moves:
        await lift_curtain(player)
        await player.play(move)
    return player.screen


async def play_any(player, random):
    """Each row of the first list is as likely as any other."""
    await lift_curtain(player)
    if picker := player.board.picker:
        first = random.choice(picker.after(()))
        await player.play(
            random.choice([it for path, it in picker.paths.items() if path[0] == first])
        )


def random_positions(name, seed, stride):
    """A hot-seat table at every so many decisions of a random game."""
    random, table = Random(seed), Table(PRESENTERS["root"].setup({"map": name}, HOT_SEAT, seed))
    table.advance()
    while play_at_random(table, random, random.randint(1, stride)):
        yield table


def play_at_random(table, random, moves):
    """At the table, which is far quicker than keys. Returns whether the game goes on."""
    for _ in range(moves):
        if table.outcome is None:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))
    return table.outcome is None


async def fast_forward(player, random, moves):
    await lift_curtain(player)
    goes_on = play_at_random(player.table, random, moves)
    player.app.screen.call_later(player.app.screen.arrive)
    await player.look()
    if goes_on:
        await lift_curtain(player)
    return goes_on


def side_panel(player):
    """Its words at 80 columns, with spacing and line breaks evened out."""
    return " ".join(" ".join(row[57:] for row in player.screen.splitlines()[1:18]).split())
