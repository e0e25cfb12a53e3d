"""Checks the settings file."""

from pathlib import Path

from console.doctor.findings import Finding
from console.errors import UserError
from console.settings import places
from console.settings.reading import SettingsFormat
from console.settings.sections import Settings


def check_settings(settings_format: SettingsFormat, given: Path | None) -> tuple[Finding, Settings | None]:
    try:
        settings = places.load_preferences(settings_format, given).settings
    except (UserError, OSError) as error:
        return Finding("failed", str(error), "Mend the file, or delete it to get a fresh one at the next start."), None
    path = places.settings_file(given)
    return Finding("ok", f"{path} has no mistakes." if path.exists() else "The defaults are in use."), settings
