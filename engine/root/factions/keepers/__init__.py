"""The Keepers in Iron (K1 to K46)."""
