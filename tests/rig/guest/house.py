"""The house's router: a radio in a network namespace of its own, with hostapd and dnsmasq."""

from pathlib import Path

from tests.rig.guest.shell import attempt, run

WIRED_ADDRESS = "172.30.0.2"
_SETTINGS = Path("/run/rig-hostapd.conf")
_BOXS_RADIO, _BOX = "02:00:00:00:00:00", "192.168.77.50"
_NAME_SERVER = "10.0.2.3"  # QEMU's
_THERE = "systemd-run --quiet --collect --property NetworkNamespacePath=/run/netns/house"


def _give_addresses(unit, interface):
    run(f"ip -n house address replace 192.168.77.1/24 dev {interface}")
    leases = f"--dhcp-range=192.168.77.51,192.168.77.99 --dhcp-host={_BOXS_RADIO},{_BOX} --no-ping --leasefile-ro"
    leases += f" --dhcp-option=option:dns-server,{_NAME_SERVER}"
    run(f"{_THERE} --unit {unit} dnsmasq --keep-in-foreground --pid-file --port=0 {leases}")


def switch_on(name, password):
    lines = ["interface=wlan0", f"ssid2={name.encode().hex()}", "hw_mode=g", "channel=11", "beacon_int=300"]
    lines += ["wpa=2", "wpa_key_mgmt=WPA-PSK", "rsn_pairwise=CCMP", f"wpa_passphrase={password}"]
    _SETTINGS.write_text("\n".join([*lines, ""]))
    run(f"{_THERE} --unit house-radio --service-type forking hostapd -B {_SETTINGS}")
    _give_addresses("house-leases", "wlan0")


def plug_a_cable_in():
    """From the box to the router, whose radio is off."""
    run("ip link add eth0 type veth peer name lan netns house && ip -n house link set lan up")
    _give_addresses("cable-leases", "lan")


def switch_off():
    run("systemctl stop house-radio house-leases")


def go_online():
    """Lets its guests download from Debian, and passes the outside's calls on port 8080 to the box."""
    rules = f"""table ip router {{
        chain in {{ type nat hook prerouting priority dstnat; iifname eth0 tcp dport 8080 dnat to {_BOX}; }}
        chain out {{ type nat hook postrouting priority srcnat; masquerade; }}
        chain through {{ type filter hook forward priority filter;
            ct state new oifname eth0 th dport != {{ 53, 80, 443 }} reject; }}
    }}"""
    run("ip -n house address add 10.0.2.15/24 dev eth0 && ip -n house link set eth0 up")
    run("ip -n house route add default via 10.0.2.2 && ip netns exec house sysctl net.ipv4.ip_forward=1")
    run(f"ip netns exec house nft --file - <<<'{rules}'")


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
