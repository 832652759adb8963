"""The player's settings, in a TOML file that they may edit. See docs/settings.md."""

from pathlib import Path

from msgspec import Struct, toml
from msgspec.structs import replace

from engine.decoding import read_toml
from engine.words import one_of
from saves.disk import concerning, read_typed, write_whole

PACES = {"slow": 1.6, "steady": 0.8, "quick": 0.3, "instant": 0.0}
"""The seconds for which each action of a bot stays on the screen."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    theme: str = "auto"
    colours: str = "auto"
    glyphs: str = "auto"
    pace: str = "steady"
    mouse: str = "auto"
    keys: dict[str, str] = {}
    """Only the commands that have been moved."""
    evaluation: str = "auto"


CHOICES = {
    "theme": ("auto", "dark", "light", "contrast", "colour-blind"),
    "colours": ("auto", "full", "basic", "none"),
    "glyphs": ("auto", "unicode", "ascii"),
    "pace": tuple(PACES),
    "mouse": ("auto", "on", "off"),
    "evaluation": ("auto", "off"),
}


def read_settings(path: Path) -> Settings:
    """The defaults if there is no file. Raises `Refusal` if there is a bad one."""
    with concerning(path):
        if not path.exists():
            return Settings()
        given = read_toml(read_typed(path), Settings)
        chosen = {
            key: one_of(getattr(given, key), values, f"a value for '{key}'")
            for key, values in CHOICES.items()
        }
        return replace(given, **chosen)


def write_settings(path: Path, settings: Settings) -> None:
    """Raises `Refusal`."""
    with concerning(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, toml.encode(settings))
