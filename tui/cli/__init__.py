"""The `weald` command. Only the commands that draw import Textual, and only when they run."""
