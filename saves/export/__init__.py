"""Games written out for people and for other programs. See docs/export.md."""
