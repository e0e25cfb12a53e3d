#!/usr/bin/env bash
# Gives the dressed Debian a builder's login, with a clone.
set -euo pipefail
[[ -d /srv/stand-ins ]] || { echo "Run clean-root.sh, not this." >&2 && exit 1; }

# The owner has the likeliest name of all, and a home that the service cannot enter.
useradd --create-home tallybox
chmod 700 /home/tallybox
printf '%s\n' 'tallybox ALL=(ALL) NOPASSWD: ALL' 'Defaults !fqdn, !use_pty' \
    'Defaults env_keep += "http_proxy https_proxy no_proxy"' >/etc/sudoers.d/owner
cp -r /srv/tallybox /home/tallybox/clone
chown -R tallybox: /home/tallybox/clone
