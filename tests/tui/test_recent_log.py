"""The few lines of news beside a board."""

from textual.app import App

from tui.narrator import News
from tui.widgets.log import RecentLog


async def test_a_last_line_that_is_taller_than_the_room_still_shows_its_beginning():
    log = RecentLog({})
    async with App().run_test(size=(20, 3)) as pilot:
        await pilot.app.mount(log)
        log.show("scene", lambda: iter([News("Eyrie " + "battled and " * 9 + "won")]))
        await pilot.pause()
        rows = log.render().plain.splitlines()
    assert len(rows) == 3
    assert rows[1].startswith("Eyrie battled")
