"""The card stack of One for Sorrow."""
