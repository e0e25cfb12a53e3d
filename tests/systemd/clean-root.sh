#!/usr/bin/env bash
# Really runs the installer, in a new Debian root that is dressed as Raspberry Pi OS Lite.
#
#   sudo tests/systemd/clean-root.sh [trixie|bookworm] [COMMIT]
#
# On Trixie it installs by `./run card` and the first boot. With a commit, it first installs that release and upgrades it.
# It tests the work tree as it stands, and needs debootstrap, pip, the network and 4 GB of free memory.
# The root is a tmpfs in a namespace of its own. Its files, mounts and processes end with the script,
# however that ends, and no folder of this computer's is mounted in it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
project=${here%/tests/systemd}

# shellcheck source=tests/systemd/new-root.sh
source "$here/new-root.sh"

fill_root() {
    mount -t tmpfs -o mode=755,size=6g clean-root "$root"
    bootstrap "$suite" "$mirror"
    mount_kernel_folders
    copy_network_settings
    copy_work_tree "$project"
    [[ -z $earlier ]] || git -C "$project" archive --prefix=earlier/ "$earlier" | tar -C "$root/srv" -x
}

# What `./run card` does, with only the libraries that it needs, and for this computer's processor.
prepare_card() {
    local laptop=$root/tmp/laptop
    local pip=(python3 -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-compile
        --no-deps --target "$laptop")
    "${pip[@]}" --requirement "$project/systemd/requirements.lock"
    "${pip[@]}" --upgrade numpy
    cp "$here"/imager/* "$root/boot/firmware/"
    PYTHONPATH=$root/srv/tallybox:$root/srv/tallybox/systemd:$laptop \
        python3 -B -P -m card "$root/boot/firmware" --pin 271828 --processor "$(uname -m)"
    rm -r "$laptop"
}

if [[ ${1:-} == --in-namespace ]]; then
    suite=$2 mirror=$3 root=$4 earlier=$5
    ((BASHPID == 1)) || fail "--in-namespace is for the script's own use."
    echo "-- A new Debian $suite"
    fill_root
    in_root bash /srv/tallybox/tests/systemd/dress-as-a-pi.sh
    in_root bash /srv/tallybox/tests/systemd/add-an-owner.sh
    [[ -z $earlier ]] || in_root bash /srv/tallybox/tests/systemd/upgrade.sh
    [[ $suite == bookworm ]] || prepare_card
    in_root bash /srv/tallybox/tests/systemd/owners-day.sh
    exit
fi

suite=${1:-trixie}
[[ $suite == bookworm || $suite == trixie ]] || fail "The release must be bookworm or trixie, not $suite."
((EUID == 0)) || fail "This needs root."
command -v debootstrap >/dev/null || fail "Run: apt-get install debootstrap"
mirror=$(debian_mirror Debian)
root=$(mktemp -d)
trap 'rmdir "$root"' EXIT
in_namespace bash "${BASH_SOURCE[0]}" --in-namespace "$suite" "$mirror" "$root" "${2:-}"
echo "The installer passed in a clean $suite root, in $SECONDS s."
