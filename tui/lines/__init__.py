"""The parts of the lines screen: its outline, its words, and the pages that it opens."""
