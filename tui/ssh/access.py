"""Who is at each end of a connection."""

import os
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path

import asyncssh
from asyncssh.connection import SSHConnection

from engine.game import Refusal
from engine.session.register import Person
from saves.disk import concerning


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
