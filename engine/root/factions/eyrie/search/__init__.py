"""The search behind `forecast.py`. In the order of play: `opening`, `marches`, then `battles`."""
