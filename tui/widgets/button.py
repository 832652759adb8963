"""A button of one line."""

from textual import widgets


class Button(widgets.Button, inherit_css=False):
    """The stock one brings 250 lines of styles that are slow to read, and that we would undo."""
