"""Root opponents. See docs/bots.md."""
