#!/bin/sh
# shellcheck disable=SC2154 # the phone's udhcpc runs this, with what the lease says in the environment
[ "$1" = bound ] || exit 0
ip address replace "$ip/$mask" dev "$interface" && ip route replace default via "$router" && echo "got $ip"
