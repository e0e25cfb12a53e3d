#!/usr/bin/env bash
# Boots an SD card in a virtual machine with simulated devices, and plays scenarios on it. See docs/rig.md.
#
#   sudo tests/rig/run.sh [--cache DIR] [--out DIR] [--emulate] [--run COMMAND] [SCENARIO...]
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
project=${here%/tests/rig}
# shellcheck source=tests/systemd/new-root.sh
source "$project/tests/systemd/new-root.sh"

((EUID == 0)) || fail "This needs root."
for program in chromium debootstrap git mcopy mkfs.ext4 mkfs.vfat qemu-img qemu-system-x86_64; do
    command -v "$program" >/dev/null ||
        fail "Run: apt-get install --no-install-recommends" \
            "chromium debootstrap dosfstools e2fsprogs git mtools qemu-system-x86 qemu-utils"
done
[[ $(uname -m) == x86_64 ]] || fail "This needs an x86-64 computer."
"$project/run" test --version >/dev/null # sets up the tests' libraries, which drive the phone's browser
PYTHONPATH=$project exec "$project/.venv/bin/python" -B -P -m tests.rig "$@"
