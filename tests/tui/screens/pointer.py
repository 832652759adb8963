"""The mouse wheel, which Pilot lacks."""

from textual import events


async def wheel(player, text, notches):
    """Turn it down, or with a negative count up, where this text first stands on the screen."""
    rows = (await player.look()).split("\n")
    y = next(n for n, row in enumerate(rows) if text in row)
    kind = events.MouseScrollDown if notches > 0 else events.MouseScrollUp
    for _ in range(abs(notches)):
        player.app.post_message(kind(None, rows[y].index(text), y, 0, 0, 0, False, False, False))
    await player.look()
    return await player.look()
