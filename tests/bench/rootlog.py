"""Exported games of Root, read back by Weald, by a plain board and by the community's parser."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from saves.recorded import notes_of
from saves.rootlog.record import Record
from tests.bench.figure import Figure
from tests.saves.rootlog_games import as_played, as_read, game_at_any_table, rootlog_of
from tests.saves.round_trip import differences, play_on_from

GAMES = 100
READ_BACK = 300
IS_A_GUESS = re.compile("dealt|^Each fits")
PARSER, VERSION = "@seiyria/rootlog-parser", "1.4.0"
MARAUDERS = re.compile(r"^(Pool: \w*[HK]|[HK]: )", re.MULTILINE)
"""The parser is older than the Hundreds and the Keepers."""
RIVALS_FLIP = re.compile(r"Pt\d+\^t_\w")
"""Real logs have it, and the parser passes over it for any plot but a raid."""
SCRIPT = f"""
const {{ parseRootlog }} = require("{PARSER}");
const games = JSON.parse(require("fs").readFileSync(0, "utf8")).map(parseRootlog);
// A reveal that it cannot read is no error: it comes back with nothing but its text.
const unread = game => game.turns.flatMap(it => it.actions)
    .filter(it => Object.keys(it).length < 2).map(it => it.raw);
const report = games.map(game => [[...game.parseErrors, ...unread(game)], game.turns.length]);
require("fs").writeFileSync("report.json", JSON.stringify(report));
"""


def rootlog():
    yield from read_back()
    yield from real_games()
    yield from read_by_others()


def read_back():
    """Every third game is exported as one seat saw it. Each is played on from a few turns."""
    agreed = turns = unmended = tried = 0
    for seed in range(READ_BACK):
        table, random = game_at_any_table(seed), Random(seed)
        text = rootlog_of(table, None if seed % 3 else next(iter(table.players)))
        found, record = differences(table, text), Record(text)
        agreed, turns = agreed + (not found), turns + record.starts
        for difference in found[:1]:
            print(f"Seed {seed}: {difference}")
        for turn in random.sample(range(1, record.starts + 1), 3):
            notes = notes_of(play_on_from(record, turn, random, moves=30).setup.options.position)
            mends = [it for it in notes if not IS_A_GUESS.search(it)]
            tried, unmended = tried + 1, unmended + (not mends)
            for mend in mends:
                print(f"Seed {seed}, turn {turn}: {mend}")
    name = "Exports that read back to the same position at every turn"
    yield Figure(name, agreed, READ_BACK, "", f"{turns:,} turns", at_least=True)
    yield Figure("Turns of them played on with no mending", unmended, tried, "", "", at_least=True)


def real_games():
    """Those in the folder that WEALD_ROOTLOGS names. They are not ours to include."""
    if not (folder := os.environ.get("WEALD_ROOTLOGS")):
        return
    records, played = [Record.load(it) for it in sorted(Path(folder).glob("*.rootlog"))], 0
    for record in records:
        for turn in range(1, record.starts + 1):
            for seed in range(3):
                play_on_from(record, turn, Random(seed), moves=120)
            played += 1
    note = f"{len(records)} games, {sum(len(it.slips) for it in records)} warnings"
    turns = sum(it.starts for it in records)
    yield Figure(
        "Turns of real games that can be played on", played, turns, "", note, at_least=True
    )


def read_by_others():
    logs, agreed = [], 0
    for seed in range(GAMES):
        table = game_at_any_table(seed)
        logs.append(rootlog_of(table))
        agreed += as_read(logs[-1]) == as_played(table.history.state)
    actions = sum(line.count("/") + 1 for log in logs for line in _turns(log))
    note = f"{actions:,} actions"
    yield Figure("Rootlogs that give the engine's position", agreed, GAMES, "", note, at_least=True)
    if not (shutil.which("npm") and shutil.which("node")):
        print(f"Skipped {PARSER}: it needs npm and node.", file=sys.stderr)
        return
    logs = [it for it in logs if not MARAUDERS.search(it)]
    try:
        reports = parsed(logs)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not run {PARSER}:\n{error.stderr}")
    read = sum(
        all(map(RIVALS_FLIP.fullmatch, unread)) and turns == len(_turns(log))
        for (unread, turns), log in zip(reports, logs, strict=True)
    )
    note = f"{PARSER} {VERSION}"
    yield Figure("Rootlogs that the parser reads", read, len(logs), "", note, at_least=True)


def parsed(logs):
    """For each log, what the parser rejected or passed over, and how many turns it found."""
    with TemporaryDirectory() as folder:
        install = ["npm", "install", "--ignore-scripts", "--prefix", ".", f"{PARSER}@{VERSION}"]
        for command, given in ((install, ""), (["node", "-e", SCRIPT], json.dumps(logs))):
            subprocess.run(
                command, cwd=folder, input=given, text=True, capture_output=True, check=True
            )
        return json.loads(Path(folder, "report.json").read_text())


def _turns(log):
    return [line for line in log.splitlines() if line[1:2] == ":" and line[2] != " "]
