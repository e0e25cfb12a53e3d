#!/usr/bin/env bash
# Does what a builder does: clones Tallybox and runs its installer.
# build.sh runs it in the base, once that is dressed as a Pi.
set -euo pipefail
[[ -d /srv/stand-ins ]] || { echo "Run run.sh, not this." >&2 && exit 1; }

apt-get update
apt-get install --yes --no-install-recommends git python3-pip
touch /etc/cloud/cloud-init.disabled # it has done its work by now

# The clone's remote is a repository of root's on the card itself.
git init --quiet --initial-branch main /srv/tallybox
git -C /srv/tallybox config user.name Rig
git -C /srv/tallybox config user.email rig@example.invalid
git -C /srv/tallybox add --all
git -C /srv/tallybox commit --quiet --message "The work tree"
rm -r /home/tallybox/clone
git clone --quiet --no-hardlinks /srv/tallybox /home/tallybox/clone
chown -R tallybox: /home/tallybox/clone
runuser -u tallybox -- sudo /home/tallybox/clone/systemd/install.sh
rm /var/lib/tallybox/owner.json # the scenarios choose the PIN on the TV, as after a reset

# The machine has no network, so an update's pip finds its wheels on the card.
pip download --quiet --cache-dir /opt/tallybox/pip-cache --dest /srv/wheels --no-deps --only-binary :all: \
    --requirement /srv/tallybox/systemd/requirements.lock
printf '%s\n' '[global]' 'no-index = true' 'find-links = /srv/wheels' >/etc/pip.conf

# Speech, music, motion and the idle show would take all of an emulated processor. A scenario may turn them on.
sed -i -E -e 's/^(voice =).*/\1 "off"/; s/^(music_volume =|idle_seconds =).*/\1 0/; s/^(reduced_motion =).*/\1 true/' \
    -e 's/^(names =).*/\1 ["Ana", "Ben", "Cy"]/' /var/lib/tallybox/settings.toml
