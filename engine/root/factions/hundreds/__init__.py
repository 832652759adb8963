"""The Lord of the Hundreds (H1 to H52)."""
