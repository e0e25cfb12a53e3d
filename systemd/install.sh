#!/bin/sh
# Makes a Raspberry Pi start Tallybox when it is plugged in. See --help, and docs/building.md.
set -eu

here=$(CDPATH='' cd -P -- "$(dirname -- "$0")" && pwd -P)
if ! /usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    echo "install.sh: This needs Raspberry Pi OS Bookworm or Trixie, with its own python3." >&2
    exit 1
fi
# -B leaves no file of root's in the clone.
PYTHONPATH=$here exec /usr/bin/python3 -B -P -S -m installer "$@"
