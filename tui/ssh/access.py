"""Who may come in, and who they are."""

import logging
import os
import re
from contextlib import suppress
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path

import asyncssh
from asyncssh.connection import SSHConnection

from engine.game import Refusal
from engine.session.register import Person
from engine.words import quoted
from saves.disk import concerning, read_typed

log = logging.getLogger("weald")

# We check `from`; the others forbid or permit things that this server never offers anyway.
_HONOURED = {"from", "pty", "restrict"} | {
    prefix + name
    for prefix in ("", "no-")
    for name in ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
}
_KEY_TYPE = re.compile(r"(ssh|ecdsa|sk)-\S+\s")
_OPTIONS = re.compile(r'(?:[^\s"]|"(?:\\.|[^"\\])*")+')
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"')


def person_for(key: asyncssh.SSHKey, typed: str, longest: int) -> Person:
    identity = sha256(key.public_data).hexdigest()[:32]
    name = "".join(char for char in typed if char.isalnum() or char in "-_.")[:longest]
    return Person(identity, f"{name or 'player'}#{identity[:4]}")


def address_of(connection: SSHConnection) -> str:
    return str(connection.get_extra_info("peername")[0])


def origin_of(address: str) -> bytes | None:
    """What the limit for each address goes by. None for loopback, where a tunnel puts everybody."""
    parsed = ip_address(address)
    return None if parsed.is_loopback else parsed.packed[:8]  # one IPv6 client has a whole /64


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on first use, and readable by its owner alone. Raises `Refusal`."""
    with concerning(path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            draft = path.with_suffix(".tmp")
            with os.fdopen(
                os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb"
            ) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        try:
            return asyncssh.read_private_key(path)
        except ValueError:
            raise Refusal("This is not a private key. Move it away to get a new one.") from None


class GuestList:
    """An authorized_keys file, read again whenever it changes."""

    def __init__(self, path: Path) -> None:
        """Raises `Refusal` if it admits nobody."""
        self._path, self._text = path, ""
        self._keys: list[asyncssh.SSHAuthorizedKeys] = []
        self._read()
        if not self._keys:
            raise Refusal(f"{path}: It holds no key that this server can admit.")

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        try:
            self._read()
        except Refusal as refusal:
            log.warning("%s Nobody is admitted until it can be read.", refusal)
            return False
        is_listed = any(line.validate(key, address, address) is not None for line in self._keys)
        if not is_listed:
            log.info("The key %s is not admitted from %s.", key.get_fingerprint(), address)
        return is_listed

    def _read(self) -> None:
        with concerning(self._path):
            text = read_typed(self._path)
        if text == self._text:
            return
        self._text, self._keys = text, []
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if line and not line.startswith("#"):
                try:
                    self._keys.append(_read_line(line))
                except Refusal as refusal:
                    log.warning("%s: Line %d admits nobody: %s", self._path, number, refusal)


def _read_line(line: str) -> asyncssh.SSHAuthorizedKeys:
    if not _KEY_TYPE.match(line) and (options := _OPTIONS.match(line)):
        names = {it.partition("=")[0].lower() for it in _QUOTED.sub("", options[0]).split(",")}
        if unknown := sorted(names - _HONOURED):
            raise Refusal(f"this server cannot honour {quoted(unknown[0])}.")
        if "restrict" in names and "pty" not in names:
            raise Refusal("'restrict' forbids a terminal; add 'pty'.")
        # asyncssh would pass over a FROM in capitals, and so admit the key from anywhere.
        line = re.sub(r"(?i)\bfrom=", "from=", options[0]) + line[options.end() :]
    with suppress(ValueError):
        return asyncssh.import_authorized_keys(line)
    raise Refusal("it is not a public key in OpenSSH's format.")
