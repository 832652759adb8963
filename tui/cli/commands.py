"""The `weald` command. See docs/command-line.md.

What only one command needs is imported there, so that a game starts sooner.
"""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import click

from engine.bots import HUMAN, RANDOM
from engine.game import Refusal
from engine.session.table import Table
from saves.disk import concerning, home
from saves.export.formats import FORMATS, TEXT
from saves.file import SaveFile, load, write_new
from saves.format import Damaged
from saves.lock import InUse
from saves.recorded import is_rootlog, is_save, load_record
from tui.cli.output import complain, say, say_json, warn_torn
from tui.cli.running import (
    DONE,
    REFUSED,
    WRONG_USAGE,
    has_terminal,
    own_profile,
    run_app,
    status_of,
)
from tui.cli.setup import game_argument, read_setup, record_options, setup_options, turn_option
from tui.cli.simulate import MOST_GAMES, report_lines, simulate
from tui.cli.typed import WholeNumber
from tui.cli.verify import verify_save
from tui.profile import Profile
from tui.registry import IN_THE_MENU, PRESENTERS
from tui.startup import INTERRUPTED

_GAMES = "GAME: " + ", ".join(f"{name} ({title})" for name, (title, _) in IN_THE_MENU.items()) + "."
_PATH = click.Path(path_type=Path, readable=False)

file_argument = click.argument("file", type=_PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="weald", message="weald %(version)s")
@click.pass_context
def weald(context: click.Context) -> None:
    """Woodland tabletop games in the terminal. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        _run(own_profile())


@weald.command(epilog=_GAMES)
@game_argument
@setup_options
@record_options
def play(game: str, **given: Any) -> None:
    """Start a game."""
    setup = read_setup(game, given)
    Table(setup)  # a bad deal is named even where there is no terminal
    profile = own_profile()
    profile.start(Table(setup))
    _run(profile)


@weald.command("open")
@file_argument
@turn_option
def open_(file: Path, turn: int | None) -> None:
    """Go on with a saved game, or study a Rootlog."""
    if _is_record(file, turn):
        record = load_record(file)  # a bad file or turn is refused before the app starts
        if turn:
            with concerning(file):
                record.start_of(turn)
        _run(own_profile(), file, turn)
    if not has_terminal():
        load(file)  # a bad file is the more useful complaint
    profile = own_profile()
    with suppress(Damaged, InUse):  # the app tries again, and offers a rescue or a copy
        profile.resume(file)
    _run(profile, file)


@weald.command(epilog=_GAMES)
@game_argument
@file_argument
@setup_options
@record_options
def new(game: str, file: Path, **given: Any) -> None:
    """Create a save without opening the app."""
    table = Table(read_setup(game, given))
    table.advance()
    write_new(file, table)
    if notes := PRESENTERS[game].opening_notes(table.setup):
        say(*notes)


@weald.command()
@file_argument
@click.option("--as", "seat", metavar="SEAT", help="Whose view. Default: the human to act.")
@turn_option
@json_option
def show(file: Path, seat: str | None, turn: int | None, as_json: bool) -> None:
    """Print the position in a save, or in a Rootlog."""
    if _is_record(file, turn):
        from tui.cli.recorded import say_record

        say_record(file, turn, seat, in_json=as_json)
    else:
        from tui.cli.looking import say_save

        say_save(file, seat, as_json=as_json)


@weald.command()
@file_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def move(file: Path, moves: Sequence[str], as_json: bool) -> None:
    """Make moves in a save, printing the position after each.

    A MOVE is one that show lists, like 'fly 3', or undo or redo. A refused MOVE changes nothing
    and ends the command; those before it stay saved.

    With no MOVE, reads one a line from standard input and answers each at once, in words that
    suit a screen reader. There you can also type look, moves, hint, log, rules, help and quit.
    """
    from tui.cli.move import play_input, play_moves

    _refuse_a_record(file)
    with closing(SaveFile.open(file)) as save:
        if save.torn:
            warn_torn(file)
        if moves:
            play_moves(save, moves, as_json=as_json)
        else:
            play_input(save, as_json=as_json)
    if save.failure:
        raise Refusal(f"{file}: {save.failure}.")


@weald.command()
@click.argument("files", nargs=-1, required=True, type=_PATH, metavar="FILE...")
@click.option("--rescue", "rescues", is_flag=True, help="Copy what replays of a damaged file.")
def verify(files: Sequence[Path], rescues: bool) -> None:
    """Replay every line of every file."""
    verdicts = [verify_save(file, rescues=rescues) for file in files]
    if not all(verdicts):
        raise click.exceptions.Exit(REFUSED)


@weald.command()
@file_argument
@click.option(
    "--format",
    "format_",
    type=click.Choice(FORMATS, case_sensitive=False),
    default=TEXT,
    help="Default: text. Rootlog is for Root.",
)
@click.option("--as", "seat", metavar="SEAT", help="Tell only what this seat saw.")
def export(file: Path, format_: str, seat: str | None) -> None:
    """Print a save as a record to read, or in a game's own notation."""
    from tui.cli.looking import say_export

    _refuse_a_record(file)
    say_export(file, format_, seat)


