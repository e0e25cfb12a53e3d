"""The lock holds all that pip installs as root, and nothing that apt supplies."""

import re

import lock
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ENTRIES = [line for line in lock.LOCK.read_text().replace("\\\n", " ").splitlines() if not line.startswith("#")]


def on(python, processor, lines):
    system = {
        "python_version": python,
        "python_full_version": f"{python}.2",
        "platform_machine": processor,
        "platform_system": "Linux",
        "sys_platform": "linux",
    }
    return [each for each in map(Requirement, lines) if each.marker is None or each.marker.evaluate(system)]


def uncovered(wanted, python, processor):
    pins = on(python, processor, (entry.split("--hash")[0] for entry in ENTRIES))
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    assert len(versions) == len(pins)
    return [
        str(each)
        for each in on(python, processor, wanted)
        if (name := canonicalize_name(each.name)) not in lock.FROM_APT
        and not (name in versions and versions[name] in each.specifier)
    ]


@pytest.mark.parametrize("processor", lock.PROCESSORS)
@pytest.mark.parametrize("python", lock.NUMPY_FOR_PYTHON)
def test_the_lock_covers_pyproject(python, processor):
    assert uncovered(lock.wanted(), python, processor) == [], "run ./run lock"


def test_a_new_library_or_a_higher_bound_is_noticed():
    wanted = ["msgspec", "msgspec>=999", "unheard-of", "for-a-mac; sys_platform == 'darwin'"]
    assert uncovered(wanted, "3.11", "aarch64") == ["msgspec>=999", "unheard-of"]


def test_every_entry_is_one_release_with_hashes_and_no_address():
    entry = r"[a-z0-9-]+==[\w.]+( ; python_version [<>=]+ '[\d.]+')?( +--hash=sha256:[0-9a-f]{64})+"
    assert ENTRIES
    assert [line[:60] for line in ENTRIES if not re.fullmatch(entry, line)] == []


def test_what_comes_from_apt_is_installed_by_apt_and_not_by_pip():
    assert set(lock.FROM_APT.values()) <= set(lock.LOCK.with_name("apt-packages.txt").read_text().split())
    assert {entry.split("==")[0] for entry in ENTRIES} & set(lock.FROM_APT) == set()
