"""An authorized_keys file as people make it: whom it admits, and what is wrong with the rest."""

import logging
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import asyncssh

from engine.game import Refusal
from saves.disk import concerning, read_typed
from tui.ssh.key_options import QUOTED, addresses_allowed

log = logging.getLogger("weald")

# A key of several lines is one entry. Only headers and base64 count as its lines, so one that is
# cut short cannot swallow the keys below it.
_BODY = r"(?:[\w-]++:(?:.*\\\n)*+.*\n|[A-Za-z0-9+/=]*+\n)*+"
_EXPORT = re.compile(rf"---- BEGIN SSH2 PUBLIC KEY ----\n{_BODY}---- END SSH2 PUBLIC KEY ----")
_ARMOURED = rf"-+ ?BEGIN [A-Z0-9 ]+-+\n{_BODY}(?:-+ ?END [A-Z0-9 ]+-{{4,5}}(?=-{{4}}|[^-]))?"
_PUTTY = rf"(?=PuTTY-User-Key-File-\d+:){_BODY}"
_ENTRY = re.compile(rf"{_EXPORT.pattern}|{_ARMOURED}|{_PUTTY}|\S.*")

# Every key's base64 starts with AAAA: the high bytes of the length of its type's name.
_KEY_START = re.compile(r"(?:sk-)?(?:ssh|ecdsa)-[\w.@-]{1,60}\s+AAAA")
_LINE = re.compile(
    rf'(?:(?P<options>(?:[^\s"]|{QUOTED})++)\s+)??(?P<key>(?={_KEY_START.pattern})\S+\s+\S+)'
)
_ASK_FOR = "Keep it secret, and ask its owner for"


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
        if any(entry.validate(key, address, address) is not None for entry in self._keys):
            return True
        above, is_there, _ = self._text.partition(b64encode(key.public_data).decode())
        number = above.count("\n") + 1
        where = f" See line {number} of {self._path}." if is_there else ""
        log.info("The key %s is not admitted from %s.%s", key.get_fingerprint(), address, where)
        return False

    def _read(self) -> None:
        with concerning(self._path):
            text = read_typed(self._path, errors="replace")  # a comment may be in any encoding
        if text == self._text:
            return
        self._text, self._keys = text, []
        for number, entry in _entries(text):
            try:
                self._keys.append(_read_entry(entry, partial(self._warn, number)))
            except Refusal as refusal:
                log.warning("%s: Line %d admits nobody: %s", self._path, number, refusal)

    def _warn(self, number: int, message: str) -> None:
        log.warning("%s: Line %d: %s", self._path, number, message)


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line."""
    text = "".join(f"{line.strip()}\n" for line in text.split("\n"))
    number, counted_to = 1, 0
    for entry in _ENTRY.finditer(text):
        number += text.count("\n", counted_to, entry.start())
        counted_to = entry.start()
        if entry[0].strip("\0") and not entry[0].startswith("#"):
            yield number, entry[0]


def _read_entry(entry: str, warn: Callable[[str], None]) -> asyncssh.SSHAuthorizedKeys:
    """Raises `Refusal`."""
    if _EXPORT.fullmatch(entry):
        options, written = None, entry
    elif "\n" not in entry and (line := _LINE.match(entry)):
        options, written = line["options"], line["key"]
        # Where a comment ends and the next key's options begin is a guess, so none is made.
        if second := _KEY_START.search(entry, line.end("key") - len(written.split()[1])):
            warn("a second key on this line is not admitted. Start a new line before it.")
            written = written[: second.start() - line.start("key")]
        elif "BEGIN SSH2" in entry or "PuTTY-User-Key-File" in entry:
            warn("a PuTTY key that starts on this line is not admitted. Start a new line for it.")
    else:
        raise Refusal(_why_not_a_key(entry))
    if options and "\0" in options:
        raise Refusal(_why_not_a_key(entry))
    addresses = addresses_allowed(options, warn) if options else "*"
    try:
        key = asyncssh.import_public_key(written.encode())
    except (ValueError, OverflowError):
        if "-cert-" in written:
            raise Refusal("it is a certificate, and this server takes only plain keys.") from None
        raise Refusal("its key is damaged, cut short or of an unknown type.") from None
    key.set_comment(None)
    return asyncssh.import_authorized_keys(f'from="{addresses}" {key.export_public_key().decode()}')


def _why_not_a_key(entry: str) -> str:
    """It never quotes the entry, which may be part of a private key."""
    first = entry.partition("\n")[0]
    if "\0" in entry:
        return "it has zero bytes, as text in UTF-16 does. Save the whole file as UTF-8."
    if first.startswith("PuTTY-User-Key-File"):
        return f"it is a PuTTY private key (.ppk). {_ASK_FOR} PuTTYgen's 'Save public key' file."
    if "PRIVATE KEY" in first:
        return f"it is a private key. {_ASK_FOR} the .pub file."
    if "SSH2 PUBLIC KEY" in first:
        return "a key in PuTTY's export format (RFC 4716) needs whole BEGIN and END lines."
    if "BEGIN" in first:
        return "it is in PEM format. Convert it with ssh-keygen -i -m PKCS8 -f FILE."
    if not (key := _KEY_START.search(first)):
        return "it is not a public key in OpenSSH's format."
    if '"' in re.sub(QUOTED, "", first[: key.start()]):
        return "a quote in its options is not closed."
    return "only options may come before its key, with commas between them and one space after."
