"""Reading and writing files, with errors that a player can act on."""

import codecs
import errno
import os
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.game import Refusal

MEGABYTE = 1 << 20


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
        raise Refusal(f"{path}: {refusal}") from None


def read_utf8(path: Path, megabytes: int) -> bytes:
    """A file's contents as UTF-8, whichever byte-order mark an editor gave it."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Refusal("This is a folder, not a file.")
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
        text = unicodedata.normalize("NFC", data.decode())
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    # Text pasted from a web page has no-break spaces, which nobody can see to remove.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def real(path: Path) -> Path:
    """Where links lead. Unlike `Path.resolve`, it leaves a loop for the next read to report."""
    return Path(os.path.realpath(path))


def write_first(path: Path, data: bytes) -> None:
    """Make a file where there is none. Of two programs racing for the name, one is refused."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise Refusal("That file exists already, and is left as it is.") from None
    except FileNotFoundError:
        raise Refusal("Its folder does not exist.") from None
    try:
        write_whole(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that, whatever happens, it is either all old or all new."""
    path = real(path)
    if path.exists() and not os.access(path, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".weald-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
