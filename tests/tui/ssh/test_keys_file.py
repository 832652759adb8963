"""Whom a keys file admits, and what the log says of the rest."""

import re

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from engine.game import Refusal
from tests.tui.ssh.hosting import LOOPBACK, asyncssh, public_line
from tui.ssh.keys_file import GuestList


def fixed_key(number):
    """Keys are part of the tests' names, which must be the same in every process."""
    key = Ed25519PrivateKey.from_private_bytes(bytes([number]) * 32)
    return asyncssh.import_private_key(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )


SECRET = fixed_key(1)
ANN, BOB, CAT = (fixed_key(number).convert_to_public() for number in (1, 2, 3))
A, B, C = map(public_line, (ANN, BOB, CAT))
BLOB = A.split()[1]
BEGIN, END = "---- BEGIN SSH2 PUBLIC KEY ----", "---- END SSH2 PUBLIC KEY ----"
EXPORT = f'{BEGIN}\nComment: "zoë: laptop"\n{BLOB[:64]}\n{BLOB[64:]}\n{END}'
PPK = f"""PuTTY-User-Key-File-3: ssh-ed25519
Encryption: none
Comment: ann
Public-Lines: 2
{BLOB[:64]}
{BLOB[64:]}
Private-Lines: 1
AAAAIHushHushHush
Private-MAC: 0123abcd"""


@pytest.fixture
def read(tmp_path, caplog):
    """Gives the initials of those admitted from an address, and the warnings."""

    def read(content, address=LOOPBACK):
        path = tmp_path / "keys"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        guests, keys = GuestList(path), {"A": ANN, "B": BOB, "C": CAT}
        warnings = [it.removeprefix(f"{path}: ") for it in caplog.messages]
        return "".join(name for name, key in keys.items() if guests.admits(key, address)), warnings

    return read