@weald.command()
@file_argument
@click.option("--as", "seat", metavar="SEAT", help="Use only what this seat saw.")
@json_option
def analyse(file: Path, seat: str | None, as_json: bool) -> None:
    """Review a save turn by turn: the chances, the mistakes and the luck."""
    from tui.cli.looking import say_analysis

    _refuse_a_record(file)
    say_analysis(file, seat, as_json=as_json)


@weald.command("simulate", epilog=_GAMES)
@game_argument
@setup_options
@click.option(
    "--games", type=WholeNumber(1, MOST_GAMES), required=True, metavar="N", help="How many."
)
@click.option("--jobs", type=WholeNumber(1, 256), default=1, metavar="N", help="Processes.")
@click.option("--save-dir", type=_PATH, metavar="DIR", help="Save each game here.")
@json_option
def simulate_(
    game: str, games: int, jobs: int, save_dir: Path | None, as_json: bool, **given: Any
) -> None:
    """Play many games between bots, on consecutive seeds."""
    setup = read_setup(game, given)
    if not given["seat"]:
        setup = replace(setup, players=dict.fromkeys(setup.players, RANDOM))
    if HUMAN in setup.players.values():
        raise click.UsageError("--seat: Only bots play in a simulation.")
    report = simulate(setup, games, jobs, save_dir)
    if as_json:
        say_json(report)
    else:
        say(*report_lines(setup, report))


@weald.command()
@click.option("--host", default="127.0.0.1", metavar="H", help="The address. Default: 127.0.0.1.")
@click.option(
    "--port", type=WholeNumber(0, 65535), default=2222, metavar="P", help="Default: 2222."
)
@click.option("--authorized-keys", "keys", type=_PATH, metavar="FILE", help="Admit these keys.")
@click.option("--open", "is_open", is_flag=True, help="Admit any key.")
def serve(host: str, port: int, keys: Path | None, is_open: bool) -> None:
    """Let friends play over SSH."""
    if is_open == (keys is not None):
        raise click.UsageError(
            "Say who may play, with one of: --authorized-keys FILE, to admit the public keys "
            "listed there; or --open, to admit anyone who can reach the port."
        )
    from tui.ssh import server  # slow to import

    server.serve(home() / "server", host, port, keys, say)


def _is_record(file: Path, turn: int | None) -> bool:
    if turn and is_save(file):
        raise click.UsageError("--turn is for a Rootlog, and that is a save.")
    return bool(turn) or is_rootlog(file)


def _refuse_a_record(file: Path) -> None:
    if is_rootlog(file):
        advice = "Study it with 'weald open', or make a save of it with 'weald new root --rootlog'."
        raise Refusal(f"{file}: This is a Rootlog, not a save. {advice}")


def _run(profile: Profile, file: Path | None = None, turn: int | None = None) -> NoReturn:
    raise click.exceptions.Exit(run_app(profile, file, turn))


def _dispatch(arguments: Sequence[str] | None) -> int:
    try:
        return weald.main(arguments, "weald", standalone_mode=False) or DONE
    except click.UsageError as error:
        complain(" ".join(error.format_message().split()))
        return WRONG_USAGE
    except click.Abort:
        return INTERRUPTED


def main(arguments: Sequence[str] | None = None) -> int:
    return status_of(lambda: _dispatch(arguments))
