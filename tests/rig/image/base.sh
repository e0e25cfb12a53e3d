#!/usr/bin/env bash
# Turns a new Debian 12 into the rig's Raspberry Pi OS Lite, with no Tallybox in it yet. build.sh runs it in there.
set -euo pipefail
[[ -f /etc/host-certificates.crt && -f /tmp/pi-identity.c ]] || { echo "Run run.sh, not this." >&2 && exit 1; }
export DEBIAN_FRONTEND=noninteractive

linux=6.12 # as Raspberry Pi OS has
as_on_a_pi=(alsa-utils avahi-daemon dbus dnsmasq-base git iw kmod libnss-mdns libpam-systemd network-manager nftables
    polkitd procps python3-pip rfkill systemd-sysv v4l-utils wireless-regdb wpasupplicant)
for_the_room=(busybox hostapd python3-segno zbar-tools)
for_modules=("linux-headers-$linux-amd64" "linux-source-$linux" make xz-utils)

get() { apt-get install --yes --no-install-recommends "$@"; }

printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/doc/*' 'path-exclude=/usr/share/man/*' >/etc/dpkg/dpkg.cfg.d/rig
mkdir -p /etc/initramfs-tools/conf.d
printf '%s\n' MODULES=list BUSYBOX=n RESUME=none >/etc/initramfs-tools/conf.d/rig
printf '%s\n' virtio_blk ext4 crc32c_generic >/etc/initramfs-tools/modules
apt-get update
# The installer would fetch its own packages, which are the arguments. Here they are kept from one run to the next.
get -o Dpkg::Options::=--force-confold "linux-image-$linux-amd64" "${as_on_a_pi[@]}" "${for_the_room[@]}" "$@"
systemctl disable hostapd apt-daily.timer apt-daily-upgrade.timer

# Debian lacks the first, and has an older second. These are Raspberry Pi OS's versions, and they hide apt's.
pip install --break-system-packages --no-deps --only-binary :all: lgpio==0.2.2.0 gpiozero==2.0.1

# Debian's kernel has every module that the rig needs but gpio-sim.
get "${for_modules[@]}"
kernel=$(basename /lib/modules/*)
mkdir /tmp/modules
cd /tmp/modules
tar -xf "/usr/src/linux-source-$linux.tar.xz" --transform 's#.*/##' --wildcards '*/gpio/gpio-sim.c' '*/irq/irq_sim.c'
# Its interrupts are usually built into the kernel. As a module they need a licence, and may call only what is exported.
printf '%s\n' '#include <linux/module.h>' 'MODULE_LICENSE("GPL");' >>irq_sim.c
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
cp /tmp/pi-identity.c .
echo 'obj-m := gpio-sim.o irq_sim.o pi-identity.o' >Kbuild
make -C "/lib/modules/$kernel/build" M="$PWD" modules
install -D -t "/lib/modules/$kernel/extra" ./*.ko
depmod "$kernel"
apt-get purge --yes --autoremove "${for_modules[@]}"
apt-get clean
rm -rf /tmp/* /root/.cache
