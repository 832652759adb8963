"""The Marquise de Cat (M1 to M28)."""
