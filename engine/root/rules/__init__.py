"""The rules that all factions share. Each asks the game's `Rulebook` wherever it can be bent."""