FILES = {
    "plain": f"{A}\n{B}",
    "accents": f"{A} zoë@laptop\n{B} 小林 🦊\n",
    "Latin-1": f"# Zoë\n{A} zoë@laptop\n{B} é\n".encode("latin-1"),
    "marks": f"\ufeff{A} ann\r\n\ufeff{B} bob\r\n",
    "CRLF": f"# friends\r\n\r\n{A}\r\n{B}\r\n",
    "CR": f"{A} ann\r{B} bob\r",
    "UTF-16": f"{A} zoë\r\n{B}\r\n".encode("utf-16"),
    "UTF-16, joined": f"{A}\r\n".encode("utf-16") + f"{B}\r\n".encode("utf-16"),
    "UTF-16, big-endian": f"\ufeff{A}\n{B}\n".encode("utf-16-be"),
    "spacing": f"  {A.replace(' ', '   ')}\t\n \t\n\tpty\t{B.replace(' ', chr(9))}\n",
    "no-break spaces": f"{A} ann\n{B}".replace(" ", "\xa0"),
    "quotes in comments": f'{A} 13" laptop, from="nowhere"\n{B} # bob\n',
    "commented out": f"{A}\n# {C}\n  #{C}\n{B}\n",
    "RFC 4716": f"{EXPORT}\n{B}\n",
    "RFC 4716, CRLF": f"{B}\n{EXPORT}\n".replace("\n", "\r\n"),
    "RFC 4716, no final newline": EXPORT + B,
    "RFC 4716, long header": f"{BEGIN}\nSubject: ann\nComment: on \\\ntwo\n{BLOB}\n{END}\n{B}",
    "one key, two lines": f'from="10.0.0.1" {A}\nfrom="127.0.0.1" {A}\n{B}',
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_as_people_make_it_admits_its_owners(read, name):
    assert read(FILES[name]) == ("AB", [])


@pytest.mark.parametrize("kind", ["ssh-rsa", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp521"])
@pytest.mark.parametrize("form", ["openssh", "rfc4716"])
def test_other_types_of_key_are_admitted(tmp_path, kind, form):
    key = asyncssh.generate_private_key(kind, comment="zoë").convert_to_public()
    key.write_public_key(tmp_path / "keys", form)
    assert GuestList(tmp_path / "keys").admits(key, LOOPBACK)


FAULTS = {
    "joined": (f"{A} ann@home{B} bob", "AC", "a second key"),
    "joined, no comment": (A + B, "AC", "a second key"),
    "joined, with options": (f'{A} annfrom="10.0.0.1" {B}', "AC", "a second key"),
    "joined by a line separator": (f"{A} ann\u2028{B}", "AC", "a second key"),
    "joined to an export": (f"{B} bob{BEGIN}", "BC", "a PuTTY key"),
    "ppk": (PPK, "C", "PuTTY private key (.ppk)"),
    "private": (SECRET.export_private_key().decode().strip(), "C", "a private key"),
    "PEM": (ANN.export_public_key("pkcs8-pem").decode().strip(), "C", "PEM"),
    "export, cut short": (EXPORT.removesuffix(END), "C", "RFC 4716"),
    "export, damaged": (EXPORT.replace(BLOB[:8], ""), "C", "damaged"),
    "cut short": (A[:-8], "C", "cut short"),
    "wrong type": (f"ssh-rsa {BLOB}", "C", "damaged"),
    "no type": (BLOB, "C", "not a public key"),
    "fingerprint": (ANN.get_fingerprint(), "C", "not a public key"),
    "name first": (f"Ann's key: {A}", "C", "only options"),
    "UTF-16 in UTF-8": (A.encode("utf-16-le").decode(), "C", "UTF-16"),
    "certificate": (
        SECRET.generate_user_certificate(ANN, "ann").export_certificate().decode().strip(),
        "C",
        "certificate",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_once_with_its_line_and_spares_the_next_key(read, name):
    text, expected, cause = FAULTS[name]
    admitted, (warning,) = read(f"# friends\n\n{text}\n{C}\n")
    assert admitted == expected
    assert re.match(r"Line 3\b", warning)
    assert cause in warning
    assert "AAAA" not in warning


def test_lines_are_counted_through_keys_of_several_lines(read):
    _, warnings = read(f"{EXPORT}\n{PPK}\nno-pty {B}\n")
    assert [it.split()[1] for it in warnings] == ["6", "15"]


def test_a_whole_line_admits_even_between_the_lines_of_an_export(read):
    assert read(f"{BEGIN}\n{A}\n{END}\n")[0] == "A"


def test_a_refused_key_that_is_in_the_file_is_pointed_out(read, caplog):
    caplog.set_level("INFO", "weald")
    assert read(f"{A}\n# friends{B}\n")[0] == "A"
    of_bob, of_cat = caplog.messages
    assert f"{BOB.get_fingerprint()} is not admitted from {LOOPBACK}. See line 2 of" in of_bob
    assert of_cat == f"The key {CAT.get_fingerprint()} is not admitted from {LOOPBACK}."


@pytest.mark.parametrize("text", ["", "# nobody\n", "ssh-ed25519 nonsense\n", f"no-pty {A}", PPK])
def test_a_list_that_admits_nobody_is_refused(read, text):
    with pytest.raises(Refusal, match="no key"):
        read(text)


@pytest.mark.parametrize(
    ("options", "address", "is_admitted"),
    [
        ("no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc", LOOPBACK, True),
        ("restrict,pty,port-forwarding,X11-forwarding,agent-forwarding,user-rc", LOOPBACK, True),
        ("no-pty,PTY", LOOPBACK, True),
        ("pty,restrict,pty", LOOPBACK, True),
        ('from="127.0.0.0/8"', LOOPBACK, True),
        ('from="127.0.0.2"', LOOPBACK, False),
        ('FROM="127.0.0.2"', LOOPBACK, False),
        ('restrict,from="10.0.0.1,127.0.0.?",pty', LOOPBACK, True),
        ('from="*,!127.0.0.1"', LOOPBACK, False),
        ('from="!127.0.0.0/8,*"', LOOPBACK, False),
        ('from="*,!127.*"', LOOPBACK, False),
        ('from="*,!127.0.0.0/8"', "192.0.2.1", True),
        ('from="2001:DB8::/32"', "2001:db8::1", True),
        ('from="*,!2001:DB8:*"', "2001:db8::1", False),
        ('from="*,!2001:db8:0::1"', "2001:db8::1", False),
        ('from="0.0.0.0/0"', "2001:db8::1", False),
    ],
)
def test_well_formed_options_are_honoured(read, options, address, is_admitted):
    assert read(f"{options} {A} ann\n{B}\n", address) == ("AB" if is_admitted else "B", [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("restrict", "'restrict' forbids a terminal"),
        ("pty,restrict", "'restrict' forbids a terminal"),
        ("restrict,pty,no-pty", "'no-pty' forbids a terminal"),
        ("no-pty", "'no-pty' forbids a terminal"),
        ("cert-authority", "cannot honour 'cert-authority'"),
        ('command="echo \\"a, b\\""', "cannot honour 'command'"),
        (f'command="echo {C} "', "cannot honour 'command'"),
        ('expiry-time="20200101"', "cannot honour 'expiry-time'"),
        ("verify-required", "cannot honour 'verify-required'"),
        ("no-restrict", "cannot honour 'no-restrict'"),
        ("\x1b[2J", "cannot honour ' [2j'"),
        ('pty="yes"', "'pty' takes no value"),
        ("restrict=,pty", "'restrict' takes no value"),
        ("no-user-rc=1", "takes no value"),
        ("pty,", "comma"),
        (",pty", "comma"),
        ("pty,,pty", "comma"),
        ('pty, from="10.0.0.1"', "only options"),
        ("from", "double quotes"),
        ("from=", "double quotes"),
        ("from=127.0.0.1", "double quotes"),
        ("from='*'", "double quotes"),
        ("from=“*”", "double quotes"),
        ('from="*"pty', "double quotes"),
        ('from="*""*"', "double quotes"),
        ('from="127.0.0.1', "not closed"),
        ('from="*\\"', "not closed"),
        ('from="*",from="*"', "twice"),
        ('from=""', "empty pattern"),
        ('from="*,"', "empty pattern"),
        ('from="*,,::1"', "empty pattern"),
        ('from="*,!"', "empty pattern"),
        ('from="*,!127.0.0.1/8"', "'127.0.0.1/8' is not a network"),
        ('from="*,10.0.0.1/8"', "not a network"),
        ('from="*,!127.0.0.0/33"', "not a network"),
        ('from="*,!127.0.0.0/"', "not a network"),
        ('from="*,!127.*/8"', "not a network"),
        ('from="*,!::1/64"', "not a network"),
        ('from="127.0.0.0/255.0.0.0"', "not a network"),
        ('from="*, !127.0.0.1"', "excludes no address"),
        ('from="*,!127.0.0.1 "', "excludes no address"),
        ('from="*,!!127.0.0.1"', "excludes no address"),
        ('from="*,!127.0.0.256"', "excludes no address"),
        ('from="!10.0.0.1"', "allows no address"),
    ],
)
def test_an_option_that_is_malformed_or_cannot_be_honoured_admits_nobody(read, options, cause):
    admitted, (warning,) = read(f"{B}\n{options} {A} ann\n")
    assert admitted == "B"
    assert warning.startswith("Line 2 admits nobody: ")
    assert cause in warning


@pytest.mark.parametrize(
    ("patterns", "expected", "cause"),
    [
        ("localhost", "B", "host names are not looked up"),
        ("*.example.org,127.0.0.1", "AB", "host names are not looked up"),
        ("*,!localhost", "AB", "host names are not looked up"),
        ("127.0.0.1, 10.0.0.1", "AB", "' 10.0.0.1' has no effect"),
    ],
)
def test_a_pattern_that_can_match_no_address_is_passed_over_in_words(
    read, patterns, expected, cause
):
    admitted, warnings = read(f'from="{patterns}" {A}\n{B}\n')
    assert admitted == expected
    assert cause in warnings[0]
