"""The widgets that several games or screens share."""
