"""The least that a Textual app can be: the yardstick for start-up."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    CSS = "Static { dock: bottom; }"

    def compose(self):
        yield Static("quit")


if __name__ == "__main__":
    Bare().run(mouse=False)
