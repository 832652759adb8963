"""The Maiden in the Forest. Ids such as F13 refer to docs/rules/maiden.md."""
