#!/usr/bin/env bash
# Reads dice and plays a demo with a Pi's own machine code: Debian 12's arm64 libraries and the lock's aarch64 wheels,
# under qemu-user. They are only unpacked, into a folder that goes afterwards.
#
#   tests/rig/arm64.sh
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
project=${here%/tests/rig}
# shellcheck source=tests/systemd/new-root.sh
source "$project/tests/systemd/new-root.sh"

command -v qemu-aarch64 >/dev/null || fail "Run: apt-get install --no-install-recommends qemu-user python3-pip"
mirror=$(debian_mirror Debian)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
root=$work/root

echo "-- Debian's arm64 packages"
mkdir -p "$root" "$work"/{lists,archives}/partial
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$work/sources.list"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State=$work" -o Dir::State::status=/dev/null -o "Dir::Cache=$work" -o Debug::NoLocking=1
    -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-)
mapfile -t wanted < <(grep -Ev 'lgpio|picamera2' "$project/systemd/apt-packages.txt") # Debian lacks these two
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends "${wanted[@]}" >/dev/null
for package in "$work"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
done

echo "-- The lock's aarch64 wheels ($SECONDS s)"
platforms=(--platform manylinux2014_aarch64)
for glibc in {17..36}; do platforms+=(--platform "manylinux_2_${glibc}_aarch64"); done
python3 -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-compile \
    --target "$work/wheels" "${platforms[@]}" --python-version 3.11 --require-hashes --no-deps --only-binary :all: \
    --requirement "$project/systemd/requirements.lock"

# Installing would have compiled these. Any Python 3.11 writes the same, and far sooner than an emulated one.
echo "-- Compiling ($SECONDS s)"
if command -v python3.11 >/dev/null; then
    PYTHONPYCACHEPREFIX=$work/compiled python3.11 -W ignore -m compileall -qq -j 0 -x '/(tests?|examples)/' \
        "$root"/usr/lib/python3{,.11} "$work/wheels" "$project"/{console,hardware,vision} || true
fi

echo "-- Under qemu-user ($SECONDS s)"
libraries=/usr/lib/aarch64-linux-gnu # installing would have linked BLAS and LAPACK into it
env -i HOME="$work" LANG=C.UTF-8 PYTHONPATH="$project:$work/wheels" PYTHONPYCACHEPREFIX="$work/compiled" \
    "$(command -v qemu-aarch64)" -cpu cortex-a72 -L "$root" \
    -E "LD_LIBRARY_PATH=$root$libraries/blas:$root$libraries/lapack" \
    "$root/usr/bin/python3" -P -m tests.rig.on_arm64 "$root"
echo "Dice were read and a demo was played on arm64, in $SECONDS s."
