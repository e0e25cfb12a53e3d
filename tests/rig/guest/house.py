"""The house's router: a radio in a network namespace of its own, with hostapd and dnsmasq."""

from pathlib import Path

from tests.rig.guest.shell import attempt, run

WIRED_ADDRESS = "172.30.0.2"
_SETTINGS = Path("/run/rig-hostapd.conf")
_THERE = "systemd-run --quiet --collect --property NetworkNamespacePath=/run/netns/house"


def switch_on(name, password):
    lines = ["interface=wlan0", f"ssid2={name.encode().hex()}", "hw_mode=g", "channel=11", "beacon_int=300"]
    lines += ["wpa=2", "wpa_key_mgmt=WPA-PSK", "rsn_pairwise=CCMP", f"wpa_passphrase={password}"]
    _SETTINGS.write_text("\n".join([*lines, ""]))
    run(f"{_THERE} --unit house-radio --service-type forking hostapd -B {_SETTINGS}")
    run("ip -n house address replace 192.168.77.1/24 dev wlan0")
    leases = "--dhcp-range=192.168.77.50,192.168.77.99 --no-ping --leasefile-ro"
    run(f"{_THERE} --unit house-leases dnsmasq --keep-in-foreground --pid-file --port=0 {leases}")


def switch_off():
    run("systemctl stop house-radio house-leases")


def guests():
    """How many radios it has let in."""
    return attempt("ip netns exec house iw dev wlan0 station dump")[1].count("authorized:\tyes")


def lay_a_wire():
    """From the box to the router, unknown to NetworkManager. Returns the far end's address."""
    run(
        "ip link add veth0 type veth peer name veth0 netns house && ip address add 172.30.0.1/24 dev veth0 && "
        f"ip -n house address add {WIRED_ADDRESS}/24 dev veth0 && ip link set veth0 up && ip -n house link set veth0 up"
    )
    return WIRED_ADDRESS


def take_the_wire_up():
    run("ip link delete veth0")
