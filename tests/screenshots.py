"""Draws the manual's screenshots from the running app: `make screenshots`.

Needs the DejaVu Sans Mono font.
"""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from engine.bots import decided, decision
from engine.chance import Chance
from tests.tui.driving import at_app

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
WIDTH, HEIGHT, MARGIN = 9, 18, 10
PAPER, PLAIN = (20, 22, 26), (216, 216, 216)
# A terminal fills the cell with these, where the font would leave gaps: from and to, in eighths.
BLOCKS = {"▀": (0, 4)} | {glyph: (7 - n, 8) for n, glyph in enumerate("▁▂▃▄▅▆▇█")}


def picture(strips):
    plain, bold = (ImageFont.truetype(f"DejaVuSansMono{it}.ttf", 15) for it in ("", "-Bold"))
    rows = [[(glyph, it.style) for it in row for glyph in it.text] for row in strips]
    size = max(map(len, rows)) * WIDTH + 2 * MARGIN, len(rows) * HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, (glyph, style) in enumerate(row):
            left, top = MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            colour = tuple(style.color.get_truecolor()) if style and style.color else PLAIN
            colour = tuple(it * 2 // 3 for it in colour) if style and style.dim else colour
            if style and style.reverse:
                pen.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), colour)
                colour = PAPER
            if glyph in BLOCKS:
                start, stop = (top + it * HEIGHT // 8 for it in BLOCKS[glyph])
                pen.rectangle((left, start, left + WIDTH - 1, stop - 1), colour)
            else:
                pen.text((left, top), glyph, colour, bold if style and style.bold else plain)
    return image.quantize(256)


async def play_until(player, is_there):
    """A bot plays the person's seat."""
    table = player.table
    while not is_there(table.history.state):
        depth = table.history.cursor.depth
        plan = decided(decision(table.game, table.history.state, "normal", Chance(0), depth))
        player.app.screen.call_later(player.app.screen.play, plan[0].move)
        await player.look()


def in_daylight(state):
    return (state.round, state.current, state.phase) == (3, "marquise", "daylight")


def in_round_four(state):
    return (state.round, state.current) == (4, "marquise")


def about_to_fly(state):
    return state.turn > 16 and state.phase == "fly"


SHOTS = {
    "root": ("root", (120, 40), in_daylight, ["4", "enter"]),
    "root-small": ("root", (80, 24), in_daylight, []),
    "analysis": ("root", (120, 40), in_round_four, ["v", "enter"]),
    "sorrow": ("sorrow", (120, 40), about_to_fly, ["right"]),
    "maiden": ("maiden", (120, 40), lambda it: it.day == 2 and it.phase == "night", []),
}
SEEDS = {"root": 5}


async def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (game, size, is_there, keys) in SHOTS.items():
        with TemporaryDirectory() as home:
            os.environ["WEALD_HOME"] = home
            async with at_app(game, seed=SEEDS.get(game, 12), size=size) as player:
                await play_until(player, is_there)
                await player.press(*keys)
                picture(player.strips).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
