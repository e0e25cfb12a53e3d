#!/usr/bin/env bash
# Makes the rig's cards in a folder, or as much of them as is out of date.
#
#   build.sh FOLDER CARD...
#
#   base/         Debian and its kernel: kept until base.sh changes
#   installed/    a card on which the installer has run
#   prepared/     a card with a fresh system, on whose boot drive `./run card` has run
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
project=${here%/tests/rig/image}
cache=$1
# shellcheck source=tests/systemd/new-root.sh
source "$project/tests/systemd/new-root.sh"
((BASHPID == 1)) || { in_namespace bash "${BASH_SOURCE[0]}" "$@"; exit; }

logged() { "$@" >"$cache/build.log" 2>&1 || fail "$* failed:"$'\n'"$(tail -n 30 "$cache/build.log")"; }

digest() {
    (cd "$project" && git ls-files -z --cached --others --exclude-standard -- "$@" | sort -z |
        { xargs -0 sha256sum 2>/dev/null || true; } | sha256sum)
}

# Runs make_NAME, unless the paths are as they were when it last finished.
refresh() {
    local name=$1 stamp=$cache/$1.stamp now
    now=$(digest "${@:2}")
    [[ ! -f $stamp || $(<"$stamp") != "$now" ]] || return 0
    rm -f "$stamp"
    "make_$name"
    echo "$now" >"$stamp"
}

make_base() {
    echo "-- A new Debian 13, with its kernel"
    local mirror security
    mirror=$(debian_mirror Debian) security=$(debian_mirror Debian-Security)
    root=$cache/base
    rm -rf --one-file-system "$root" "$cache"/*.stamp
    bootstrap trixie "$mirror"
    mount_kernel_folders
    copy_network_settings
    echo "deb $security trixie-security main" >>"$root/etc/apt/sources.list"
    cp "$here/base.sh" "$here/pi-identity.c" "$root/tmp/"
    logged in_root bash /tmp/base.sh
    umount "$root/proc" "$root/dev/pts"
}

# Sets $root to the base, dressed as a Pi. Changes to it stay in memory.
open_system() {
    local layer=$cache/layer
    mkdir -p "$layer"
    mount -t tmpfs layer "$layer"
    root=$layer/root
    mkdir "$root" "$layer/upper" "$layer/work"
    mount -t overlay -o "lowerdir=$cache/base,upperdir=$layer/upper,workdir=$layer/work" card "$root"
    mount_kernel_folders
    copy_network_settings
    copy_work_tree "$project"
    logged in_root bash /srv/tallybox/tests/systemd/dress-as-a-pi.sh
}

# Writes $root to that folder, as the card's two partitions.
write_card() {
    local card=$cache/$1
    logged in_root bash <"$here/for-qemu.sh"
    umount "$root/proc" "$root/dev/pts"
    rm -rf "$card"
    mkdir "$card"
    logged mkfs.vfat -F 32 -n bootfs -C "$card/bootfs.img" $((512 * 1024))
    logged mcopy -s -i "$card/bootfs.img" "$root"/boot/firmware/* ::
    rm -r "$root"/boot/firmware/*
    logged mkfs.ext4 -q -E lazy_itable_init=0 -d "$root" "$card/rootfs.img" 8G
    umount "$root" "$cache/layer"
}

make_installed() {
    echo "-- The installer ($SECONDS s)"
    open_system
    logged in_root bash /srv/tallybox/tests/systemd/add-an-owner.sh
    logged in_root bash /srv/tallybox/tests/rig/image/install.sh
    write_card installed
}

make_prepared() {
    echo "-- ./run card ($SECONDS s)"
    open_system
    rm -r "$root/srv/tallybox"
    cp "$project"/tests/systemd/imager/* "$root/boot/firmware/"
    logged "$project/run" card "$root/boot/firmware" --pin 271828 --processor x86_64
    write_card prepared
}

refresh base tests/rig/image/{base.sh,pi-identity.c}
for card in "${@:2}"; do
    refresh "$card" assets console hardware systemd vision pyproject.toml run tests/systemd tests/rig/image
done
