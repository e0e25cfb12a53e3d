"""A guest's phone: a radio in a network namespace of its own, with wpa_supplicant."""

import ctypes
import hashlib
import os
import socket
import struct
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from pathlib import Path

from tests.rig.guest import line
from tests.rig.guest.shell import attempt, run

_SETTINGS, _ON_A_LEASE = Path("/run/rig-phone.conf"), Path(__file__).with_name("lease.sh")
_MDNS = ("224.0.0.251", 5353)
_line = None


def _enter_its_namespace():
    with Path("/run/netns/phone").open("rb") as namespace:
        if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


_its_thread = ThreadPoolExecutor(1, initializer=_enter_its_namespace)


def on_the_phone(function):
    return wraps(function)(lambda *arguments: _its_thread.submit(function, *arguments).result())


def leave():
    attempt("systemctl stop phone-radio; ip -n phone address flush wlan0")


def join(name, password):
    """Starts to. `address` tells when it has."""
    leave()
    key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32)
    channels = "scan_freq=" + " ".join(str(2407 + 5 * channel) for channel in range(1, 12))
    _SETTINGS.write_text(f"network={{\nssid={name.encode().hex()}\npsk={key.hex()}\n{channels}\n}}\n")
    run(f"systemd-run --quiet --collect --unit phone-radio ip netns exec phone wpa_supplicant -i wlan0 -c {_SETTINGS}")


@on_the_phone
def address():
    """Asks for one by DHCP. None if there is no answer."""
    said = attempt(f"busybox udhcpc -i wlan0 -f -q -n -t 5 -T 1 -s {_ON_A_LEASE}")[1]
    return next((each.removeprefix("got ") for each in said.splitlines() if each.startswith("got ")), None)


@on_the_phone
def look_up(name):
    """By multicast DNS. None if nobody answers."""
    labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
    with socket.socket(type=socket.SOCK_DGRAM) as asking:
        asking.settimeout(2)
        asking.sendto(struct.pack("!6H", 1, 0, 1, 0, 0, 0) + labels + struct.pack("!B2H", 0, 1, 1), _MDNS)
        try:
            return socket.inet_ntoa(asking.recv(512)[-4:])  # its one record ends with the address
        except TimeoutError:
            return None


@on_the_phone
def reaches(address):
    return attempt(f"busybox ping -c 2 -W 2 {address}")[0] == 0


@on_the_phone
def load(url):
    """None if it cannot be reached."""
    try:
        with urllib.request.urlopen(url, timeout=10) as answer:
            return answer.read().decode()
    except OSError:
        return None


@on_the_phone
def watch(origin, code):
    global _line
    _line = line.Line(origin, code)


def page():
    return _line.page


ask_as_owner = on_the_phone(line.ask_as_owner)
