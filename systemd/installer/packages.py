"""What comes from apt."""

from collections.abc import Sequence

from installer.machine import Machine

# On a new card, the daily update may hold apt's lock for a while.
_APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300")


def missing(machine: Machine, packages: Sequence[str]) -> list[str]:
    listing = machine.ask("dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package}\n") or ""
    lines = set(listing.splitlines())
    return [package for package in packages if f"installed {package}" not in lines]


def install(machine: Machine, packages: Sequence[str]) -> None:
    failure = "apt failed, for the reason above. Check the network and the date, and run this again."
    machine.run(*_APT, "update", failure=failure, shown=True)
    machine.run(*_APT, "install", "--yes", "--no-install-recommends", *packages, failure=failure, shown=True)
