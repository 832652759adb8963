"""The Twilight Council (T1 to T48)."""
