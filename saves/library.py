"""The player's folder of saved games."""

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
from engine.table import Table
from engine.words import quoted
from saves.disk import concerning, read_utf8, write_first
from saves.file import LARGEST_MEGABYTES, SaveFile, unopened

SUFFIX = ".weald"
LONGEST_NAME = 60
BIN_SIZE = 20

_AUTOMATIC_NAME = re.compile(r"[a-z]+-\d{4}-\d\d-\d\d-\d+")


class Listed(NamedTuple):
    path: Path
    changed: datetime


class Library:
    def __init__(self, home: Path) -> None:
        self.folder = home.absolute() / "saves"
        self.settings_file = home / "settings.toml"
        self._bin = self.folder.with_name("deleted")
        self._bookmark = home / "last-played"

    def games(self) -> list[Listed]:
        """Latest first. No file is read, so a bad one cannot break the list."""
        found = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                found.append(Listed(path, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda listed: (listed.changed, listed.path), reverse=True)

    def latest(self) -> Path | None:
        """The game last played in the app, wherever its file is."""
        with suppress(OSError, ValueError):
            if (path := Path(os.fsdecode(self._bookmark.read_bytes()))).is_file():
                return path
        return next((listed.path for listed in self.games()), None)

    def remember(self, path: Path) -> None:
        with suppress(OSError):  # `latest` then falls back on the newest file
            self._bookmark.parent.mkdir(parents=True, exist_ok=True)
            self._bookmark.write_bytes(bytes(path.absolute()))

    def add(self, table: Table) -> SaveFile:
        """Start saving a new game under a name made from the date. Raises `Refusal`."""
        paths = (self.folder / f"{table.game.name}-{date.today()}-{n}{SUFFIX}" for n in count(1))
        return self._create(next(path for path in paths if not os.path.lexists(path)), table)

    def save_as(self, save: SaveFile, name: str) -> SaveFile:
        """Go on under another name. The old file stays, unless we were the ones who named it."""
        if self.folder / (_checked(name) + SUFFIX) == save.path.absolute():
            return save
        path = self._free_path(name)
        renamed = self._create(path, save.table)
        if save.path.parent == self.folder and _AUTOMATIC_NAME.fullmatch(save.path.stem):
            with suppress(OSError):
                save.path.unlink()
        save.close()
        return renamed

    def rename(self, path: Path, name: str) -> Path:
        """Raises `Refusal`, as do `copy`, `delete` and `bring_back`."""
        return self._move(path, self._free_path(name))

    def copy(self, path: Path, name: str | None = None) -> Path:
        """With no name, one is made from the original's."""
        target = self._free_path(name) if name else self._path_like(path.stem)
        self._make(self.folder)
        with concerning(path):
            write_first(target, read_utf8(path, LARGEST_MEGABYTES))
        return target

    def delete(self, path: Path) -> Path:
        """Into the bin, where the latest few stay. Returns where it went."""
        self._make(self._bin)
        binned = self._move(path, self._bin / f"{time_ns():020} {path.name}")
        for old in sorted(self._bin.iterdir())[:-BIN_SIZE]:
            with suppress(OSError):
                old.unlink()
        return binned

    def bring_back(self) -> Path:
        """The game deleted last."""
        binned = max(self._bin.glob(f"* *{SUFFIX}"), default=None)
        if binned is None:
            raise Refusal("There is no deleted game to bring back.")
        self._make(self.folder)
        return self._move(binned, self._path_like(binned.stem.partition(" ")[2]))

    def _move(self, path: Path, target: Path) -> Path:
        with concerning(path), unopened(path):
            return path.rename(target)

    def _free_path(self, name: str) -> Path:
        path = self.folder / (_checked(name) + SUFFIX)
        if os.path.lexists(path):
            raise Refusal(f"A game called {quoted(path.stem)} is saved already. Pick another name.")
        return path

    def _path_like(self, stem: str) -> Path:
        names = (f"{stem[:LONGEST_NAME]}{f' ({n})' * (n > 1)}{SUFFIX}" for n in count(1))
        return next(self.folder / name for name in names if not os.path.lexists(self.folder / name))

    def _make(self, folder: Path) -> None:
        with concerning(folder):
            folder.mkdir(parents=True, exist_ok=True)

    def _create(self, path: Path, table: Table) -> SaveFile:
        self._make(self.folder)
        return SaveFile.create(path, table)


def _checked(name: str) -> str:
    """A typed name as one plain file name, which can never reach outside the folder."""
    name = " ".join(unicodedata.normalize("NFC", name).split()).removesuffix(SUFFIX)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"A name has 1 to {LONGEST_NAME} characters.")
    for character in name:
        if character in '/\\:*?"<>|' or not character.isprintable():
            raise Refusal(f"A name cannot hold {quoted(character)}.")
    if name.startswith("."):
        raise Refusal("A name cannot start with a dot.")
    return name
