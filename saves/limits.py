"""How much a save may hold. See docs/limits.md."""

MEGABYTE = 1 << 20
LARGEST_MEGABYTES = 64
MOST_LINES = 1_000_000
LONGEST_HEADER = 4 * MEGABYTE
LONGEST_LINE = 10_000
