"""`tallybox doctor`: checks the settings and each device, and names the mend."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from console.app.games import settings_format
from console.cli.doctor.camera import check_camera
from console.cli.doctor.findings import Case, Finding
from console.cli.doctor.isolated import Isolated
from console.cli.doctor.network import check_network
from console.cli.doctor.pins import check_buttons
from console.cli.doctor.storage import check_storage, console_is_running
from console.cli.doctor.tv import check_screen, check_sound
from console.errors import UserError
from console.settings import places
from console.settings.sections import Settings
from hardware.pins import on_raspberry_pi

_FILE_SECONDS = 5.0
# Each check, and the seconds that it may take. They run side by side.
_CHECKS: dict[str, tuple[Callable[[Case], Finding], float]] = {
    "camera": (check_camera, 45),
    "buttons": (check_buttons, 20),
    "screen": (check_screen, 20),
    "sound": (check_sound, 20),
    "network": (check_network, 10),
    "storage": (check_storage, 45),
}


def _load_settings(given: Path | None) -> Settings | Finding:
    try:
        return places.load_preferences(settings_format(), given).settings
    except (UserError, OSError) as error:
        return Finding("failed", str(error), "Mend the file, or delete it to get a fresh one at the next start.")


def _findings(options: Namespace) -> Iterator[tuple[str, Finding]]:
    loaded, settings = Isolated(partial(_load_settings, options.config), _FILE_SECONDS).answer(), None
    if isinstance(loaded, Finding):
        yield "settings", loaded
    else:
        path = places.settings_file(options.config)
        yield "settings", Finding("ok", f"{path} has no mistakes." if path.exists() else "The defaults are in use.")
        settings = replace(loaded, phones=loaded.phones.with_flags(options.host, options.port))
    folder = places.data_dir(options.data_dir).absolute()
    running = Isolated(partial(console_is_running, folder), _FILE_SECONDS).answer() is True
    case = Case(settings, folder, on_raspberry_pi(), running)
    begun = {name: Isolated(partial(check, case), seconds) for name, (check, seconds) in _CHECKS.items()}
    for name, check in begun.items():
        yield name, check.answer()


def run(options: Namespace) -> int:
    failed = False
    for name, finding in _findings(options):
        failed |= finding.status == "failed"
        if options.json:
            print(json.dumps({"check": name, "ok": finding.status != "failed", **asdict(finding)}), flush=True)
        else:
            mend = f"\n{'':<9}{'mend:':<9}{finding.mend}" if finding.mend else ""
            print(f"{name:<9}{finding.status:<9}{finding.text}{mend}", flush=True)
    return int(failed)
