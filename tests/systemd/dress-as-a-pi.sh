#!/usr/bin/env bash
# Gives clean-root.sh's Debian what Raspberry Pi OS has and Debian lacks: the boot files, two groups, and two
# packages, which are stand-ins for a Pi with no camera and no header.
set -euo pipefail
[[ -d /srv/tallybox && -f /etc/host-certificates.crt ]] || { echo "Run clean-root.sh, not this." >&2 && exit 1; }

stand_in() {
    local package=python3-$1 tree=/tmp/$1 deb=python3-$1.deb
    mkdir -p "$tree/DEBIAN" "$tree/usr/lib/python3/dist-packages"
    cat >"$tree/usr/lib/python3/dist-packages/$1.py"
    printf '%s\n' "Package: $package" "Version: 0" "Architecture: all" "Maintainer: Tallybox" \
        "Description: stand-in" >"$tree/DEBIAN/control"
    dpkg-deb --build "$tree" "$deb" >/dev/null
    cat "$tree/DEBIAN/control"
    printf '%s\n' "Filename: ./$deb" "Size: $(stat -c %s "$deb")" "SHA256: $(sha256sum "$deb" | cut -d' ' -f1)" ""
}

mkdir /srv/stand-ins
cd /srv/stand-ins
stand_in lgpio </dev/null >Packages
stand_in picamera2 >>Packages <<'PYTHON'
class Picamera2:
    @staticmethod
    def global_camera_info():
        return []
PYTHON
echo 'deb [trusted=yes] file:/srv/stand-ins ./' >/etc/apt/sources.list.d/stand-ins.list

cp /etc/host-certificates.crt /etc/ssl/certs/ca-certificates.crt # for the voice, which is fetched as the service would
groupadd --system gpio
groupadd --system spi
mkdir -p /boot/firmware
cp /srv/tallybox/tests/systemd/boot/* /boot/firmware/

# No systemd runs here, so packages must start no daemon.
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
printf 'path-exclude=/usr/share/%s/*\n' doc locale man >/etc/dpkg/dpkg.cfg.d/quick
