"""The Lilypad Diaspora on the screen."""
