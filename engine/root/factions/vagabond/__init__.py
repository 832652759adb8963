"""The Vagabond (V1 to V44)."""
