"""Training Root's network. See docs/bots.md."""

from engine.root.bots import cache_size

cache_size.CACHED = 2**15
