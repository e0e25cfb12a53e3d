#!/usr/bin/env bash
# Makes a dressed Debian boot as a Pi does, with the rig's own two units. build.sh runs it in there.
set -euo pipefail
[[ -d /srv/stand-ins ]] || { echo "Run run.sh, not this." >&2 && exit 1; }

echo raspberrypi >/etc/hostname
printf '%s\n' '127.0.0.1 localhost' '::1 localhost' '127.0.1.1 raspberrypi' >/etc/hosts
: >/etc/resolv.conf
rm /usr/sbin/policy-rc.d
mkdir /rig
printf '%s\n' '/dev/vda / ext4 defaults,noatime 0 1' '/dev/vdb /boot/firmware vfat defaults 0 2' \
    'rig /rig 9p ro,trans=virtio,version=9p2000.L 0 0' >/etc/fstab

# On Raspberry Pi OS, cloud-init reads the boot drive alone, and hands the network to NetworkManager through netplan.
cat >/etc/cloud/cloud.cfg.d/99-as-on-a-pi.cfg <<'YAML'
datasource_list: [NoCloud, None]
datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}
system_info: {network: {renderers: [netplan], activators: [netplan]}}
YAML
mkdir -p /etc/systemd/system/cloud-init-main.service.d /usr/lib/netplan
printf '%s\n' '[Unit]' RequiresMountsFor=/boot/firmware >/etc/systemd/system/cloud-init-main.service.d/as-on-a-pi.conf
install -m 600 <(echo 'network: {version: 2, renderer: NetworkManager}') /usr/lib/netplan/00-as-on-a-pi.yaml

cat >/etc/udev/rules.d/99-rig.rules <<'RULES'
SUBSYSTEM=="gpio", KERNEL=="gpiochip*", GROUP="gpio", MODE="0660"
SUBSYSTEM=="video4linux", ATTR{name}=="vivid-000-vid-cap", SYMLINK+="v4l/by-id/usb-vivid-video-index0"
RULES

cat >/etc/systemd/system/rig-devices.service <<'UNIT'
[Unit]
Description=The rig's pins, camera, sound card and radios
RequiresMountsFor=/rig
Before=NetworkManager.service wpa_supplicant.service avahi-daemon.service tallybox.service

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=bash /rig/tests/rig/guest/devices.sh

[Install]
WantedBy=multi-user.target
UNIT

cat >/etc/systemd/system/rig-agent.service <<'UNIT'
[Unit]
Description=The rig's hands and eyes
RequiresMountsFor=/rig
After=rig-devices.service

[Service]
WorkingDirectory=/rig
ExecStart=python3 -B -m tests.rig.guest.agent

[Install]
WantedBy=multi-user.target
UNIT
systemctl enable rig-devices rig-agent
