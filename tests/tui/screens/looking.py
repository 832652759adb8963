"""What the tests of these screens need beyond a `Player`."""

from textual import events


def lit(player):
    """The words in reverse video on each row that has any, scrollbars aside."""
    rows = (
        "".join(it.text for it in row if it.style and it.style.reverse) for row in player.strips
    )
    return [words for row in rows if (words := row.strip(" ▁▂▃▄▅▆▇_#"))]


def said(player):
    """The notices in view, whole, where the screen may have broken a long path."""
    return " ".join(it.message for it in player.app._notifications)


async def paste(player, text):
    player.app.post_message(events.Paste(text))
    await player.pilot.pause()
    return await player.look()


async def turn_wheel(player, notches):
    """Over the middle of the screen, and downwards unless `notches` is negative."""
    kind = events.MouseScrollDown if notches > 0 else events.MouseScrollUp
    for _ in range(abs(notches)):
        player.app.post_message(kind(None, 30, 10, 0, 0, 0, False, False, False))
        await player.pilot.pause(0)
    await player.pilot.pause()
    return await player.look()
