"""Opening, finding and joining tables."""

from tests.tui.ssh.company import ALL_BUT_WON, CODE, lay_table, person, serving


def open_table(company, host):
    players = {"marquise": "human", "eyrie": "human"}
    return company.create(person(host), "marquise", players, {}, is_private=False)


async def test_an_open_table_is_listed_and_begins_when_its_seats_are_taken():
    async with serving() as company:
        ann, bob = await company.visit("ann"), await company.visit("bob")
        assert "No tables yet" in await bob.choose("Shared tables")
        assert "Waiting for players: Eyrie" in await ann.open_table()
        # No hand is shown while seats can still be changed.
        assert "Marquise: drew 3 cards" in ann.screen
        assert ann.board.view.me is None
        assert "Marquise (ann), Eyrie (free)." in await bob.look()
        assert "you are the Eyrie" in await bob.press("enter", "enter")
        assert await ann.was_rung()
        assert "YOUR DECISION" in ann.screen


async def test_a_table_by_invitation_is_found_only_by_its_code():
    async with serving() as company:
        ann, bob = await company.visit("ann"), await company.visit("bob")
        await ann.open_table(is_private=True)
        (code,) = company.open
        assert code in ann.screen
        assert "No tables yet" in await bob.lobby()
        assert "No table has that code" in await bob.write("c", "../tables")
        await bob.press("escape")
        await bob.write("c", f"{code[:4]}-{code[4:]}".upper())
        assert "you are the Eyrie" in await bob.press("enter")
        assert code in await bob.press("p")
        assert code in await bob.press("m")


async def test_of_two_who_reach_for_one_seat_the_second_is_told():
    async with serving() as company:
        shared, cat = open_table(company, "ann"), await company.visit("cat")
        await cat.lobby()
        await cat.press("enter")
        shared.sit(person("bob"), "eyrie")
        assert "just been taken" in await cat.press("enter")
        assert "watching" in await cat.press("right", "enter")


async def test_the_cursor_stays_on_its_table_as_others_come_and_go():
    async with serving() as company:
        first, eve = open_table(company, "ann"), await company.visit("eve")
        open_table(company, "bob")
        await eve.lobby()
        assert "Marquise (bob)" in await eve.press("down")
        first.leave(person("ann"))
        open_table(company, "cat")
        assert "Marquise (bob)" in await eve.look()
        assert "ann's table" not in eve.screen
        assert "watching" in await eve.press("down", "enter", "right", "enter")
        assert "Marquise (cat)" in await eve.press("m")


async def test_a_bot_can_take_the_seat_of_a_friend_who_never_came():
    async with serving() as company:
        open_table(company, "ann")
        ann = await company.visit("ann")
        await ann.lobby()
        assert "YOUR DECISION" in await ann.press("enter", "b")
    async with serving() as company:
        (shared,) = company.open.values()
        assert "Eyrie (normal bot)" in shared.company(person("bob"))


async def test_the_limit_on_ones_own_tables_holds_for_opening_and_for_joining():
    async with serving(tables_each=1) as company:
        tables = [open_table(company, name) for name in ("ann", "bob")]
        ann = await company.visit("ann")
        assert "1 table at once" in await ann.open_table()
        await ann.press("escape")
        assert "1 table at once" in await ann.press("down", "enter", "enter")
        assert list(company.open.values()) == tables
        assert [len(it.people) for it in tables] == [1, 1]


async def test_a_full_server_gives_up_only_a_finished_table():
    lay_table(ALL_BUT_WON)
    async with serving(tables=1) as company:
        (ann,), eve = await company.seated("ann"), await company.visit("eve")
        shared = company.shared
        assert "holds 1 table at most" in await eve.open_table()
        await ann.move("craft anvil")
        assert "Waiting for players" in await eve.press("enter")
        assert "has closed" in await ann.look()
        shared.say(person("ann"), "too late")
        assert not list((company.store.folder / "tables").glob(f"{CODE}*"))


async def test_a_table_that_cannot_be_stored_is_refused_without_a_path():
    async with serving() as company:
        ann = await company.visit("ann")
        (company.store.folder / "tables").touch()
        assert "The server could not store a new table." in await ann.open_table()
        assert company.open == {}
