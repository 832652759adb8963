"""Guided games of Root: the shared rules, and each faction's first turn."""

from engine.game import Seat
from engine.root.game import Options
from tui.lesson import Lesson, Stage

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

_OPENING = """
turn = "{seat}"
next_dice = [[2, 0]]
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = {{ 1 = 1, 2 = 1, 4 = 1, 5 = 1, 6 = 1, 7 = 1, 8 = 1, 9 = 1, 10 = 1, 11 = 1, 12 = 1 }}
hand = ["travel_gear_fox", "anvil", "birdy_bindle"]
[eyrie]
roost = 3
warriors = {{ 3 = 6 }}
leader = "despot"
hand = ["bake_sale", "sappers", "tax_collector"]
[alliance]
supporters = ["root_tea_mouse", "investments", "protection_racket"]
hand = ["root_tea_fox", "sword", "cobbler"]
[vagabond]
place = "2_6_10_11_12"
hand = ["codebreakers", "armorers", "command_warren"]
quests = ["errand_fox", "guard_duty_mouse", "expel_bandits_rabbit"]
ruin_items = {{ 6 = "bag", 10 = "hammer", 11 = "boot", 12 = "sword" }}
"""


def _first_turn(seat: Seat, blurb: str, closing: str, *stages: Stage) -> Lesson:
    options = Options(position=_OPENING.format(seat=seat))
    return Lesson(f"Root: the {seat.capitalize()}", blurb, options, stages, closing, seat)


_SHARED = Lesson(
    "Root: the shared rules",
    "Rule, move, battle and craft",
    Options(("marquise", "eyrie"), position=_SKIRMISH),
    (
        Stage(
            "The first faction to 30 points wins. You are the Marquise (M), and one way that "
            "everybody scores is to craft. A card's cost names suits of clearings where you need "
            "crafting pieces. Travel Gear needs one in a rabbit clearing, and your workshop (W) "
            "stands in 5, which is one.",
            "Craft Travel Gear.",
            ("craft travel_gear_fox",),
        ),
        Stage(
            "You rule a clearing (▲M) where you have more warriors and buildings than anyone else. "
            "A move follows one path, and you must rule one end of it. You rule 5, so you can move "
            "into 2, where the Eyrie have a warrior and a roost (O).",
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
    "You removed the warrior and the roost, scored 1 for the roost, and lost one warrior. That is "
    "the common ground. Each faction has its own turn on top of it: try one next.",
    "marquise",
)

LESSONS = (
    _SHARED,
    _first_turn(
        "marquise",
        "Wood, buildings and three actions",
        "That is her engine: wood in, buildings out. Keep your sawmills linked by clearings that "
        "you rule, and guard them. Tab shows what each next building costs and scores.",
        Stage(
            "The Marquise starts almost everywhere, and scores by building. In Birdsong each "
            "sawmill (S) made a wood (w). Daylight opens with crafting, which closes once you act.",
            "Craft Travel Gear.",
            ("craft travel_gear_fox",),
        ),
        Stage(
            "You have three actions. A building needs a free slot (□) in a clearing that you rule, "
            "and wood that can reach it through clearings that you rule. More sawmills, more wood.",
            "Build a sawmill in 10.",
            ("build sawmill 10",),
        ),
        Stage(
            "The wood is gone, but Overwork makes one more: spend a card that matches a sawmill's "
            "clearing. Clearing 1 is a fox clearing.",
            "Overwork in 1 with the Anvil, then build a recruiter in 5.",
            ("overwork 1", "spend anvil", "build recruiter 5"),
        ),
        Stage(
            "Your three actions are spent, but a bird card buys another. Recruit brings a warrior "
            "to every recruiter (R). In Evening you then draw a card.",
            "Spend the bird for an action, then recruit.",
            ("hire birdy_bindle", "muster"),
        ),
    ),
    _first_turn(
        "eyrie",
        "The Decree, and roosts",
        "The Battle and Build cards each had one possible clearing, so they ran by themselves. "
        "Two roosts score 1 every Evening, and more score more. Add only what you can keep up: a "
        "red ! marks a card that is at risk.",
        Stage(
            "The Eyrie score their roosts, but obey a Decree that only grows. Each Birdsong you "
            "add one or two cards; each Daylight you must carry out every card, in a clearing of "
            "its suit. Your leader has put wild birds in Move and Build. Your roost (O) is in a "
            "rabbit clearing.",
            "Add the rabbit card to Recruit, then the bird to Battle.",
            ("decree recruit bake_sale", "decree battle sappers"),
        ),
        Stage(
            "The columns go in order: Recruit, Move, Battle, Build. If one card cannot be carried "
            "out, you fall into turmoil and lose the whole Decree, your leader and a point for "
            "each bird.",
            "Recruit in 3.",
            ("recruit 3",),
        ),
        Stage(
            "Move where you can both battle and build. Clearing 7 has an enemy and free slots.",
            "Move 4 warriors from 3 to 7.",
            ("move 4 3 7",),
        ),
    ),
    _first_turn(
        "alliance",
        "Supporters and sympathy",
        "Next Birdsong, two mouse supporters can revolt in 11: every enemy piece there goes, and "
        "you gain a base, warriors and an officer. Officers act in Evening, and can turn warriors "
        "into more sympathy.",
        Stage(
            "The Alliance start with nothing on the map, and score by spreading sympathy (♥). It "
            "is paid for with supporters, a secret pile of cards that count only for their suit. "
            "The first token can go anywhere but the keep.",
            "Spread sympathy to 11, with a mouse supporter.",
            ("spread 11", "spend"),
        ),
        Stage(
            "Later tokens go next to one that you have. Whoever moves warriors into sympathy, or "
            "removes it, causes Outrage and must give your supporters a card.",
            "Spread sympathy to 12, then end Birdsong.",
            ("spread 12", "done"),
        ),
        Stage(
            "Sympathy also crafts. Root Tea needs a piece in a mouse clearing, and you have 11.",
            "Craft Root Tea.",
            ("craft root_tea_fox",),
        ),
        Stage(
            "Mobilizing turns a card in your hand into a supporter. A revolt takes two that match "
            "a sympathetic clearing, and you have one mouse.",
            "Mobilize the Sword, a mouse card.",
            ("mobilize sword",),
        ),
    ),
    _first_turn(
        "vagabond",
        "Items, ruins, aid and quests",
        "Each Birdsong you refresh three items, and two more for each tea that is ready. Hits "
        "damage items, and a night in a forest mends them. Remove a faction's warrior and it turns "
        "Hostile: then its pieces score for you in battle.",
        Stage(
            "The Vagabond is one pawn (V) who rules nothing, and pays for actions by exhausting "
            "items. Each Birdsong he may slip one step for free. Ruins (#) hide more items.",
            "Slip to 11.",
            ("slip 11",),
        ),
        Stage("A torch explores a ruin, for its item and a point.", "Explore.", ("explore",)),
        Stage(
            "Aid gives a matching card to a faction in your clearing, and exhausts any item. It "
            "improves your relationship, which scores, and lets you take an item they crafted.",
            "Aid the Marquise with the mouse card, exhausting your sword.",
            ("aid marquise codebreakers", "exhaust sword"),
        ),
        Stage(
            "A boot moves you, and you found a second. The Errand is a quest for a fox clearing: "
            "it takes a tea and a boot, and pays points or two cards.",
            "Move to 12, complete the Errand, and take either reward.",
            ("walk 12", "quest errand_fox", "reward"),
        ),
    ),
)
