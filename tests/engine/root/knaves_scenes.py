"""Positions with the Knaves, on Autumn: foxes 1, 6, 8, 12; rabbits 3, 4, 5, 10; mice 2, 7, 9, 11.

Clearing 9 touches the forests NORTH and WEST, and has paths to 1, 4 and 12.
"""

from tests.engine.root.scenes import daylight, idle_cats, knaves

NORTH, WEST, SOUTH, FAR = "1_9_10_12", "4_9_12", "4_7_8_12", "3_6_11"


def band(captain="thief", at=9, skunks=0, others=None, **keys):
    """The first Captain acts. The other two are the Tinker and the Ranger, or take their place."""
    spare = [it for it in ("tinker", "ranger", "vagrant") if it != captain][:2]
    captains = {captain: at} | (others or dict.fromkeys(spare, FAR))
    escort = {"warriors" if isinstance(at, int) else "forests": {at: skunks}} if skunks else {}
    return knaves(captains=captains, **escort | keys)


def raid(outlaws, cats=3, dice=(2, 1), site=9, **table):
    """Against a Marquise with no cards."""
    return daylight(outlaws, idle_cats(warriors={site: cats}, hand=[]), next_dice=[dice], **table)


def stroll(outlaws, **table):
    """With no enemy on the map."""
    return daylight(outlaws, idle_cats(), **table)


def ends(play, verb="run"):
    return {text.split()[-1] for text in play.legal(verb)}
