"""The virtual machine: a copy of the card under QEMU, with no network card. It is reached by two private sockets."""

import json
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
_EMULATED = ("-accel", "tcg", "-cpu", "Nehalem", "-icount", "shift=0")


class RigError(Exception):
    pass


def has_kvm(cache):
    """Whether it can boot the card's kernel, which with no disk ends at once. Some /dev/kvm open, and cannot."""
    trial = ["qemu-system-x86_64", *_KVM, *_BARE, "-kernel", cache / "boot" / "kernel", "-append", "panic=-1"]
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
    def __init__(self, cache, folder, *, kvm):
        """Its own changes to the card, and its logs, go into `folder`."""
        self._boot, self._folder, self._kvm = cache / "boot", folder, kvm
        self.patience = 1 if kvm else 30  # on a busy computer, its clock runs that much slower
        self.cmdline = (self._boot / "cmdline.txt").read_text()
        self.card, self._on = folder / "card.qcow2", ExitStack()
        copy = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", cache / "card.img", self.card]
        subprocess.run(copy, check=True)

    def _options(self):
        words = [word for word in self.cmdline.split() if not word.startswith(_OF_A_PI)]
        words += ["root=/dev/vda", "console=ttyS0", "net.ifnames=0", "panic=-1", "mitigations=off"]
        return [
            *(_KVM if self._kvm else _EMULATED),
            *_BARE,
            *("-kernel", self._boot / "kernel", "-initrd", self._boot / "initrd", "-append", " ".join(words)),
            *("-drive", f"file={self.card},if=virtio"),
            *("-virtfs", f"local,path={PROJECT},mount_tag=rig,security_model=none,readonly=on"),
            *("-device", "virtio-vga,xres={},yres={}".format(*TV_SIZE), "-device", "virtio-rng"),
            *("-chardev", f"file,id=log,path={self._folder / 'serial.log'},append=on", "-serial", "chardev:log"),
            *("-chardev", f"socket,id=monitor,fd={self._monitor.theirs.fileno()}", "-mon", "monitor,mode=control"),
            *("-chardev", f"socket,id=agent,fd={self._agent.theirs.fileno()}"),
            *("-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=agent"),
        ]

    def plug_in(self):
        self._agent, self._monitor = (_Line(300 * self.patience, self._on) for _ in range(2))
        theirs = [self._agent.theirs, self._monitor.theirs]
        self._qemu = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", "qemu-system-x86_64", *self._options()],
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
