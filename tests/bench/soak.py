"""Random Root games by the thousand, over all faction mixes, maps, decks and setups."""

from collections import Counter
from time import process_time
from traceback import print_exc

from engine.words import listing
from tests.bench.figure import Figure
from tests.engine.root.invariants import Coverage, any_table, check, play

GAMES = 50_000
WATCHED = 25
"""One game in this many is checked after every event, and the others after the last."""


def soak():
    coverage, endings, longest, checked = Coverage(), Counter(), (0, 0, 0), 0
    start = process_time()
    for seed in range(GAMES):
        table, watched = any_table(seed), seed % WATCHED == 0
        try:
            state, events = play(table, seed, coverage, check if watched else None)
            check(state)
        except Exception:
            print(f"Seed {seed}, {table}:", flush=True)
            print_exc()
            endings["crash"] += 1
            continue
        endings[_ending(state)] += 1
        if not state.outcome:
            print(f"Seed {seed} did not end: {table}", flush=True)
        longest = max(longest, (events, state.round, seed))
        checked += events + 1 if watched else 1
    spent = f"{checked:,} states checked, {process_time() - start:.0f} CPU-seconds"
    yield Figure(f"Crashes in {GAMES:,} Root games", endings.pop("crash", 0), 0, "", spent)
    note = "longest: {:,} events, {} rounds, seed {}".format(*longest)
    yield Figure(f"Stalls in {GAMES:,} Root games", endings.pop("stall", 0), 0, "", note)
    print("Won", listing(f"{how} {count:,}" for how, count in endings.most_common()))
    for what, missed in coverage.missed().items():
        print(f"Never reached, {what}: {listing(sorted(missed))}")


def _ending(state):
    """With no card to draw and no seat left that scores, Root has no rule to end the game."""
    if (outcome := state.outcome) is None:
        can_score = any(it.has_score for it in state.players.values())
        return "stall" if state.deck or state.discards or can_score else "by nobody"
    how = "by dominance" if "dominance" in outcome.reason else "on points"
    return f"{how} in coalition" if len(outcome.winners) > 1 else how
