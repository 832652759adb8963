"""The Lilypad Diaspora (F1 to F72)."""
