"""The SSH server: `weald serve`. See docs/hosting.md."""

import warnings

# asyncssh names old ciphers as it loads, and cryptography warns of each. A host can do nothing.
warnings.filterwarnings("ignore", message=".*(deprecated|has been moved)", module="asyncssh")
