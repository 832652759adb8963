"""The analysis screen: lines, review, comparison and what-ifs."""
