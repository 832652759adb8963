"""One save in a few words, for the list of saved games."""

from pathlib import Path

from msgspec import Struct

from engine.game import Refusal
from engine.session.table import Table
from engine.words import counted, harmless
from saves.format import Damaged
from saves.results import Judge, played_by_people


class Summary(Struct, frozen=True):
    status: str
    detail: str
    """Where the game stands, or what is wrong with the file."""
    score: int | None = None
    players: str = ""
    seed: int | None = None


def summary_of(table: Table, judge: Judge) -> Summary:
    """Of the position in play, as everybody may see it."""
    view, outcome = table.view(None), table.outcome
    owner = seats[0] if len(seats := played_by_people(table)) == 1 else None
    if not outcome:
        status = "dead end" if judge.is_hopeless(view) else "playing"
    else:
        status = "over" if owner is None else "won" if owner in outcome.winners else "lost"
    # A seed foretells every draw, so people who still have secrets from each other do not see it.
    has_secrets = len(table.humans) > 1 and not (outcome or table.kept)
    return Summary(
        status,
        f"{table.game.title} · {judge.caption(view)} · move {table.history.cursor.moves}",
        judge.score(view, owner),
        _players(table),
        None if has_secrets else table.setup.seed,
    )


def summary_of_bad_file(path: Path, refusal: Refusal) -> Summary:
    reason = harmless(str(refusal).removeprefix(f"{path}: "))
    return Summary("damaged" if isinstance(refusal, Damaged) else "bad file", reason)


def _players(table: Table) -> str:
    """Such as `solo`, or `4 (3 bots)`."""
    seats, bots = len(table.players), len(table.players) - len(table.humans)
    if seats == 1:
        return "a bot" if bots else "solo"
    return f"{seats} ({counted(bots, 'bot')})" if bots else f"{seats} people"
