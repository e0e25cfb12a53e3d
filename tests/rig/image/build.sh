#!/usr/bin/env bash
# Makes the rig's card in a folder, or as much of it as is out of date.
#
#   base/              Debian, its kernel and the packages: kept until base.sh changes
#   card.img, boot/    that with the work tree installed: kept until a file that the installer reads changes
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
project=${here%/tests/rig/image}
cache=$1
# shellcheck source=tests/systemd/new-root.sh
source "$project/tests/systemd/new-root.sh"
((BASHPID == 1)) || { in_namespace bash "${BASH_SOURCE[0]}" "$cache"; exit; }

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
    echo "-- A new Debian 12, with its kernel"
    local mirror security wanted
    mirror=$(debian_mirror Debian) security=$(debian_mirror Debian-Security)
    root=$cache/base
    rm -rf --one-file-system "$root" "$cache/card.stamp"
    bootstrap bookworm "$mirror"
    mount_kernel_folders
    copy_network_settings
    echo "deb $security bookworm-security main" >>"$root/etc/apt/sources.list"
    cp "$here/base.sh" "$here/pi-identity.c" "$root/tmp/"
    mapfile -t wanted < <(grep -Ev 'lgpio|picamera2' "$project/systemd/apt-packages.txt")
    logged in_root bash /tmp/base.sh "${wanted[@]}"
    umount "$root/proc" "$root/dev/pts"
}

make_card() {
    echo "-- The installer ($SECONDS s)"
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
    logged in_root bash /srv/tallybox/tests/rig/image/card.sh
    umount "$root/proc" "$root/dev/pts"

    mkdir -p "$cache/boot"
    cp "$root"/boot/vmlinuz-* "$cache/boot/kernel"
    cp "$root"/boot/initrd.img-* "$cache/boot/initrd"
    cp "$root/boot/firmware/cmdline.txt" "$cache/boot/"
    rm -f "$cache/card.img"
    logged mkfs.ext4 -q -E lazy_itable_init=0 -d "$root" "$cache/card.img" 8G
}

refresh base tests/rig/image/{base.sh,pi-identity.c}
refresh card assets console hardware systemd vision pyproject.toml run tests/systemd tests/rig/image
