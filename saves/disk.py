"""Reading and writing files, with errors that a player can act on."""

import codecs
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.game import Refusal

MEGABYTE = 1 << 20


def home() -> Path:
    """Where saves and settings live."""
    if chosen := os.environ.get("WEALD_HOME"):
        return Path(chosen).expanduser()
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
        return data.decode().replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that, whatever happens, it is either all old or all new."""
    path = path.resolve()
    draft = path.with_name(f".weald-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
