"""A Rootlog on the analysis board."""
