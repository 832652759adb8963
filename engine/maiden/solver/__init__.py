"""Bots, hints and appraisals. Imported on first use, to keep start-up quick."""
