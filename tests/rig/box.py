"""The box as a scenario meets it."""

import base64
import time
from contextlib import suppress
from functools import partial

from tests.rig.machine import TV_SIZE, RigError

_READING_SECONDS = 0.7  # longer than table.double_press_ms


class _Inside:
    """Stands for a module of tests/rig/guest, whose functions run in the machine."""

    def __init__(self, machine, module):
        self._machine, self._module = machine, module

    def __getattr__(self, function):
        return partial(self._machine.call, self._module, function)


class Box:
    def __init__(self, machine, folder):
        self._machine, self._folder, self._started = machine, folder, time.monotonic()
        self._shell = _Inside(machine, "shell")
        self.pins, self.lens, self.tv = (_Inside(machine, name) for name in ("pins", "lens", "tv"))
        self.house, self.phone, self.console = (_Inside(machine, name) for name in ("house", "phone", "console"))

    @property
    def patience(self):
        return self._machine.patience

    def note(self, text):
        print(f"-- {text} ({time.monotonic() - self._started:.0f} s)", flush=True)

    def run(self, command):
        """As root. Returns what it printed, and fails if it does."""
        return self._shell.run(command, 280 * self._machine.patience)

    def attempt(self, command):
        """The exit status, and what it printed."""
        return tuple(self._shell.attempt(command, 280 * self._machine.patience))

    def until(self, what, look, is_right=bool, seconds=60):
        """Looks again and again until what it sees is right, and returns that."""
        deadline = time.monotonic() + seconds * self._machine.patience
        while not is_right(seen := look()):
            assert time.monotonic() < deadline, f"Waited in vain for {what}. Last seen: {seen!r}"
            time.sleep(0.3)
        return seen

    def watch(self):
        """Opens the line by which `shows` sees the console's page."""
        self.until("the console to let a watcher in", self.console.watch)

    def shows(self, text, seconds=60):
        """Waits for a page with those words in its heading or its question, and returns it."""

        def has_them(page):
            return page and any(text in said for said in (page["title"], page["line"], str(page["prompt"])))

        return self.until(f"a page that says {text!r}", self.console.page, has_them, seconds)

    def press(self, *buttons):
        """As a guest who has read the screen first: any sooner, the console would take it for a slip."""
        self.pins.press(*buttons, after=_READING_SECONDS)

    def go_through_the_menu(self, *buttons):
        """Phones are not sent the pages about the box, so it waits for the TV's picture to change after each press."""
        for button in buttons:
            self.pins.press(after=_READING_SECONDS)
            before = self.screenshot("menu")
            self.pins.press(button)
            self.until(f"the TV to follow {button}", partial(self.screenshot, "menu"), before.__ne__)

    def use_the_remote(self, *keys):
        for key in keys:
            self.pins.press(after=_READING_SECONDS)
            self.tv.remote(key)

    def skip_set_up(self):
        self.until("the buttons' pull-ups", self.pins.are_pulled_up)
        self.shows("Where are the dice?")
        if self.console.page()["paused"]:  # by the question of the language, unless that has waited too long
            self.go_through_the_menu("roll")
        self.press("back")
        self.shows("Guessocracy")

    def lamps_are(self, *lit):
        self.until(f"these lamps alone: {lit}", self.pins.lamps, sorted(lit).__eq__)

    def service(self, name):
        return self.run(f"systemctl show --value --property {name} tallybox")

    def nothing_went_wrong(self):
        """The console has not had to start again since the boot, and has never met a fault."""
        log = self.run("journalctl --unit 'tallybox*' --output cat")
        assert self.service("NRestarts") == "0" and "Traceback" not in log, log

    def plug_in(self, country=None):
        """With a country, the kernel is told it from now on, as by a card that Raspberry Pi Imager wrote."""
        if country:
            cmdline = self._machine.read_boot_file("cmdline.txt").strip()
            self._machine.write_boot_file("cmdline.txt", f"{cmdline} cfg80211.ieee80211_regdom={country}")
        self.power_up()
        self.wait_for_the_console()

    def power_up(self, tv_size=TV_SIZE):
        self._machine.plug_in(tv_size)
        self.run("systemctl is-active rig-devices")

    def wait_for_the_console(self):
        self.until("the service to start", lambda: self.service("ActiveState"), "active".__eq__, seconds=120)

    def lay_an_uplink(self):
        """Gives the house the internet. Returns where this computer reaches the console through the house's router."""
        return f"http://127.0.0.1:{self._machine.lay_an_uplink()}"

    def pull_the_plug(self):
        self._machine.pull_the_plug()

    def reboot(self, cause=None):
        """`cause` has the box restart by some other way than a command."""
        assert "reboot: Restarting system" in self.goes_off(cause or partial(self.run, "systemctl reboot"))
        self.plug_in()

    def goes_off(self, cause, seconds=60):
        """Returns the kernel's last words."""
        with suppress(RigError):  # it may be gone before it can answer
            cause()
        self.until("the box to go off", lambda: not self._machine.is_on, seconds=seconds)
        self._machine.pull_the_plug()
        return self._serial_log()[-300:]

    def _serial_log(self):
        return (self._folder / "serial.log").read_text(errors="replace")

    def screenshot(self, name):
        """What the TV is sent, as a PNG in base 64. It is kept under that name, too."""
        path = self._folder / f"{name}.png"
        self._machine.order("screendump", filename=str(path), format="png")
        return base64.b64encode(path.read_bytes()).decode()

    def put_away(self):
        """Keeps the last picture and the log, which it returns."""
        try:
            self.screenshot("last")
            log = self.run("journalctl --no-pager --no-hostname --output short-monotonic")
            (self._folder / "journal.log").write_text(log)
            return log
        except RigError:
            return self._serial_log()
        finally:
            self._machine.discard()
