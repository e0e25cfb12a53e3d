"""What NetworkManager has, and what it is told, through nmcli."""

from dataclasses import dataclass

from installer.machine import InstallError, Machine

from helper.refusal import Refusal

_CARRIERS = ("ethernet", "wifi", "gsm", "bt", "bond", "vlan")  # not a VPN's or a container's
_JOIN_SECONDS = "60"
_CAUSES = {"secrets were required": "password", "could not be found": "not_found", "ip configuration": "no_address"}


@dataclass(frozen=True)
class Device:
    name: str
    kind: str
    state: str  # "connected", "connecting", "disconnected", "unavailable" and so on
    profile: str  # the UUID of the one in use


@dataclass(frozen=True)
class Profile:
    uuid: str
    id: str
    name: str  # of its network
    is_hotspot: bool
    hidden: bool


class NetworkManager:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._read: dict[str, Profile] = {}

    def _get(self, fields: str, *command: str) -> list[str]:
        return self._machine.run("nmcli", "--escape", "no", "--get-values", fields, *command).split("\n")[:-1]

    def devices(self) -> list[Device]:
        rows = (line.rsplit(":", 3) for line in self._get("DEVICE,TYPE,STATE,CON-UUID", "device", "status"))
        found = (Device(name, kind, state.partition(" ")[0], uuid) for name, kind, state, uuid in rows)
        return [device for device in found if device.kind in _CARRIERS and device.state != "unmanaged"]

    def _profile(self, uuid: str) -> Profile:
        fields = "connection.id,802-11-wireless.ssid,802-11-wireless.mode,802-11-wireless.hidden"
        identity, *name, mode, hidden = self._get(fields, "connection", "show", "uuid", uuid)
        return Profile(uuid, identity, "\n".join(name), mode == "ap", hidden == "yes")

    def profiles(self) -> list[Profile]:
        """Those for Wi-Fi."""
        rows = (line.split(":") for line in self._get("UUID,TYPE", "connection", "show"))
        uuids = [uuid for uuid, kind in rows if kind == "802-11-wireless"]
        self._read = {uuid: self._read.get(uuid) or self._profile(uuid) for uuid in uuids}
        return list(self._read.values())

    def load(self, file: str, text: str) -> None:
        self._machine.write(file, text, 0o600)
        self._machine.run("nmcli", "connection", "load", file)

    def up(self, uuid: str, device: str) -> None:
        try:
            self._machine.run("nmcli", "--wait", _JOIN_SECONDS, "connection", "up", "uuid", uuid, "ifname", device)
        except InstallError as error:
            said = next((line for line in str(error).splitlines() if line.startswith("Error: ")), str(error))
            code = next((code for words, code in _CAUSES.items() if words in said.lower()), "failed")
            raise Refusal(code, said.removeprefix("Error: ")) from None

    def keep(self, uuid: str) -> None:
        """A change that is not called temporary moves the profile from /run to the card."""
        self._machine.run("nmcli", "connection", "modify", "uuid", uuid, "connection.autoconnect", "yes")
        self._machine.run("sync", "--file-system", "/etc")

    def delete(self, uuid: str) -> None:
        self._machine.run("nmcli", "connection", "delete", "uuid", uuid)

    def switch_radio_on(self) -> None:
        self._machine.run("nmcli", "radio", "wifi", "on")
