"""What a server keeps on disk, and every later release must read. docs/hosting.md describes it."""

from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, json

from engine.game import Refusal
from engine.session.register import FIRST_VERSION, VERSION, Person, Register, Versioned
from saves.disk import concerning, make_folder, write_whole
from saves.library import SUFFIX, Library

_SECONDS_A_DAY = 24 * 60 * 60


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.host_key = folder, folder / "host_key"
        self._tables, self._players = folder / "tables", folder / "players"
        self.spares = Library(folder / "spare")
        """For the games of tables whose own files could not be written."""

    def home_of(self, person: Person) -> Path:
        return self._players / person.id

    def count_players(self) -> int:
        return sum(1 for _ in self._players.glob("*"))

    def codes(self) -> list[str]:
        return sorted(path.stem for path in self._tables.glob(f"*{SUFFIX}"))

    def save_path(self, code: str) -> Path:
        return self._tables / f"{code}{SUFFIX}"

    def read(self, code: str) -> Register:
        """Raises `Refusal`."""
        with concerning(path := self._register_path(code)):
            data = path.read_bytes()
            try:
                version = json.decode(data, type=Versioned).version
                if not FIRST_VERSION <= version <= VERSION:
                    raise Refusal(
                        f"It has version {version}, and this Weald reads up to {VERSION}."
                    )
                register = json.decode(data, type=Register)
            except (DecodeError, ValueError, RecursionError) as error:
                raise Refusal(f"{error}.") from None
            if register.code != code:
                raise Refusal("It belongs to another table.")
        register.version = VERSION
        # The register is not written at each move, so a kill leaves its clock too early.
        with suppress(OSError):
            moved = int(self.save_path(code).stat().st_mtime)
            register.clock_started = max(register.clock_started, moved)
        return register

    def write(self, register: Register) -> None:
        """Raises `OSError`."""
        make_folder(self._tables)
        write_whole(self._register_path(register.code), json.encode(register))

    def idle_days(self, code: str, now: float) -> float:
        with suppress(OSError):
            changed = max(path.stat().st_mtime for path in self._files(code))
            return (now - changed) / _SECONDS_A_DAY
        return 0

    def delete(self, code: str) -> None:
        for path in self._files(code):
            with suppress(OSError):
                path.unlink()

    def _register_path(self, code: str) -> Path:
        return self._tables / f"{code}.json"

    def _files(self, code: str) -> tuple[Path, Path]:
        return self.save_path(code), self._register_path(code)
