"""The SETUP options, shared by `play`, `new` and `simulate`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from engine.bots import players_of
from engine.chance import MAX_SEED
from engine.game import Refusal
from engine.log import Setup
from engine.registry import BUILDERS, GAMES
from engine.session.options import Option
from engine.words import listing, quoted
from tui.cli.typed import WholeNumber, legible
from tui.registry import PRESENTERS

Command = TypeVar("Command", bound=Callable[..., None])

game_argument = click.argument(
    "game", type=click.Choice(list(PRESENTERS), case_sensitive=False), metavar="GAME"
)


turn_option = click.option(
    "--turn",
    type=WholeNumber(1),
    metavar="N",
    help="Of a Rootlog: the start of its Nth turn after the setup.",
)
_NOT_WITH_A_RECORD = (
    *("position", "draft", "pool", "setup"),
    *("landmarks", "landmark-pool", "any-suit", "map-landmark"),
)


def _users() -> dict[str, dict[str, Option]]:
    """For each flag, the games that take it."""
    users: dict[str, dict[str, Option]] = {}
    for name, builder in BUILDERS.items():
        for option in builder.offered:
            users.setdefault(option.flag, {})[name] = option
    return users


def setup_options(command: Command) -> Command:
    for flag, users in reversed(_users().items()):
        option = next(iter(users.values()))
        shapes: dict[str, dict[str, Any]] = {
            "choice": {"type": click.Choice(option.choices, case_sensitive=False)},
            "switch": {"flag_value": "on", "default": None},
            "text": {"metavar": "TEXT"},
            "file": {"metavar": "FILE"},
        }
        text = " ".join(f"{name}: {each.help}" for name, each in users.items())
        command = click.option(f"--{flag}", help=text, **shapes[option.kind])(command)
    everyone = dict.fromkeys(who for game in GAMES.values() for who in players_of(game))
    command = click.option(
        "--seat",
        multiple=True,
        metavar="SEAT=WHO",
        help=f"Who plays a seat: {listing(everyone, 'or')}. The solo games' seat is 'player'.",
    )(command)
    return click.option(
        "--seed",
        type=WholeNumber(0, MAX_SEED),
        metavar="N",
        help="The same seed gives the same deal.",
    )(command)


def record_options(command: Command) -> Command:
    about = "root: Play on from a recorded game."
    return click.option(
        "--rootlog", type=click.Path(path_type=Path, readable=False), metavar="FILE", help=about
    )(turn_option(command))


def read_setup(game: str, given: Mapping[str, Any]) -> Setup:
    """Raises `click.UsageError` for a wrong option, and `Refusal` for a bad deal or file."""
    presenter, choices = PRESENTERS[game], {}
    for flag, users in _users().items():
        if (value := given[flag.replace("-", "_")]) is not None:
            if game not in users:
                raise click.UsageError(f"--{flag} is an option of {listing(users)}, not {game}.")
            choices[flag] = value if users[game].kind == "file" else legible(value)
    try:
        players = presenter.builder.read_seats(map(_pair, given["seat"]))
    except Refusal as refusal:
        raise click.UsageError(f"--seat: {refusal}") from None
    if given.get("rootlog") is None:
        if given.get("turn"):
            raise click.UsageError("--turn goes with --rootlog.")
        return presenter.setup(choices, players, given["seed"])
    if game != "root":
        raise click.UsageError(f"--rootlog is an option of root, not {game}.")
    for flag in filter(choices.__contains__, _NOT_WITH_A_RECORD):
        raise click.UsageError(f"A recorded game is set up already: --rootlog takes no --{flag}.")
    from tui.cli.recorded import setup_from_record

    return setup_from_record(given["rootlog"], given["turn"], choices, players, given["seed"])


def _pair(text: str) -> tuple[str, str]:
    seat, equals, who = text.partition("=")
    if not equals:
        raise Refusal(f"{quoted(text)} is not of the form SEAT=WHO.")
    return seat, who
