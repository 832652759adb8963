"""Root. Ids such as C29 refer to docs/rules/root/. Only its own folder names a faction."""
