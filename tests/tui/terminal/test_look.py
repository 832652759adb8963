"""What is made of a terminal's environment, and of the glyphs that it cannot draw."""

import pytest

from saves.settings import Settings
from tests.terminal import PROJECT
from tui.terminal.filter import in_ascii
from tui.terminal.look import Look, look_of


@pytest.mark.parametrize(
    ("environment", "look"),
    [
        ("", Look(16)),
        ("TERM=xterm", Look(16)),
        ("TERM=screen", Look(16)),
        ("TERM=xterm COLORTERM=truecolor", Look(256)),
        ("TERM=xterm-256color", Look(256)),
        ("TERM=tmux-256color", Look(256)),
        ("TERM=vte-256color", Look(256)),
        ("TERM=xterm-kitty", Look(256)),
        ("TERM=xterm-256color NO_COLOR=1", Look(0)),
        ("TERM=xterm-256color NO_COLOR=", Look(256)),
        ("TERM=linux COLORTERM=truecolor LANG=C.UTF-8", Look(16, ascii_only=True)),
        ("TERM=vt100", Look(0, ascii_only=True)),
        ("TERM=vt220", Look(0, ascii_only=True)),
        ("TERM=dumb", Look(0, ascii_only=True)),
        ("LANG=C", Look(16, ascii_only=True)),
        ("LANG=de_DE.ISO-8859-1", Look(16, ascii_only=True)),
        ("LANG=en_GB.utf8", Look(16)),
        ("LANG=en_GB.UTF-8 LC_ALL=POSIX", Look(16, ascii_only=True)),
        ("LANG=C LC_CTYPE=UTF-8 LC_ALL=", Look(16)),
        ("LANG=en_GB.UTF-8 WEALD_ASCII=1", Look(16, ascii_only=True)),
        ("COLORFGBG=0;15", Look(16, theme="light")),
        ("COLORFGBG=0;default;7", Look(16, theme="light")),
        ("COLORFGBG=15;0", Look(16)),
        ("COLORFGBG=nonsense", Look(16)),
    ],
)
def test_the_environment_gives_the_look(environment, look):
    assert look_of(dict(pair.split("=") for pair in environment.split())) == look


def test_settings_overrule_what_was_detected():
    detected = Look(0, ascii_only=True, theme="light")
    assert detected.under(Settings()) == detected
    assert detected.under(Settings(theme="dark", colours="full", glyphs="unicode")) == Look()


def test_every_glyph_in_the_interface_and_the_rules_has_a_stand_in():
    files = [it for kind in ("py", "toml", "tcss") for it in PROJECT.glob(f"tui/**/*.{kind}")]
    files += PROJECT.glob("docs/rules/**/*.md")
    missing = {
        glyph: file.name
        for file in files
        for glyph in set(file.read_text("utf-8"))
        if not glyph.isascii() and "?" in in_ascii(glyph)
    }
    assert missing == {}
