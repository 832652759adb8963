"""Guided games of Root: the map, the shared rules, and then those in each faction's folder."""

from engine.root.factions import KINDS
from engine.root.game import Options
from tui.lesson import Lesson, Stage
from tui.root.factions import lessons_of
from tui.root.homeland_lessons import GORGE_LESSON, MARSH_LESSON
from tui.root.landmarks.lesson import LANDMARKS_LESSON
from tui.root.map_lesson import MAP_LESSON
from tui.root.surprises_lesson import SURPRISES_LESSON
from tui.root.underworld_lessons import LAKE_LESSON, MOUNTAIN_LESSON

_SKIRMISH = """
phase = "daylight"
next_dice = [[3, 1]]
[marquise]
keep = 1
sawmill = 1
workshop = 5
warriors = { 1 = 1, 5 = 4, 9 = 1 }
hand = ["travel_gear_fox"]
[eyrie]
roost = [2, 3]
warriors = { 2 = 1, 3 = 4 }
"""

_SHARED = Lesson(
    "Root: the shared rules",
    "Rule, move, battle and craft",
    Options(("marquise", "eyrie"), position=_SKIRMISH),
    (
        Stage(
            "The first faction to 30 points wins. Anybody can score by crafting a card. Its cost "
            "names the clearings where you need crafting pieces; its own suit plays no part. Your "
            "Gear costs rabbit, and your workshop (w) is in 5, a rabbit clearing.",
            "Craft Travel Gear.",
            ("craft travel_gear_fox",),
        ),
        Stage(
            "You rule a clearing (▲M) where you have more warriors and buildings than anyone else. "
            "A move follows one path, and you must rule one end of it. You rule 5, so you can move "
            "into 2, where the Eyrie have a warrior and a roost (n).",
            "March 3 warriors from 5 to 2, then end the march.",
            ("march", "move 3 5 2", "done"),
        ),
        Stage(
            "Three against two: now you rule 2. In a battle two dice show 0 to 3. The attacker "
            "deals the higher in hits and the defender the lower, but neither more than they have "
            "warriors there. Warriors fall first; each building or token removed scores 1.",
            "Battle the Eyrie in 2. You will see the odds first.",
            ("battle 2 eyrie",),
        ),
    ),
    "You removed the warrior and the roost, scored 1 for the roost, and lost one warrior. Every "
    "turn has three phases: Birdsong, Daylight and Evening. What happens in them differs for each "
    "faction, and the panel lists the steps.",
    "marquise",
)

LESSONS = (
    MAP_LESSON,
    _SHARED,
    SURPRISES_LESSON,
    *(lesson for kind in KINDS for lesson in lessons_of(kind)),
    LAKE_LESSON,
    MOUNTAIN_LESSON,
    GORGE_LESSON,
    MARSH_LESSON,
    LANDMARKS_LESSON,
)
