#!/usr/bin/env bash
# Really runs the installer, in a new Debian root that is dressed as Raspberry Pi OS Lite.
#
#   sudo tests/systemd/clean-root.sh [bookworm|trixie] [COMMIT]
#
# With a commit, it first installs that release and upgrades it.
# It tests the work tree as it stands, and needs debootstrap, the network and 3 GB of free memory.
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

if [[ ${1:-} == --in-namespace ]]; then
    suite=$2 mirror=$3 root=$4 earlier=$5
    ((BASHPID == 1)) || fail "--in-namespace is for the script's own use."
    echo "-- A new Debian $suite"
    fill_root
    in_root bash /srv/tallybox/tests/systemd/dress-as-a-pi.sh
    [[ -z $earlier ]] || in_root bash /srv/tallybox/tests/systemd/upgrade.sh
    in_root bash /srv/tallybox/tests/systemd/owners-day.sh
    exit
fi

suite=${1:-bookworm}
[[ $suite == bookworm || $suite == trixie ]] || fail "The release must be bookworm or trixie, not $suite."
((EUID == 0)) || fail "This needs root."
command -v debootstrap >/dev/null || fail "Run: apt-get install debootstrap"
mirror=$(debian_mirror Debian)
root=$(mktemp -d)
trap 'rmdir "$root"' EXIT
in_namespace bash "${BASH_SOURCE[0]}" --in-namespace "$suite" "$mirror" "$root" "${2:-}"
echo "The installer passed in a clean $suite root, in $SECONDS s."
