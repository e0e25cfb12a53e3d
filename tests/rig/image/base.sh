#!/usr/bin/env bash
# Turns a new Debian 13 into the rig's Raspberry Pi OS Lite, with no Tallybox in it yet. build.sh runs it in there.
set -euo pipefail
[[ -f /etc/host-certificates.crt && -f /tmp/pi-identity.c ]] || { echo "Run run.sh, not this." >&2 && exit 1; }
export DEBIAN_FRONTEND=noninteractive

as_on_a_pi=(alsa-utils avahi-daemon cloud-init console-setup dbus dnsmasq-base dosfstools e2fsprogs iw kbd kmod
    libnss-mdns libpam-systemd netplan.io network-manager nftables polkitd procps rfkill systemd-sysv v4l-utils
    wireless-regdb wpasupplicant)
for_the_room=(busybox hostapd python3-segno zbar-tools)
for_building=(gcc libc6-dev linux-headers-amd64 linux-source make python3-dev python3-pip python3-setuptools swig
    xz-utils)

get() { apt-get install --yes --no-install-recommends -oDpkg::Options::=--force-{confold,unsafe-io} "$@"; }

printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
printf 'path-exclude=/usr/share/%s/*\n' doc locale man >/etc/dpkg/dpkg.cfg.d/quick
mkdir -p /etc/initramfs-tools/conf.d
printf '%s\n' MODULES=list BUSYBOX=n RESUME=none >/etc/initramfs-tools/conf.d/rig
printf '%s\n' virtio_blk ext4 crc32c_generic >/etc/initramfs-tools/modules
apt-get update
get linux-image-amd64 "${as_on_a_pi[@]}" "${for_the_room[@]}"
systemctl disable hostapd apt-daily.timer apt-daily-upgrade.timer

# Debian lacks the first, and has an older second. These are Raspberry Pi OS's versions, and they hide apt's.
get "${for_building[@]}"
# PYPI links lgpio's own library in, and its C is older than this compiler likes.
PYPI=1 CFLAGS=-fpermissive pip install --break-system-packages --no-deps --no-build-isolation \
    lgpio==0.2.2.0 gpiozero==2.0.1

# Debian's kernel has every module that the rig needs but gpio-sim.
kernel=$(basename /lib/modules/*)
mkdir /tmp/modules
cd /tmp/modules
tar -xf /usr/src/linux-source-*.tar.xz --transform 's#.*/##' --wildcards '*/gpio/gpio-sim.c' '*/irq/irq_sim.c'
# Its interrupts are usually built into the kernel. As a module they need a licence, and may call only what is exported.
printf '%s\n' '#include <linux/module.h>' 'MODULE_LICENSE("GPL");' >>irq_sim.c
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
cp /tmp/pi-identity.c .
echo 'obj-m := gpio-sim.o irq_sim.o pi-identity.o' >Kbuild
make -C "/lib/modules/$kernel/build" M="$PWD" modules
install -D -t "/lib/modules/$kernel/extra" ./*.ko
depmod "$kernel"
apt-get purge --yes --autoremove "${for_building[@]}"
apt-get distclean
rm -rf /tmp/* /root/.cache
