import json
import random

import pytest

from engine.game import Refusal
from engine.registry import GAMES
from saves.format import decode, encode
from tests.saves.tables import branched_table

SAVE = encode(branched_table())
LINES = SAVE.splitlines(keepends=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_save_gives_back_the_whole_tree(game):
    table = branched_table(game)
    loaded, torn = decode(encode(table))
    assert (loaded.setup, loaded.log, torn) == (table.setup, table.log, False)
    assert loaded.history.state == table.history.state
    assert loaded.history.lines == 2


@pytest.mark.parametrize("ending", [b"\r\n", b"\r", b"\n\n", b"  \n"])
def test_any_line_ending_will_do(ending):
    assert encode(decode(SAVE.replace(b"\n", ending)).table) == SAVE


def test_a_last_line_cut_anywhere_is_dropped():
    whole = b"".join(LINES[:-1])
    for length in range(1, len(LINES[-1]) - 1):
        table, torn = decode(whole + LINES[-1][:length])
        assert (encode(table), torn) == (whole, True)


def test_a_last_line_that_lacks_only_its_ending_is_kept():
    table, torn = decode(SAVE[:-1])
    assert (encode(table), torn) == (SAVE, False)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \n", "empty"),
        (bytes(range(256)), "not a Weald save"),
        (b'{"weald":1,"x":' + b"[" * 1_000_000, "header is damaged. It is nested too deeply"),
        (b'{"weald":3,"anything":0}\n', "format 3.*newer Weald"),
        (SAVE.replace(b'"revision":1', b'"revision":99'), "revision 99.*newer Weald"),
        (SAVE.replace(b'"maiden"', b'"chess"'), "no game called 'chess'"),
        (SAVE.replace(b'"human"', b'"cat"'), "not 'cat'"),
        (SAVE.replace(b'"seed":7', b'"seed":-7'), "A seed is"),
        (SAVE.replace(b'"options":{}', b'"options":{"x":1}'), "header is damaged"),
        (b"".join([*LINES[:2], b"{\n", *LINES[2:]]), "Line 3 is damaged"),
        (b"".join(LINES[:2] + LINES[3:]), "Line 3 does not replay"),
        (b"".join(LINES[:3] + LINES[2:]), "Line 4 does not replay"),
        (SAVE.replace(b'"dusk"', b'"sleep"'), f"Line {len(LINES)} does not replay"),
        (SAVE + b'{"line":"cursor","node":-1}\n', "position -1"),
        (SAVE.replace(b'"seed":7', b'"seed":7,"seed":8'), "header.*'seed' is given twice"),
        (SAVE + b'{"line":"cursor","node":1,"node":2}', "'node' is given twice"),
        (SAVE + b'{"LINE":"cursor","node":1,"node":2}', "'node' is given twice"),
        (SAVE + b'{"line":"cursor","node":1,"Node":2}', "'node' is given twice"),
        (SAVE.replace(b'"blocked":', b'"blocked":"comb","blocked":'), "Line 3.*given twice"),
        (SAVE + b'{"line":"curs\n', "is damaged"),
        (SAVE + b'{"line":"whole but wrong"}', "is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_with_its_cause(data, reason):
    with pytest.raises(Refusal, match=reason):
        decode(data)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_value_anywhere_is_refused_or_replays(game):
    chance, refused = random.Random(1), 0
    save = encode(branched_table(game))
    for _ in range(300):
        lines = [json.loads(line) for line in save.splitlines()]
        holder, key = chance.choice(list(slots(lines)))
        holder[key] = chance.choice([None, -1, 0, 99, 2**70, "", "S", [], [0], [1, 1], {}, True])
        try:
            decode("".join(json.dumps(line) + "\n" for line in lines).encode())
        except Refusal:
            refused += 1
    assert refused > 200
