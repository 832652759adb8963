"""Logging in: a player is the key that they proved, whatever else their client sends."""

import asyncio
from hashlib import sha256

import pytest

from tests.tui.ssh.hosting import (
    LOOPBACK,
    MENU,
    Client,
    asyncssh,
    connect,
    hosted,
    new_key,
    parting_words,
    person,
    public_line,
    until,
)
from tui.ssh.keys_file import GuestList

# isort: split
from asyncssh.packet import Boolean, String


class Scripted(asyncssh.SSHClient):
    """A client that sends the requests that a test gives it, and none of its own."""

    connection = None
    is_ready = is_in = False
    answers = 0

    @classmethod
    async def reach(cls, host):
        client = cls()
        client.login = asyncio.ensure_future(
            connect(host.port, [], client_factory=lambda: client, preferred_auth="publickey")
        )
        await until(lambda: client.is_ready)
        return client

    def connection_made(self, conn):
        self.connection = conn

    async def public_key_auth_requested(self):
        self.connection._auth.process_packet = self._count_answer
        self.connection.try_next_auth = self._count_answer
        self.is_ready = True
        await asyncio.Future()

    def _count_answer(self, *_, **__):
        self.answers += 1
        return True

    def auth_completed(self):
        self.is_in = True

    async def offer(self, key, signed_by=None):
        fields = Boolean(bool(signed_by)), String(key.algorithm), String(key.public_data)
        signer = signed_by and asyncssh.load_keypairs([signed_by])[0]
        await self.connection.send_userauth_request(b"publickey", *fields, key=signer)


def door_of(host):
    (connection,) = host.connections
    return connection.get_owner()


@pytest.mark.parametrize("steps", ["ask sign", "sign ask", "ask sign ask", "forge sign"])
@pytest.mark.parametrize("waits", [True, False])
async def test_a_player_is_the_key_that_signed_whatever_is_offered_around_it(
    tmp_path, steps, waits
):
    own, other = new_key(), new_key()
    requests = {"ask": (other,), "sign": (own, own), "forge": (other, own)}
    async with hosted(tmp_path) as host:
        client = await Scripted.reach(host)
        for step in steps.split():
            before = client.answers
            await client.offer(*requests[step])
            if waits:
                await until(lambda before=before: client.is_in or client.answers > before)
        if not waits:  # each request cancels the one before it, so the signed one may be lost
            await until(lambda: client.is_in or client.answers)
            if not client.is_in:
                await client.offer(own, own)
        channel, _ = await (await client.login).create_session(asyncssh.SSHClientSession)
        assert door_of(host)._session._person == person(own)
        channel.close()
        client.connection.close()


async def test_overlapping_requests_and_late_ones_cannot_change_who_was_proved(tmp_path):
    """As asyncssh before 2.24.1 would call us."""
    own, other = new_key(), new_key()

    async def ask():
        door.validate_public_key("ann", other)

    async with hosted(tmp_path) as host:
        client = await Scripted.reach(host)
        door = door_of(host)
        door._connection.set_extra_info(username="ann")
        door.validate_public_key("ann", own)
        await asyncio.create_task(ask())
        assert door.session_requested() is False
        door.auth_completed()
        await ask()
        door.auth_completed()
        assert door.session_requested()._person == person(own)
        client.login.cancel()


async def test_a_listed_key_that_is_only_asked_about_lets_no_other_in(tmp_path):
    listed, stranger = new_key(), new_key()
    (tmp_path / "keys").write_text(public_line(listed))
    async with hosted(tmp_path, GuestList(tmp_path / "keys")) as host:
        client = await Scripted.reach(host)
        for count, request in enumerate([(listed,), (stranger, stranger), (listed, stranger)], 1):
            await client.offer(*request)
            await until(lambda count=count: client.answers == count)
        assert door_of(host).session_requested() is False
        client.login.cancel()


def test_an_id_is_the_start_of_the_hash_of_the_public_key():
    digest = sha256((key := new_key()).public_data).hexdigest()
    assert (person(key).id, person(key).name) == (digest[:32], f"ann#{digest[:4]}")


async def test_even_an_open_server_takes_only_keys(tmp_path):
    async with hosted(tmp_path) as host:
        methods = await asyncssh.get_server_auth_methods(LOOPBACK, host.port, "ann", config=None)
        assert {it.partition("-")[0] for it in methods} == {"publickey"}


async def test_a_client_may_try_many_keys_before_the_listed_one(tmp_path):
    keys = [new_key() for _ in range(20)]
    (tmp_path / "keys").write_text(public_line(keys[-1]))
    async with hosted(tmp_path, GuestList(tmp_path / "keys")) as host:
        await (await Client.on(await connect(host.port, keys), keys[-1])).see(MENU)
        assert list(host.sessions) == [person(keys[-1]).id]


async def test_a_hundred_may_be_logging_in_and_the_next_hundred_are_told_why_not(tmp_path):
    async def arrive(count):
        streams = [await asyncio.open_connection(LOOPBACK, host.port) for _ in range(count)]
        writers.extend(writer for _, writer in streams)
        return {(await reader.read(7)) for reader, _ in streams}

    writers = []
    async with hosted(tmp_path) as host:
        assert await arrive(99) == {b"SSH-2.0"}
        async with connect(host.port, new_key()):
            assert "it takes 100 connections" in await parting_words(host.port, new_key())
        await until(lambda: len(host.connections) == 99)
        host.connections.update(stand_ins := {object(): None for _ in range(100)})
        assert await arrive(1) == {b"SSH-2.0"}
        assert await arrive(1) == {b""}
        for each in stand_ins:
            del host.connections[each]
    for writer in writers:
        writer.close()


async def test_an_empty_name_does_not_pass_the_limit_on_connections(tmp_path, monkeypatch):
    async with hosted(tmp_path, connections=1) as host, connect(host.port, new_key()):
        monkeypatch.setattr("asyncssh.connection.saslprep", lambda name: "")
        assert "This server is full" in await parting_words(host.port, new_key())
