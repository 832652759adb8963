"""The player's folder of saved games, and of the Rootlogs that they put there."""

import os
import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from engine.game import Refusal
from engine.session.table import Table
from engine.words import is_plain, quoted
from saves.disk import concerning, make_folder, read_bytes, sync_folder, write_first
from saves.file import SaveFile
from saves.limits import LARGEST_MEGABYTES
from saves.lock import unopened

SUFFIX = ".weald"
ROOTLOG_SUFFIX = ".rootlog"
LONGEST_NAME = 60
BIN_SIZE = 20
_LISTED = (SUFFIX, ROOTLOG_SUFFIX)
_LONGEST_BINNED = 225

_AUTOMATIC_NAME = re.compile(r"-\d{4}-\d\d-\d\d-\d+")


class Listed(NamedTuple):
    path: Path
    changed: datetime


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home.absolute() / "saves"
        self.settings_file = home / "settings.toml"
        self.memory_file = home / "memory.json"
        self.bin = self.folder.with_name("deleted")
        self._bookmark = home / "last-played"

    def games(self) -> list[Listed]:
        """Latest first. No file is read, so a bad one cannot break the list."""
        found = []
        for path in _saves_in(self.folder):
            with suppress(OSError, OverflowError, ValueError):
                found.append(Listed(path, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda it: (it.changed, it.path.name), reverse=True)

    def latest(self) -> Path | None:
        """The game last played in the app, wherever its file is."""
        with suppress(OSError, ValueError):
            if (path := Path(os.fsdecode(self._bookmark.read_bytes()))).is_file():
                return path
        return next((it.path for it in self.games() if _suffix_of(it.path) == SUFFIX), None)

    def remember(self, path: Path) -> None:
        with suppress(OSError):  # `latest` then falls back on the newest file
            self._bookmark.parent.mkdir(parents=True, exist_ok=True)
            self._bookmark.write_bytes(bytes(path.absolute()))

    def add(self, table: Table, name: str | None = None) -> SaveFile:
        """Start saving a new game, by default under the date. Check the result's `failure`."""
        if name:
            return SaveFile.begin(self._path_like(name), table)
        paths = (self.folder / f"{table.game.name}-{date.today()}-{n}{SUFFIX}" for n in count(1))
        return SaveFile.begin(next(path for path in paths if not os.path.lexists(path)), table)

    def save_as(self, save: SaveFile, name: str | Path) -> SaveFile:
        """Go on under another name, or at a path. The old file stays, unless we named it."""
        path = _save_at(name, save) if isinstance(name, Path) else self._path_of(name)
        if path == save.path.absolute():
            save.catch_up()
            if save.failure:
                raise Refusal(f"{path}: {save.failure}.")
            return save
        if isinstance(name, str):
            self._check_free(path)
            self._make(self.folder)
        renamed = SaveFile.create(path, save.table)
        is_ours = save.is_made and save.path.parent == self.folder
        if is_ours and _AUTOMATIC_NAME.fullmatch(save.path.stem.removeprefix(save.table.game.name)):
            with suppress(OSError, Refusal):
                if not save.is_overwritten():
                    save.path.unlink()
        save.close()
        return renamed

    def close(self, save: SaveFile) -> str | None:
        """Moves that a last try cannot store go into a copy. Returns what to tell the player."""
        if save.failure:
            save.catch_up()
        save.close()
        if not save.failure:
            return None
        (spare := self.add(save.table, f"{save.path.stem[:50]} unsaved")).close()
        fate = "The last moves are lost" if spare.failure else f"All of it is in {spare.path}"
        return f"{save.path} lacks some of your game: {save.failure}. {fate}."

    def rename(self, path: Path, name: str) -> Path:
        """Raises `Refusal`, as do `copy`, `delete` and `bring_back`."""
        if (target := self._path_of(name, _suffix_of(path))) == path:
            return path
        self._check_free(target, but_for=path)
        return self._move(path, target)

    def copy(self, path: Path, name: str | None = None) -> Path:
        """With no name, one is made from the original's."""
        suffix = _suffix_of(path)
        target = self._path_of(name, suffix) if name else self._path_like(path.stem, suffix)
        self._check_free(target)
        self._make(self.folder)
        with concerning(path):
            write_first(target, read_bytes(path, LARGEST_MEGABYTES))
        return target

    def delete(self, path: Path) -> Path:
        """Into the bin, where the latest few stay. Returns where it went."""
        self._make(self.bin)
        name = f"{time_ns():020} {_within_bytes(path.stem)}{_suffix_of(path)}"
        binned = self._move(path, self.bin / name)
        for old in sorted(self.bin.iterdir())[:-BIN_SIZE]:
            with suppress(OSError):
                old.unlink()
        return binned

    def bring_back(self) -> Path:
        """The game deleted last."""
        binned = max(_saves_in(self.bin), default=None)
        if binned is None:
            raise Refusal("There is no deleted game to bring back.")
        self._make(self.folder)
        stem = binned.stem.partition(" ")[2]
        return self._move(binned, self._path_like(stem, _suffix_of(binned)))

    def _move(self, path: Path, target: Path) -> Path:
        with concerning(path), unopened(path):
            path.rename(target)
            for folder in {path.parent, target.parent}:
                sync_folder(folder)
        return target

    def _path_of(self, name: str, suffix: str = SUFFIX) -> Path:
        return self.folder / (_checked(name, suffix) + suffix)

    def _check_free(self, path: Path, but_for: Path | None = None) -> None:
        for other in _saves_in(self.folder):
            if other != but_for and _folded(other.stem) == _folded(path.stem):
                taken = quoted(other.stem)
                raise Refusal(f"A game called {taken} is saved already. Pick another name.")

    def _path_like(self, stem: str, suffix: str = SUFFIX) -> Path:
        taken = {_folded(path.stem) for path in _saves_in(self.folder)}
        endings = (f" ({n})" * (n > 1) for n in count(1))
        stems = (stem[: LONGEST_NAME - len(ending)] + ending for ending in endings)
        return self.folder / (next(it for it in stems if _folded(it) not in taken) + suffix)

    def _make(self, folder: Path) -> None:
        with concerning(folder):
            make_folder(folder)


def _saves_in(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if _suffix_of(path) in _LISTED]
    except OSError:
        return []


def _suffix_of(path: Path) -> str:
    return path.suffix.lower()


def _within_bytes(stem: str) -> str:
    """Short enough to take a prefix: most disks allow a name 255 bytes."""
    while len(os.fsencode(stem)) > _LONGEST_BINNED:
        stem = stem[:-1]
    return stem


def _folded(name: str) -> str:
    """Names that macOS or Windows would take for one are one here too, so a folder can travel."""
    return unicodedata.normalize("NFC", name).casefold()


def _save_at(place: Path, save: SaveFile) -> Path:
    """In a folder the save keeps its name."""
    if os.path.isdir(place):  # noqa: PTH112 (pathlib raises on a name that is too long)
        return place / save.path.name
    return place if place.suffix.lower() == SUFFIX else place.with_name(place.name + SUFFIX)


def _checked(name: str, suffix: str) -> str:
    """A typed name as one plain file name, which can never reach outside the folder."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if name.lower().endswith(suffix):
        name = name[: -len(suffix)]
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"A name has 1 to {LONGEST_NAME} characters.")
    for character in name:
        if character in '/\\:*?"<>|' or not is_plain(character):
            raise Refusal(f"A name cannot hold {quoted(character)}.")
    if name.startswith("."):
        raise Refusal("A name cannot start with a dot.")
    return name
