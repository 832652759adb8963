"""The log on disk: its format, the open save, and the library of saved games."""
