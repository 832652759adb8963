"""Games that are exported and read back, compared at the start of every turn."""

import re
from unittest.mock import patch

from engine.root.model.view import view_of
from engine.root.public import as_json
from engine.root.rules.turn import Birdsong
from engine.session.table import Table
from saves.rootlog.new_game import new_game
from saves.rootlog.record import Record
from tests.bench.fuzz import play_on
from tests.engine.root.invariants import check

_UNRECORDED = ("seats", "pool", "homelands")
"""How the factions were chosen and set up."""
_OF_A_TURN = ("actions_left", "plot_cost", "acted", "scored", "duty", "unused")
_NEVER_WRITTEN_BY_PEOPLE = (
    *("hand", "discard", "available", "deck_size", "lost_souls", "decree_cards", "retinue"),
    *("quests", "completed"),
)


def turn_starts(table):
    """The engine runs on into Birdsong unasked, so each state is caught on its way there."""
    starts, run = [], Birdsong.run

    def catch(frame, state, me):
        starts.append(start := state.copy())
        start.current, start.phase, start.stack, start.options = me.seat, "birdsong", [], ()
        run(frame, state, me)

    with patch.object(Birdsong, "run", catch):
        state = table.game.start(table.setup.options)
        for node in list(table.history.nodes[0].continuation())[1:]:
            table.game.apply(state, node.event)
    return starts


def public(state, but_for=()):
    """Root's JSON, flat, with each list sorted."""
    view = as_json(view_of(state, None))
    facts = {("", key): it for key, it in view.items() if key not in ("clearings", "factions")}
    for name, keys in (*view["clearings"].items(), *view["factions"].items()):
        facts |= {(name, key): it for key, it in keys.items()}
    left_out = (*_UNRECORDED, *_OF_A_TURN, *but_for)
    return {key: _sorted(it) for key, it in facts.items() if key[1] not in left_out}


def _sorted(fact):
    if isinstance(fact, dict):
        return {key: _sorted(it) for key, it in fact.items()}
    return sorted(fact) if isinstance(fact, tuple | list) else fact


def differences(table, text, but_for=()):
    """Each as the turn, the key, what was played and what was read. A slip is one too."""
    record, starts = Record(text), turn_starts(table)
    found = [(it.line, ("", "slip"), "", it.trouble) for it in record.slips]
    assert len(record.turns) <= len(starts) <= len(record.turns) + 1
    for turn, start in enumerate(starts[: record.starts], 1):
        played, read = public(start, but_for), public(record.shown(record.start_of(turn)), but_for)
        found += [(turn, key, it, read[key]) for key, it in played.items() if it != read[key]]
    return found


def differences_when_terse(table, text):
    """As `differences`, for the same game as a person would have written it down."""
    return differences(table, _terse(text), _NEVER_WRITTEN_BY_PEOPLE)


def _terse(text):
    """No starting hands or open quests, and of the cards in hand only the suits that are spent."""
    set_up, lines = set(), []
    for line in text.split("\n"):
        who, actions = line[:1], line[2:].split("/")
        if line[1:2] == ":" and line[2] != " ":
            if who not in set_up:
                actions = [
                    it for it in actions if not re.fullmatch(rf".*#\w*@?(->{who}|{who}->)", it)
                ]
                set_up.add(who)
            actions = [it for it in actions if not it.endswith("->Q")]
            actions = [
                re.sub(r"^(\d*)[BFMR]#[a-z@]*(->[A-Z]?\$?)$", r"\1#\2", it) for it in actions
            ]
            line = f"{who}:" + re.sub(
                r"([BFMR]#)(?!dom)[a-z@]+([A-Z]->|\^)", r"\1\2", "/".join(actions)
            )
        lines.append(line)
    return "\n".join(lines)


def play_on_from(record, turn, random, moves):
    """Random moves from there, each followed by the count of every component."""
    table = Table(new_game(record, turn, {}, {}, random.randrange(1000)))
    table.paced = True
    table.advance()
    for _ in range(moves):
        check(table.history.state)
        if seat := table.to_act:
            table.play(seat, random.choice(table.legal(seat)))
    play_on(table, random, moves=0)
    return table
