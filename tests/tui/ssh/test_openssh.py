"""`weald serve` and the real OpenSSH client, each in a process of its own."""

import re
import shutil
import subprocess

import pytest

from saves.file import load
from tests.terminal import PROJECT, WEALD, Terminal
from tests.tui.ssh.hosting import (
    LOOPBACK,
    keys_to_table,
    lay_table,
    new_key,
    person,
    public_line,
    weald_serve,
)
from tui.ssh.access import host_key

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")

CODE = "abcdefgh"
POSITION = """
phase = "daylight"
next_dice = [[3, 1]]

[marquise]
hand = ["anvil", "cobbler"]
warriors = { 1 = 1, 12 = 6 }
keep = 1

[eyrie]
hand = ["ambush_bird", "investments", "sappers"]
warriors = { 3 = 1, 12 = 5 }
roost = [3]
"""
HANDS = {"marquise": {"Anvil", "Cobbler"}, "eyrie": {"Investments", "Sappers"}}


def ssh(home, port, name, *options):
    settings = {
        "IdentitiesOnly": "yes",
        "IdentityAgent": "none",
        "BatchMode": "yes",
        "StrictHostKeyChecking": "yes",
        "HostKeyAlias": "weald",
        "UserKnownHostsFile": home / "known_hosts",
        "GlobalKnownHostsFile": "/dev/null",
    }
    fixed = [f"-o{setting}={value}" for setting, value in settings.items()]
    target = ["-i", str(home / name), "-p", str(port), f"{name}@{LOOPBACK}"]
    return ["ssh", "-F", "/dev/null", *fixed, *target, *options]


class Player(Terminal):
    def __init__(self, home, port, name):
        super().__init__(ssh(home, port, name), home, columns=120, rows=40)

    def type(self, *keys):
        for key in keys:
            self.press(key, wait=0)

    def move(self, text):
        self.type(":", text, "enter")

    def cards_sent(self):
        plain = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", self.received.decode(errors="replace"))
        return {card for hand in HANDS.values() for card in hand if card.lower() in plain.lower()}


@pytest.fixture
def people(tmp_path):
    """Two admitted keys, and a client that knows the server's."""
    keys = {seat: new_key() for seat in HANDS}
    for seat, key in keys.items():
        (tmp_path / seat).touch(0o600)
        key.write_private_key(tmp_path / seat)
    (tmp_path / "keys").write_text("\n".join(map(public_line, keys.values())))
    known = public_line(host_key(tmp_path / "server" / "host_key"))
    (tmp_path / "known_hosts").write_text(f"weald {known}\n")
    return {seat: person(key, seat) for seat, key in keys.items()}


def test_a_battle_with_an_ambush_outlives_a_drop_and_a_kill(tmp_path, people):
    home, options = tmp_path, ("--authorized-keys", str(tmp_path / "keys"))
    (home / "position.toml").write_text(POSITION)
    humans = dict.fromkeys(people, "human")
    save = lay_table(home / "server", CODE, home / "position.toml", humans, people)

    with (
        weald_serve(home, *options) as server,
        Player(home, server.port, "marquise") as cat,
        Player(home, server.port, "eyrie") as bird,
    ):
        for player in cat, bird:
            player.until("quit")
            player.type(*keys_to_table(player.text, CODE))
            player.until("you are the")
        bird.until("Waiting for the Marquise")
        rung = bird.received.count(b"\a")
        cat.move("battle 12 eyrie")
        cat.until("Waiting for the Eyrie")
        bird.until("mbush?")
        bird.until(lambda: bird.received.count(b"\a") > rung)

        bird.process.kill()
        cat.until("who is away")
        with Player(home, server.port, "eyrie") as bird_back:
            bird_back.until("mbush?")
            bird_back.move("ambush ambush_bird")
            bird_back.until("Waiting for the Marquise")
            server.process.kill()
            assert cat.wait_for_exit() == bird_back.wait_for_exit() == 255

    with (
        weald_serve(home, *options) as server,
        Player(home, server.port, "marquise") as cat_again,
        Player(home, server.port, "eyrie") as bird_again,
    ):
        bird_again.until("Waiting for the Marquise")
        cat_again.until("you are the Marquise")
        cat_again.move("skip")  # she cannot foil it
        cat_again.until("Field Hospitals")
        cat_again.move("skip")
        for player in cat_again, bird_again:
            player.until("[3]")
        server.process.terminate()
        for player in cat_again, bird_again:
            assert player.wait_for_exit() == 0
            assert b"The server is stopping" in player.received
        assert server.process.wait(20) == 0

    # The ambush deals two hits, and then the dice three and one.
    players = load(save)[0].history.state.players
    assert players["marquise"].warriors[12] == 6 - 2 - 1
    assert players["eyrie"].warriors[12] == 5 - 3
    for seat, clients in ("marquise", [cat, cat_again]), ("eyrie", [bird, bird_back, bird_again]):
        for client in clients:
            assert client.cards_sent() == HANDS[seat]
            assert str(home).encode() not in client.received
    assert not re.search("Warning|Traceback", (home / "log").read_text())


def test_the_greeting_and_refusals_in_the_clients_own_words(tmp_path, people):
    def run(command, **options):
        return subprocess.run(
            command, input="", capture_output=True, text=True, timeout=20, **options
        )

    (tmp_path / "stranger").touch(0o600)
    new_key().write_private_key(tmp_path / "stranger")
    with weald_serve(tmp_path, "--authorized-keys", str(tmp_path / "keys")) as server:
        assert f"ssh -p {server.port} NAME@{LOOPBACK}\n" in server.greeting
        assert host_key(tmp_path / "server" / "host_key").get_fingerprint() in server.greeting
        assert "runs no commands" in run(ssh(tmp_path, server.port, "eyrie", "true")).stdout
        assert "needs a terminal" in run(ssh(tmp_path, server.port, "eyrie")).stdout
        assert "denied (publickey)" in run(ssh(tmp_path, server.port, "stranger")).stderr
        second = (*WEALD, "serve", "--open", "--port", "0")
        complaint = run(second, cwd=PROJECT, env={"WEALD_HOME": str(tmp_path)}).stderr
        assert "Another server is using this folder" in complaint
