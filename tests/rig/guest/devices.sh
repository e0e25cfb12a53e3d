#!/usr/bin/env bash
# At each boot, makes the devices of a Pi with a camera, a TV and a header, and the room's two other radios.
set -euo pipefail
[[ -d /rig/tests ]] || { echo "This runs inside the rig." >&2 && exit 1; }

modprobe pi-identity

modprobe gpio-sim
mountpoint -q /sys/kernel/config || mount -t configfs configfs /sys/kernel/config
for chip in other header; do # the header is not the first chip, as on some of a Pi's kernels
    mkdir -p "/sys/kernel/config/gpio-sim/$chip/bank"
    cd "/sys/kernel/config/gpio-sim/$chip"
    echo 58 >bank/num_lines
    if [[ $chip == header ]]; then echo pinctrl-bcm2711; else echo raspberrypi-exp-gpio; fi >bank/label
    echo 1 >live
done

# An HDMI output wired to an HDMI input: what is written to /dev/video1 is what the camera, /dev/video0, sees.
modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 output_types=1 \
    ccs_cap_mode=0 ccs_out_mode=0 vid_cap_nr=0 vid_out_nr=1
for device in 0 1; do
    v4l2-ctl --device "$device" --set-dv-bt-timings cvt,width=800,height=600,fps=30 >/dev/null 2>&1
done
v4l2-ctl --device 0 --set-ctrl hdmi_000_0_is_connected_to=2,osd_text_mode=2
v4l2-ctl --device 1 --set-fmt-video-out pixelformat=BGR3

# The same wire carries CEC. Its input's end is the TV, which notes all that it hears.
cec-ctl --device 0 --tv --no-rc-passthrough --skip-info
systemd-run --quiet --unit tv-ears --property DefaultDependencies=no --property StandardOutput=file:/run/rig-tv-heard \
    stdbuf --output L cec-ctl --device 0 --monitor --skip-info

modprobe snd-aloop id=vc4hdmi0

modprobe virtio_net
modprobe mac80211_hwsim radios=3
radio=0
for place in house phone; do
    ip netns add "$place"
    iw phy "phy$((++radio))" set netns name "$place"
    ip -n "$place" link set "wlan$radio" name wlan0
    ip -n "$place" link set lo up
done

# The machine's one network card, if it has one, is the router's line to the internet.
[[ ! -e /sys/class/net/eth0 ]] || ip link set eth0 netns house
