"""The Woodland Alliance (A1 to A30)."""
