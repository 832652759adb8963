"""One for Sorrow. Ids such as S13 refer to docs/rules/sorrow.md."""
