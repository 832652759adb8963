"""The Riverfolk Company (O1 to O56)."""
