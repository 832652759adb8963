"""What a faction needs to follow a Rootlog. `saves.rootlog` parses the text and drives it."""
