"""The SSH server: `weald serve`. See docs/hosting.md."""
