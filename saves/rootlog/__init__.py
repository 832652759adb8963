"""Rootlog 2.8, the community's notation for games of Root."""
