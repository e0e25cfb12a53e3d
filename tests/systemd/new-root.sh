# shellcheck shell=bash disable=SC2154 # the script that sources this sets $root
# Making a new Debian in the folder $root, and working in it. clean-root.sh and the rig source this.

fail() {
    printf '%s: %s\n' "$(basename "$0" .sh)" "$*" >&2
    exit 1
}

# Where this computer's apt gets the archive with that label: Debian, or Debian-Security.
debian_mirror() {
    local label=$1
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI)' "Label: $label" 'Identifier: Packages' | sed -n 1p | grep . ||
        fail "apt knows no $label mirror. Run: apt-get update"
}

# The command's mounts and processes end with it, however it or this script ends.
in_namespace() {
    setpriv --pdeathsig KILL unshare --mount --propagation private --pid --fork --kill-child --mount-proc --uts --ipc \
        "$@" </dev/null
}

bootstrap() {
    # Of all that Raspberry Pi OS Lite has, only what the installer or the checks rely on.
    local base=ca-certificates,iproute2,python3,sudo,systemd,tzdata,udev log
    log=$(debootstrap --variant=minbase --include="$base" "$1" "$root" "$2" 2>&1) ||
        fail "debootstrap failed: $(tail -n 5 <<<"$log")"
}

mount_kernel_folders() {
    mountpoint -q "$root/proc" || mount -t proc proc "$root/proc"
    mount -t devpts -o newinstance devpts "$root/dev/pts"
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

copy_work_tree() {
    mkdir "$root/srv/tallybox"
    git -C "$1" ls-files -z --cached --others --exclude-standard |
        tar -C "$1" --null --ignore-failed-read -T - -c | tar -C "$root/srv/tallybox" -x
}

in_root() {
    local name proxies=()
    for name in http_proxy https_proxy no_proxy; do
        [[ -z ${!name:-} ]] || proxies+=("$name=${!name}")
    done
    chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/usr/local/bin HOME=/root LANG=C.UTF-8 "${proxies[@]}" "$@"
}
