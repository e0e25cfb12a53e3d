"""What set-up has learned about this box."""

from pathlib import Path


class Calibration:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    @property
    def colours(self) -> frozenset[str] | None:
        """Of this table's dice. None until they have been learned."""
        return None
