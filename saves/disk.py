"""Reading and writing files, with errors that a player can act on."""

import codecs
import errno
import os
import re
import stat
import threading
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.decoding import check_lines
from engine.game import Refusal
from saves.limits import MEGABYTE

_DRAFT = re.compile(r"\.weald-(\d{1,9})(-\d+)?\.tmp")
_DRAFT_SECONDS = 3600
_EXISTS = "That file exists already, and is left as it is."
_FOLDER = "This is a folder, not a file."


def home() -> Path:
    """Where saves and settings live."""
    if chosen := os.environ.get("WEALD_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (pathlib raises on ~nobody)
    from platformdirs import user_data_path

    return user_data_path("weald", appauthor=False)


@contextmanager
def concerning(path: Path) -> Iterator[None]:
    """Turn any trouble with a file into one `Refusal` that names it."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror or error}.") from None
    except Refusal as refusal:
        raise type(refusal)(f"{path}: {refusal}") from None


def read_utf8(path: Path, megabytes: int) -> bytes:
    """A file's contents as UTF-8, whichever byte-order mark an editor gave it."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Refusal(_FOLDER)
    if not stat.S_ISREG(status.st_mode):
        raise Refusal("This is not an ordinary file.")
    if status.st_size > megabytes * MEGABYTE:
        raise Refusal(f"It is larger than the limit of {megabytes} MB.")
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def read_typed(path: Path) -> str:
    """A small file that a person wrote, such as a card set."""
    data = read_utf8(path, megabytes=1)
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    # Text pasted from a web page has no-break spaces, which nobody can see to remove.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    check_lines(text)  # first, as composing a long run of accents takes quadratic time
    return unicodedata.normalize("NFC", text)


@contextmanager
def typed_file(name: str) -> Iterator[str]:
    """The text of a file that a player named. A field in the app has no shell to expand `~/`."""
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    with concerning(path):
        yield read_typed(path)


def real(path: Path) -> Path:
    """Where links lead. Unlike `Path.resolve`, it leaves a loop for the next read to report."""
    return Path(os.path.realpath(path))


def write_first(path: Path, data: bytes) -> None:
    """Make a whole file where there is none. Of two programs racing for it, one is refused."""
    if os.path.lexists(path):
        raise Refusal(_FOLDER if path.is_dir() else _EXISTS)
    try:
        with _drafted(path, data) as draft:
            try:
                os.link(draft, path)
            except OSError:  # the name is taken, or this disk has no links
                path.touch(exist_ok=False)
                draft.replace(path)
    except FileExistsError:
        raise Refusal(_EXISTS) from None
    except FileNotFoundError:
        raise Refusal("Its folder does not exist.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that, whatever happens, it is either all old or all new."""
    path = real(path)
    if path.exists() and not os.access(path, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with _drafted(path, data) as draft:
        draft.replace(path)


@contextmanager
def _drafted(path: Path, data: bytes) -> Iterator[Path]:
    """A temporary file beside the path, with the data safely on the disk."""
    draft = path.parent / f".weald-{os.getpid()}-{threading.get_native_id()}.tmp"
    draft.unlink(missing_ok=True)  # one left by a killed namesake may be a link to a save
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Remove the temporary files of writers that were killed."""
    drafts: list[Path] = []
    with suppress(OSError):
        drafts += folder.glob(".weald-*.tmp")
    for draft in drafts:
        with suppress(OSError):
            if (named := _DRAFT.fullmatch(draft.name)) and (
                _is_gone(int(named[1])) or time.time() - draft.stat().st_mtime > _DRAFT_SECONDS
            ):
                draft.unlink()


def _is_gone(process: int) -> bool:
    """Windows has no harmless way to ask, so there a draft goes by its age alone."""
    if os.name == "posix":
        try:
            os.kill(process, 0)
        except OSError as error:
            return error.errno == errno.ESRCH
    return False


def append(path: Path, data: bytes) -> None:
    """Add to a file. If the disk fills part of the way through, none of it is added."""
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(data)
    except BaseException:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def sync(path: Path) -> None:
    """Wait until what was appended would outlast a power cut, if the disk can say."""
    with suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
