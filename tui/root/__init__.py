"""The map and boards of Root."""
