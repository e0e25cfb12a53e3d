import tomllib
from pathlib import Path

from drawings import stand, wiring

DOCS = Path(__file__).parents[1]


def pictures() -> dict[Path, str]:
    settings = tomllib.loads((DOCS.parent / "assets" / "settings.toml").read_text(encoding="utf-8"))
    return {DOCS / "wiring.svg": wiring.draw(settings["pins"]), DOCS / "stand.svg": stand.draw()}


if __name__ == "__main__":
    for path, picture in pictures().items():
        path.write_text(picture, encoding="utf-8")
