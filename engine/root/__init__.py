"""Root. Ids such as C29 refer to docs/rules/root/. Only `factions` names a faction."""
