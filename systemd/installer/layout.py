"""Where everything goes. The unit and the `tallybox` script name some of these too."""

USER = "_tallybox"  # "tallybox" may well be the owner's own login
SERVICE = "tallybox.service"

PROGRAM = "/opt/tallybox"
RELEASES = f"{PROGRAM}/releases"
CURRENT = f"{PROGRAM}/current"
COMMAND = "/usr/local/bin/tallybox"
UNIT = f"/etc/systemd/system/{SERVICE}"

ETC = "/etc/tallybox"
RECORD = f"{ETC}/installed.json"
FRESH_SETTINGS = f"{ETC}/fresh-settings.toml"

DATA = "/var/lib/tallybox"
SETTINGS = f"{DATA}/settings.toml"

BOOT_CONFIG = "/boot/firmware/config.txt"
BOOT_CMDLINE = "/boot/firmware/cmdline.txt"
HOTSPOT_PROFILE = "/etc/NetworkManager/system-connections/tallybox-hotspot.nmconnection"
