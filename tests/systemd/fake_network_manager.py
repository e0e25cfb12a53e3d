"""nmcli and iw, as far as root's helper uses them. The rig runs the real ones."""

import configparser
import subprocess

_BSS = """BSS 02:00:00:00:0{place}:00(on wlan0)
\tcapability: ESS {privacy}ShortSlotTime (0x0411)
\tsignal: -{loss}.00 dBm
\tSSID: {name}
{lock}"""
_RSN = "\tRSN:\t * Version: 1\n\t\t * Authentication suites: {}\n"


class FakeNetworkManager:
    def __init__(self, pi):
        self._pi, self.commands = pi, []
        self.in_range = {}  # by name: the password, and how it is locked
        self.profiles, self.active, self.stations, self.scans = {}, None, 0, True

    def run(self, command, capture):
        if "nmcli" not in command and "iw" not in command:
            return self._pi.run(command, capture)
        self.commands.append(" ".join(command))
        try:
            return subprocess.CompletedProcess(command, 0, self._answer(list(command)), "")
        except LookupError as error:
            return subprocess.CompletedProcess(
                command, 4, "", f"Warning: never mind\nError: {error.args[0]}\nHint: log"
            )

    def name_of(self, uuid):
        return bytes(map(int, self.profiles[uuid]["wifi"]["ssid"].split(";")[:-1])).decode()

    def _listing(self):
        return "".join(
            _BSS.format(
                place=place,
                privacy="Privacy " * bool(password),
                loss=40 + 20 * place,
                name="".join(
                    chr(byte) if 32 <= byte < 127 and byte != 92 else f"\\x{byte:02x}" for byte in name.encode()
                ),
                lock=_RSN.format(suites) if suites else "",
            )
            for place, (name, (password, suites)) in enumerate(self.in_range.items())
        )

    def _up(self, uuid):
        profile, self.active = self.profiles[uuid], None
        if profile["wifi"]["mode"] != "ap":
            if (name := self.name_of(uuid)) not in self.in_range:
                raise LookupError("Connection activation failed: The Wi-Fi network could not be found")
            given = profile.get("wifi-security", "psk", fallback="").replace("\\s", " ").replace("\\\\", "\\")
            if given != self.in_range[name][0]:
                raise LookupError("Connection activation failed: Secrets were required, but not provided")
        self.active = uuid

    def _answer(self, command):
        match command:
            case [*_, "scan", "flush", "ap-force"]:
                return {True: self._listing()}[self.scans]
            case [*_, "station", "dump"]:
                return "Station 02:00:00:00:09:00 (on wlan0)\n\tsignal: -30\n" * self.stations
            case [*_, "device", "status"]:
                radio = f"wlan0:wifi:connected:{self.active}" if self.active else "wlan0:wifi:disconnected:"
                return f"{radio}\nlo:loopback:connected (externally):1\neth0:ethernet:unavailable:\n"
            case [*_, "connection", "show"]:
                return "1:loopback\n" + "".join(f"{uuid}:802-11-wireless\n" for uuid in self.profiles)
            case [*_, "connection", "show", "uuid", uuid]:
                own, wifi = self.profiles[uuid]["connection"], self.profiles[uuid]["wifi"]
                hidden = "yes" if wifi.get("hidden") == "true" else "no"
                return f"{own['id']}\n{self.name_of(uuid)}\n{wifi['mode']}\n{hidden}\n"
            case [*_, "load", file]:
                assert self._pi.path(file).stat().st_mode & 0o777 == 0o600
                (profile := configparser.RawConfigParser()).read_string(self._pi.text(file))
                self.profiles[profile["connection"]["uuid"]] = profile
            case [*_, "up", "uuid", uuid, "ifname", "wlan0"]:
                self._up(uuid)
            case [*_, "modify", "uuid", uuid, "connection.autoconnect", "yes"]:
                self.profiles[uuid]["connection"]["autoconnect"] = "true"
            case [*_, "delete", "uuid", uuid]:
                del self.profiles[uuid]
                self.active = None if self.active == uuid else self.active
        return ""
