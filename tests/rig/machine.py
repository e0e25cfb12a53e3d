"""The virtual machine: a copy of a card under QEMU. It is reached by two private sockets."""

import json
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

PROJECT = Path(__file__).parents[2]
TV_SIZE = (640, 360)  # the picture is drawn and scanned out by the processor alone
_OF_A_PI = ("root=", "console=", "video=")  # these words of cmdline.txt name a Pi's own devices
_BARE = ("-m", "2048", "-nodefaults", "-nic", "none", "-display", "none", "-no-reboot")
_KVM = ("-accel", "kvm", "-cpu", "host", "-smp", "2")
# Its clock counts instructions, so the console's own time limits hold however slow or busy this computer is.
# It has no AVX, since QEMU 7.2 gets some of that wrong, and Mesa crashes.
_EMULATED = ("-accel", "tcg", "-cpu", "Westmere", "-icount", "shift=0")


class RigError(Exception):
    pass


def _kernel_file(cache, name):
    return next((cache / "base" / "boot").glob(f"{name}-*"))


def has_kvm(cache):
    """Whether it can boot the card's kernel, which with no disk ends at once. Some /dev/kvm open, and cannot."""
    trial = ["qemu-system-x86_64", *_KVM, *_BARE, "-kernel", _kernel_file(cache, "vmlinuz"), "-append", "panic=-1"]
    try:
        return subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True, timeout=10).returncode == 0
    except subprocess.TimeoutExpired:
        return False


class _Line:
    """A line of JSON each way, over a pair of sockets of which QEMU is given one."""

    def __init__(self, seconds, cleanup):
        ours, self.theirs = map(cleanup.enter_context, socket.socketpair())
        ours.settimeout(seconds)
        self._socket, self._replies = ours, cleanup.enter_context(ours.makefile())

    def send(self, message):
        try:
            self._socket.sendall(json.dumps(message).encode() + b"\n")
        except OSError:
            raise RigError("The machine has stopped.") from None

    def receive(self):
        try:
            reply = self._replies.readline()
        except OSError as error:
            raise RigError(f"The machine does not answer: {error}.") from None
        if not reply:
            raise RigError("The machine has stopped.")
        return json.loads(reply)


class Machine:
    def __init__(self, cache, card, folder, *, kvm):
        """Its own changes to the card, and its logs, go into `folder`."""
        self._cache, self._folder, self._kvm = cache, folder, kvm
        self.patience = 1 if kvm else 30  # on a busy computer, its clock runs that much slower
        self._port = None
        self._rootfs, self._bootfs, self._on = folder / "rootfs.qcow2", folder / "bootfs.img", ExitStack()
        copy = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", cache / card / "rootfs.img", self._rootfs]
        subprocess.run(copy, check=True)
        shutil.copyfile(cache / card / "bootfs.img", self._bootfs)

    def read_boot_file(self, name):
        return subprocess.check_output(["mtype", "-i", self._bootfs, f"::{name}"], text=True)

    def write_boot_file(self, name, text):
        """Only while it is off."""
        subprocess.run(["mcopy", "-o", "-i", self._bootfs, "-", f"::{name}"], input=text, text=True, check=True)

    def lay_an_uplink(self):
        """From its next start, the house's router has this computer's internet, and is reached at the returned port."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        return self._port

    def _uplink(self):
        link = f"user,id=uplink,ipv6=off,hostfwd=tcp:127.0.0.1:{self._port}-:8080"
        return ["-netdev", link, "-device", "virtio-net,netdev=uplink,romfile="]

    def _options(self, tv_size):
        words = [word for word in self.read_boot_file("cmdline.txt").split() if not word.startswith(_OF_A_PI)]
        words += ["root=/dev/vda", "console=ttyS0", "net.ifnames=0", "panic=-1", "mitigations=off"]
        return [
            *(_KVM if self._kvm else _EMULATED),
            *_BARE,
            *("-kernel", _kernel_file(self._cache, "vmlinuz"), "-initrd", _kernel_file(self._cache, "initrd.img")),
            *("-append", " ".join(words)),
            *("-drive", f"file={self._rootfs},if=virtio", "-drive", f"file={self._bootfs},if=virtio,format=raw"),
            *(self._uplink() if self._port else ()),
            *("-virtfs", f"local,path={PROJECT},mount_tag=rig,security_model=none,readonly=on"),
            *("-device", "virtio-vga,xres={},yres={}".format(*tv_size), "-device", "virtio-rng"),
            *("-chardev", f"file,id=log,path={self._folder / 'serial.log'},append=on", "-serial", "chardev:log"),
            *("-chardev", f"socket,id=monitor,fd={self._monitor.theirs.fileno()}", "-mon", "monitor,mode=control"),
            *("-chardev", f"socket,id=agent,fd={self._agent.theirs.fileno()}"),
            *("-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=agent"),
        ]

    def plug_in(self, tv_size):
        self._agent, self._monitor = (_Line(300 * self.patience, self._on) for _ in range(2))
        theirs = [self._agent.theirs, self._monitor.theirs]
        self._qemu = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", "qemu-system-x86_64", *self._options(tv_size)],
            stdin=subprocess.DEVNULL,
            pass_fds=[each.fileno() for each in theirs],
        )
        self._on.callback(self._qemu.wait)
        self._on.callback(self._qemu.kill)
        for each in theirs:
            each.close()
        self.order("qmp_capabilities")
        self._agent.receive()

    def pull_the_plug(self):
        """Whatever the machine has not yet written to its card is lost."""
        self._on.close()

    def discard(self):
        self.pull_the_plug()
        self._rootfs.unlink()
        self._bootfs.unlink()

    @property
    def is_on(self):
        return self._qemu.poll() is None

    def order(self, command, **arguments):
        """One of QEMU's own commands."""
        self._monitor.send({"execute": command, "arguments": arguments})
        while "return" not in (reply := self._monitor.receive()):
            if "error" in reply:
                raise RigError(f"QEMU refused {command}: {reply['error']}")

    def call(self, module, function, /, *arguments, **keywords):
        """Calls a function of tests/rig/guest in there."""
        self._agent.send([module, function, arguments, keywords])
        if "error" in (reply := self._agent.receive()):
            raise RigError(f"Inside the rig: {reply['error']}")
        return reply["result"]
