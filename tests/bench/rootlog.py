"""Exported games of Root, read back by the community's parser and by a plain board."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figure import Figure
from tests.saves.rootlog_games import as_played, as_read, game_at_any_table, rootlog_of

GAMES = 100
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
