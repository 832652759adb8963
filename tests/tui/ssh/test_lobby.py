"""Opening, finding and joining tables."""

from tests.tui.ssh.company import ALL_BUT_WON, CODE, Visitor, lay_table, seated, serving


async def test_an_open_table_is_listed_and_begins_when_its_seats_are_taken():
    async with serving() as hall:
        ann, bob = Visitor(hall, "ann"), Visitor(hall, "bob")
        assert "Waiting for players: Eyrie" in ann.open_table()
        assert "Marquise (ann), Eyrie (free)." in bob.lobby()
        assert "you are the Eyrie" in bob.press("enter", "enter")
        assert ann.was_rung()
        assert "YOUR DECISION" in ann.look()


async def test_no_hand_is_shown_before_the_start_when_seats_can_still_be_changed():
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        assert "Marquise drew 3 cards" in ann.open_table()
        assert ann.shell.page.board.view.me is None


async def test_a_table_by_invitation_is_found_only_by_its_code():
    async with serving() as hall:
        ann, bob = Visitor(hall, "ann"), Visitor(hall, "bob")
        ann.open_table(is_private=True)
        (code,) = hall.rooms
        assert code in ann.screen
        assert "No tables yet" in bob.lobby()
        assert "No table has that code" in bob.join("../tables")
        bob.join(f"{code[:4]}-{code[4:]}".upper())
        assert "you are the Eyrie" in bob.press("enter")
        assert code in bob.press("p")
        assert code in bob.press("m")


async def test_of_two_who_reach_for_one_seat_the_second_is_told():
    async with serving() as hall:
        ann, bob, cat = (Visitor(hall, name) for name in ("ann", "bob", "cat"))
        ann.open_table()
        for visitor in (bob, cat):
            visitor.lobby()
            visitor.press("enter")
        bob.press("enter")
        assert "just been taken" in cat.press("enter")
        assert "watching" in cat.press("right", "enter")


async def test_a_bot_can_take_the_seat_of_a_friend_who_never_came():
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        ann.open_table()
        assert "YOUR DECISION" in ann.press("b")
    async with serving() as hall:
        assert "Eyrie (normal bot)" in Visitor(hall, "bob").lobby()


async def test_the_limit_on_ones_own_tables_holds_for_opening_and_for_joining():
    async with serving(tables_each=1) as hall:
        ann, bob = Visitor(hall, "ann"), Visitor(hall, "bob")
        ann.open_table()
        bob.open_table()
        assert "1 table at once" in ann.open_table()
        ann.lobby()
        assert "1 table at once" in ann.press("down", "enter", "enter")
        assert [len(room.people) for room in hall.rooms.values()] == [1, 1]


async def test_a_full_server_gives_up_only_a_finished_table():
    lay_table(ALL_BUT_WON)
    async with serving(tables=1) as hall:
        (ann,), eve = seated(hall, "ann"), Visitor(hall, "eve")
        assert "holds 1 table at most" in eve.open_table()
        ann.move("craft anvil")
        assert "Waiting for players" in eve.open_table()
        assert "has closed" in ann.look()
        assert not list((hall.store.folder / "tables").glob(f"{CODE}*"))


async def test_a_table_that_cannot_be_stored_is_refused_without_a_path():
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        (hall.store.folder / "tables").touch()
        assert "The server could not store a new table." in ann.open_table()
        assert hall.rooms == {}
