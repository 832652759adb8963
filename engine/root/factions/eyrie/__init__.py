"""The Eyrie Dynasties (E1 to E28)."""
