"""The Corvid Conspiracy (P1 to P41)."""
