"""The address that guests should type."""

import ipaddress

import ifaddr

WEB_PORT = 80  # an installed box listens here too, so that tallybox.local needs no number after it
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale", "wg")


def follows_network(host: str) -> bool:
    """Whether `host` means "every address", so that the one for guests can change."""
    return host in ("0.0.0.0", "::", "")


def is_loopback(address: str) -> bool:
    return address.startswith("127.")


def for_guests(host: str, port: int) -> str:
    """`host` itself, or for "every address" the likeliest one on the room's network."""
    if follows_network(host):
        found = [
            (
                address.is_loopback,
                address.is_link_local,
                adapter.nice_name.startswith(_VIRTUAL),
                not address.is_private,
                str(address),
            )
            for adapter in ifaddr.get_adapters()
            for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        ]
        host = min(found)[-1] if found else "127.0.0.1"
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
