"""Draws the manual's screenshots from the real pages: `make screenshots`.

Needs the DejaVu Sans Mono font.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from engine.bots import decided, decision
from engine.chance import Chance
from tests.tui.driving import at_shell
from tui.palette import Look, style

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
WIDTH, HEIGHT, MARGIN = 9, 18, 10
PAPER, PLAIN = (20, 22, 26), (216, 216, 216)
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT)}


def picture(canvas):
    plain, bold = (ImageFont.truetype(f"DejaVuSansMono{it}.ttf", 15) for it in ("", "-Bold"))
    size = canvas.width * WIDTH + 2 * MARGIN, canvas.height * HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(zip(canvas.cells, canvas.inks, strict=True)):
        for x, (glyph, ink) in enumerate(zip(*row, strict=True)):
            look, left, top = style(ink, Look()), MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            colour = tuple(look.color.get_truecolor()) if look.color else PLAIN
            if look.reverse or glyph in BLOCKS:
                start, stop = BLOCKS.get(glyph, (0, HEIGHT))
                pen.rectangle((left, top + start, left + WIDTH - 1, top + stop - 1), colour)
            if glyph not in BLOCKS:
                font = bold if look.bold else plain
                pen.text((left, top), glyph, PAPER if look.reverse else colour, font)
    return image.quantize(128)


def play_until(player, is_there):
    """A bot plays the person's seat."""
    table = player.table
    while not is_there(table.history.state):
        depth = table.history.cursor.depth
        plan = decided(decision(table.game, table.history.state, "normal", Chance(0), depth))
        player.shell.page.play(plan[0].move)
        player.wait()


def in_daylight(state):
    return (state.round, state.current, state.phase) == (3, "marquise", "daylight")


SHOTS = {
    "root": ("root", (120, 40), in_daylight, ["4", "enter"]),
    "root-small": ("root", (80, 24), in_daylight, []),
    "sorrow": ("sorrow", (120, 40), lambda it: it.turn > 16 and it.phase == "fly", []),
    "maiden": ("maiden", (120, 40), lambda it: it.day == 2 and it.phase == "night", []),
}


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (game, size, is_there, keys) in SHOTS.items():
        with TemporaryDirectory() as home:
            os.environ["WEALD_HOME"] = home
            with at_shell(game, seed=12, size=size) as player:
                play_until(player, is_there)
                player.press(*keys)
                picture(player.canvas).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
