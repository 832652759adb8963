"""Textual's driver for Linux and macOS, mended where odd input or a redirection would break it."""

import codecs
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from textual.drivers import linux_driver

from tui.app import WealdApp

# The stock driver's decoder raises on a byte that is not UTF-8, and it takes no other.
linux_driver.getincrementaldecoder = (  # type: ignore[attr-defined]
    lambda encoding: partial(codecs.getincrementaldecoder(encoding), "replace")
)


class LocalDriver(linux_driver.LinuxDriver):
    def __init__(self, app: WealdApp, **options: Any) -> None:
        # It draws on whatever is standard error as it is made, which `2>log` would send to a file.
        errors, sys.__stderr__ = sys.__stderr__, sys.__stdout__  # type: ignore[misc]
        try:
            super().__init__(app, **options)
        finally:
            sys.__stderr__ = errors  # type: ignore[misc]
        self._weald = app

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._weald.attach_terminal(self.write)

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            with suppress(ValueError, OverflowError):  # a key code beyond Unicode ends the parser
                super().run_input_thread()
