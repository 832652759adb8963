"""The options before a key in an authorized_keys file, by the rules of OpenSSH's sshd(8).

asyncssh matches the addresses. What it forgives differs between its versions, and a forgiven
exclusion lets somebody in, so it is handed only patterns that have been checked here.
"""

import re
from collections.abc import Callable
from ipaddress import ip_network

from engine.game import Refusal
from engine.words import quoted

_TERMINAL_AFTER = {"pty": True, "no-pty": False, "restrict": False}
# These forbid or permit things that this server never offers anyway.
_HARMLESS = {
    prefix + name
    for prefix in ("", "no-")
    for name in ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
}
QUOTED = r'"(?:\\"|[^"])*+"'
_OPTION = re.compile(rf'((?:[^,"]|{QUOTED})*+),')
_WILD_ADDRESS = re.compile(r"(?=.*[*?])[0-9a-f.:*?]+(%[\w.*?-]+)?")
_HOST_NAME = re.compile(r"(?=.*[a-z])[a-z0-9_.*?-]+")


def addresses_allowed(options: str, warn: Callable[[str], None]) -> str:
    """As a list of patterns for `from`. Raises `Refusal` if the options admit nobody."""
    addresses, has_terminal, last_word = None, True, ""
    for option in _OPTION.findall(f"{options},"):
        name, equals, value = option.partition("=")
        name = name.lower()
        if not option:
            raise Refusal("it has a comma with no option beside it.")
        if name == "from":
            if addresses is not None:
                raise Refusal("it has 'from' twice. Put all the addresses in one, with commas.")
            if not re.fullmatch(QUOTED, value):
                raise Refusal("'from' needs addresses in double quotes, as in from=\"10.0.0.0/8\".")
            addresses = _checked_list(value[1:-1].lower(), warn)
        elif name not in _TERMINAL_AFTER and name not in _HARMLESS:
            raise Refusal(f"this server cannot honour {quoted(name or option)}.")
        elif equals:
            raise Refusal(f"{quoted(name)} takes no value.")
        elif name in _TERMINAL_AFTER:
            has_terminal, last_word = _TERMINAL_AFTER[name], name
    if not has_terminal:
        raise Refusal(f"{quoted(last_word)} forbids a terminal. Put 'pty' after it.")
    return addresses or "*"


def _checked_list(patterns: str, warn: Callable[[str], None]) -> str:
    usable = []
    for pattern in patterns.split(","):
        bare = pattern.removeprefix("!")
        if not bare:
            raise Refusal("'from' has an empty pattern.")
        if _is_network(bare) or _WILD_ADDRESS.fullmatch(bare):
            usable.append(pattern)
        elif "/" in bare:
            raise Refusal(f"{quoted(bare)} is not a network, such as 10.0.0.0/8 with no host bits.")
        elif _HOST_NAME.fullmatch(bare):
            warn(f"{quoted(pattern)} has no effect, as host names are not looked up.")
        elif "!" in pattern:  # sshd would pass over it, and admit whom it was meant to keep out
            raise Refusal(f"{quoted(pattern)} excludes no address.")
        else:
            warn(f"{quoted(pattern)} has no effect, as it is not an address.")
    if all(pattern.startswith("!") for pattern in usable):
        raise Refusal("'from' allows no address. Add one, or * for all that it does not exclude.")
    return ",".join(usable)


def _is_network(pattern: str) -> bool:
    """Or a single address. Python would also take a mask such as /255.0.0.0, and sshd does not."""
    if not re.fullmatch(r"[\w.:%-]+(/\d+)?", pattern, re.ASCII):
        return False
    try:
        ip_network(pattern)
    except ValueError:
        return False
    return True
