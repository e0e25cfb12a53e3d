"""Where the settings and the stored games are."""

from contextlib import suppress
from pathlib import Path

import platformdirs

from console import settings
from console.errors import UserError


def data_dir(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("tallybox")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {folder} cannot be made: {error.strerror}") from None


def load_settings(given: Path | None, *, create: bool = False) -> settings.Settings:
    """A file that was named must exist. With `create`, the usual one is written out for its owner to edit."""
    path = given or platformdirs.user_config_path("tallybox") / "settings.toml"
    if given or path.exists():
        return settings.load(path)
    if create:
        with suppress(OSError):  # the defaults do as well on a read-only disk
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            draft.write_text(settings.default_text(), encoding="utf-8")
            draft.replace(path)
    return settings.parse("")
