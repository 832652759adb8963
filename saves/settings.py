"""The player's settings, in a TOML file that they may edit. See docs/playing.md."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from engine.words import one_of, read_toml
from saves.disk import concerning, read_typed, write_whole

PACES = {"slow": 1.6, "steady": 0.8, "quick": 0.3, "instant": 0.0}
"""The seconds for which each action of a bot stays on the screen."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: str = "steady"
    colours: str = "auto"
    glyphs: str = "auto"


CHOICES = {
    "pace": tuple(PACES),
    "colours": ("auto", "full", "basic", "none"),
    "glyphs": ("auto", "unicode", "ascii"),
}


def read_settings(path: Path) -> Settings:
    """The defaults if there is no file. Raises `Refusal` if there is a bad one."""
    with concerning(path):
        if not path.exists():
            return Settings()
        given = asdict(read_toml(read_typed(path), Settings)).items()
        return Settings(*(one_of(it, CHOICES[key], f"a value for '{key}'") for key, it in given))


def write_settings(path: Path, settings: Settings) -> None:
    """Raises `Refusal`, and leaves alone a file that cannot be read."""
    read_settings(path)
    with concerning(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (f'{key} = "{value}"\n' for key, value in asdict(settings).items())
        write_whole(path, "".join(lines).encode())
