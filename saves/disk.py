"""Reading and writing files, with errors that a player can act on."""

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

import webencodings

from engine.decoding import check_lines
from engine.game import Refusal
from engine.words import as_it_looks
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
    if "\0" in str(path):
        raise Refusal("A path cannot hold a NUL character.")
    try:
        yield
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror or error}.") from None
    except Refusal as refusal:
        raise type(refusal)(f"{path}: {refusal}") from None


def read_bytes(path: Path, megabytes: int) -> bytes:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Refusal(_FOLDER)
    if not stat.S_ISREG(status.st_mode):
        raise Refusal("This is not an ordinary file.")
    if status.st_size > megabytes * MEGABYTE:
        raise Refusal(f"It is larger than the limit of {megabytes} MB.")
    return path.read_bytes()


def as_text(data: bytes, errors: str) -> str:
    """From UTF-8, or from whatever its byte-order mark says."""
    text: str = webencodings.decode(data, webencodings.UTF8, errors)[0]
    return text


def json_as_utf8(data: bytes) -> bytes:
    """A byte that is not text becomes an escape that JSON lacks, so only its own line is spoilt."""
    return as_text(data, "backslashreplace").encode()


def read_typed(path: Path, errors: str = "strict") -> str:
    """A small file that a person wrote, such as a card set."""
    try:
        text = as_text(read_bytes(path, megabytes=1), errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    text = as_it_looks(text).replace("\r\n", "\n").replace("\r", "\n")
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
    """A temporary file beside the path, with the data safely on the disk, to be given its name."""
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
    sync_folder(path.parent)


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
    """Wait until what was appended would outlast a power cut. Raises `OSError`."""
    with suppress(FileNotFoundError), path.open("r+b") as file:  # it may have been renamed since
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Wait until the names in it would outlast a power cut. Raises `OSError`."""
    with suppress(PermissionError):  # Windows opens no folder, nor does anybody an unreadable one
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some disks have no such thing
                raise
        finally:
            os.close(handle)


def make_folder(folder: Path) -> None:
    """With any that it lies in, and so that they would outlast a power cut. Raises `OSError`."""
    missing = [it for it in (folder, *folder.parents) if not it.is_dir()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)
