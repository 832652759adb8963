"""The tree clock of The Maiden in the Forest."""
