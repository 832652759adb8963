"""How many bags of one sort are remembered. Few of them change from one decision to the next."""

CACHED = 256
"""For one game, eight times as many take several megabytes more and save no time.

Training plays many games side by side, so it raises this before it imports the encoder.
"""
