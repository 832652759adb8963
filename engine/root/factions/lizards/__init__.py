"""The Lizard Cult (L1 to L42)."""
