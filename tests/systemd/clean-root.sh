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

fail() {
    printf 'clean-root: %s\n' "$*" >&2
    exit 1
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}

# The root reaches apt's and pip's servers the way this computer does. Settings that name local files stay behind.
copy_network_settings() {
    cp --dereference --remove-destination /etc/resolv.conf /etc/hosts "$root/etc/"
    cp --dereference /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
    {
        apt-config dump | grep -Ei '^Acquire::https?::Proxy' || true
        echo 'Acquire::https::CAInfo "/etc/host-certificates.crt";'
        echo 'Acquire::Retries "3";'
    } >"$root/etc/apt/apt.conf.d/99host"
    {
        printf '[global]\ncert = /etc/host-certificates.crt\n'
        python3 -m pip config list 2>/dev/null |
            sed -nE "/file:/d; s/^[^.]+\.(index-url|extra-index-url|proxy|trusted-host)='(.*)'$/\1 = \2/p" |
            awk '!seen[$1]++' || true
    } >"$root/etc/pip.conf"
}

fill_root() {
    mount -t tmpfs -o mode=755,size=6g clean-root "$root"
    # Of all that Raspberry Pi OS Lite has, only what the installer or the checks rely on.
    local base=ca-certificates,iproute2,python3,sudo,systemd,tzdata,udev log
    log=$(debootstrap --variant=minbase --include="$base" "$suite" "$root" "$mirror" 2>&1) ||
        fail "debootstrap failed: $(tail -n 5 <<<"$log")"
    mountpoint -q "$root/proc" || mount -t proc proc "$root/proc"
    mount -t devpts -o newinstance devpts "$root/dev/pts"
    copy_network_settings
    mkdir "$root/srv/tallybox"
    git -C "$project" ls-files -z --cached --others --exclude-standard |
        tar -C "$project" --null --ignore-failed-read -T - -c | tar -C "$root/srv/tallybox" -x
    [[ -z $earlier ]] || git -C "$project" archive --prefix=earlier/ "$earlier" | tar -C "$root/srv" -x
}

in_root() {
    local name proxies=()
    for name in http_proxy https_proxy no_proxy; do
        [[ -z ${!name:-} ]] || proxies+=("$name=${!name}")
    done
    chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/usr/local/bin HOME=/root LANG=C.UTF-8 "${proxies[@]}" "$@"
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
mirror=$(debian_mirror)
[[ -n $mirror ]] || fail "apt knows no Debian mirror. Run: apt-get update"
root=$(mktemp -d)
trap 'rmdir "$root"' EXIT
setpriv --pdeathsig KILL unshare --mount --propagation private --pid --fork --kill-child --mount-proc --uts --ipc \
    bash "${BASH_SOURCE[0]}" --in-namespace "$suite" "$mirror" "$root" "${2:-}" </dev/null
echo "The installer passed in a clean $suite root, in $SECONDS s."
