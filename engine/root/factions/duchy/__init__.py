"""The Underground Duchy (D1 to D33)."""
