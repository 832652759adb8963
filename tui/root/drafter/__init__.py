"""A seat in a draft, until it has a faction."""
