"""Two Vagabonds on the screen, the further characters, and the secret of a ruin."""

import asyncio
import re

import pytest

from engine.effects import News
from engine.root.factions.vagabond import moves
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.model.actions import Take
from engine.root.position import read_position
from tests.tui.root.keyboard import (
    SIX,
    crowd,
    in_crowd,
    in_position,
    lift_curtain,
    play,
    position_file,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import SIX_HUMANS, onward_from, table_in, walk_every_path
from tests.tui.ssh.hosting import hosted, keys_to_table, lay_table, new_key, person
from tui.root import styles
from tui.root.board import RootBoard
from tui.root.faction_panel import FactionPanel
from tui.root.picker import RootPicker
from tui.root.report import as_text
from tui.scene import scene_now
from tui.widgets.log import told

CODE = "abcd2345"
LEFT_BEHIND = re.compile(r"[Ss]aw (its )?hammer|boot and hammer|ruin in 12: ")
"""Every way in which a screen tells of the hammer that stays in 12 once the boot is taken."""

SCENES = {
    "instigate": (("thief", "vagrant"), (), moves.Instigate),
    "protector": (("arbiter", "vagrant"), ("instigate marquise eyrie",), moves.Protector),
    "scorch": (("thief", "scoundrel"), (), moves.Scorch),
    "improvise": (("thief", "adventurer"), (), moves.Improvise),
    "stand-in": (("thief", "adventurer"), ("improvise errand_fox",), moves.Damage),
    "glide": (("thief", "harrier"), (), moves.Glide),
    "con": (("thief", "cheat"), (), moves.Con),
    "duel": (("thief", "gladiator"), (), moves.Duel),
    "coerce": (("thief", "jailor"), (), moves.Coerce),
    "swift-strike": (
        ("ronin", "vagrant"),
        ("instigate marquise vagabond", "skip"),
        moves.SwiftStrike,
    ),
    "find": (("thief", "tinker"), ("explore",), Take),
}


@pytest.mark.parametrize(("characters", "before", "kind"), SCENES.values(), ids=list(SCENES))
def test_each_ability_is_reached_by_keys_and_previewed(characters, before, kind):
    table = table_in(crowd("vagabond2", "daylight", *characters), *before)
    assert all(walk_every_path(table)[kind])


@pytest.mark.parametrize("character", [it for it in CHARACTERS if it != "thief"])
def test_every_move_that_follows_is_reached_by_keys(character):
    for table in onward_from(table_in(crowd("vagabond2", second=character)), 150):
        if table.history.state.current.startswith("vagabond"):
            walk_every_path(table)


async def test_the_vagrant_picks_two_sides_and_the_defender_may_call_the_arbiter():
    async with in_crowd("vagabond2", first="arbiter", second="vagrant") as player:
        assert "Instigate: who attacks?" in await player.press("9", "enter")
        assert "Instigate an attack by the Marquise: on whom?" in await player.press("1", "enter")
        assert "2.1 by the Marquise, 0.6 by the Eyrie" in player.words
        await player.press("enter")
        await lift_curtain(player)
        assert "1 Call the Arbiter 2 Fight alone" in side_panel(player)
        assert "Vagabond scores 1. Your cap on hits rises from 1 to 3." in prompt(player)
        assert "V11" in await player.press("enter")


async def test_one_vagabond_is_told_the_swords_of_the_other_who_protects_him():
    async with in_crowd("vagabond2", first="arbiter", second="vagrant") as player:
        await play(player, "instigate eyrie vagabond2")
        assert "Vagabond scores 1. Your cap on hits rises from 0 to 2." in prompt(player)


async def test_a_scorched_clearing_is_foretold_marked_and_spelt_out():
    async with in_crowd("vagabond2", second="scoundrel") as player:
        await player.press("9")
        assert "Rivals lose " in player.words
        assert (
            "become hostile with 3 factions, cause Outrage, give up a card and score 4."
            in player.words
        )
        assert "Your torch is gone for good" in await player.press("enter")
        await player.press("enter")
        await lift_curtain(player)
        top, middle, _ = drawn(player, 12)
        assert "░#2" in top
        assert re.search("░ V W ░", middle)
        await player.press("e", "1", "2")
        assert "Scorched: no way in A ruin with 2 items" in side_panel(player)
        assert "░ scorched" in player.screen
        twelve = list(as_text(player.table.view(None)))[11]
        assert "no way in, a ruin with 2 items" in twelve


async def test_swift_strike_says_how_many_hits_it_makes():
    text = crowd("vagabond2", second="ronin")
    text = text.replace('"ronin"', '"ronin"\nitems = ["sword", "sword"]')
    async with in_position(text, SIX_HUMANS) as player:
        await play(player, "battle 12 eyrie")
        assert "Swift Strike" in side_panel(player)
        assert "Exhaust a sword to deal 3 hits in place of 2." in player.words


async def test_aid_to_the_other_vagabond_promises_no_points():
    text = crowd("vagabond", second="tinker").replace("foxfolk_steel", "travel_gear_fox")
    async with in_position(text, SIX_HUMANS) as player:
        await player.press("4", "enter")
        await player.click("4 Second Vagabond")
        assert "you score nothing" in prompt(player)


def test_an_item_that_he_may_not_take_is_still_named():
    text = crowd("vagabond2").replace('10 = ["bag", "boot"]', '10 = ["bag"]')
    text = text.replace('"tinker"', '"tinker"\nitems = ["torch", "boot"]\nfound = ["boot"]')
    picker = RootPicker(scene_now(table_in(text, "explore"), "vagabond2"))
    assert picker.question() == "The ruin holds boot and hammer. Take which?"
    assert picker.detail() == "The boot must stay: you hold one from a ruin already."


def test_a_chain_of_coalitions_is_shown_whole_on_each_board():
    text = crowd("lizards")
    for character, card, partner in (("thief", "fox", "vagabond2"), ("tinker", "bird", "alliance")):
        joins = f'dominance = "dominance_{card}"\ncoalition = "{partner}"'
        text = text.replace(f'"{character}"', f'"{character}"\n{joins}')
    known = read_position(text)

    def board(seat, width):
        return [row.plain for row in FactionPanel(known, seat)._rows(width)]

    assert "Coalition with W V" in board("alliance", 30)
    assert "Coalition with the Second Vagabond and Alliance" in board("vagabond", 50)


def test_the_log_gives_each_vagabond_his_own_colour():
    said = told(News("Second Vagabond: aided the Vagabond"), RootBoard.log_colours)
    assert [(said.plain[it.start : it.end], it.style) for it in said.spans] == [
        ("Second Vagabond", styles.colour("vagabond2")),
        ("Vagabond", styles.colour("vagabond")),
    ]


async def everything(player):
    """The board, clearing 12 in full, every page, and the log."""
    keys = ("e", "1", "2", "enter", "tab", "end", "tab", "tab", "enter", "g", "escape")
    return " ".join(" ".join([player.screen, *[await player.press(it) for it in keys]]).split())


async def test_in_hot_seat_only_he_who_looked_knows_what_is_left_under_a_ruin():
    async with in_crowd("vagabond2", size=(120, 40)) as player:
        await play(player, "explore", "take boot")
        shown = await everything(player)
        assert all(it in shown for it in ("Saw hammer in 12", "W saw its hammer"))
        assert "Seen under the ruin in 12: hammer." in as_text(player.table.view("vagabond2"))
        await play(player, "done")
        assert "Pass the keyboard" in player.screen
        assert not LEFT_BEHIND.search(player.screen)
        await lift_curtain(player)
        while player.table.to_act != "vagabond":
            player.table.play(player.table.to_act, player.table.legal(player.table.to_act)[-1])
        player.app.screen.call_later(player.app.screen.arrive)
        await player.look()
        await lift_curtain(player)
        shown = await everything(player)
        assert "Second Vagabond: looked under the ruin in 12," in shown
        assert not LEFT_BEHIND.search(shown)
        assert not LEFT_BEHIND.search(" ".join(as_text(player.table.view("vagabond"))))


async def test_over_ssh_neither_his_rival_nor_a_watcher_is_sent_what_is_left(tmp_path):
    keys = {name: new_key() for name in ("ann", "bob", "eve")}
    people = {"vagabond2": person(keys["ann"]), "vagabond": person(keys["bob"], "bob")}
    players = dict.fromkeys(SIX, "random") | dict.fromkeys(people, "human")
    lay_table(tmp_path / "server", CODE, position_file(crowd("vagabond2")), players, people)
    async with hosted(tmp_path / "server") as host:
        clients = [await host.join(key, name=name, size=(120, 40)) for name, key in keys.items()]
        for client in clients:
            client.press(*keys_to_table(client.text, CODE))
            await client.see("12 fox")
        ann, *others = clients
        ann.press("3", "enter")
        await ann.see("The ruin holds boot and hammer.")
        await asyncio.gather(*(it.see("looked under the") for it in others))
        assert not [it for it in others if LEFT_BEHIND.search(it.text)]
        ann.press("enter")
        await ann.see("Saw hammer in 12")
        for client in others:
            await client.see("found a boot")
            tour = [
                (("e", "1", "2"), "Clearing 12"),
                (("enter", "tab"), "Second Vagabond 13"),
                (("tab",), "Item supply"),
                (("tab",), "looked under the ruin in 12,"),
            ]
            for pressed, words in tour:
                client.press(*pressed)
                await client.see(words)
                assert not LEFT_BEHIND.search(client.text)
