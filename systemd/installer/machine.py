"""The system that is being changed. Every change goes through here, which is what makes a dry run true."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from installer.stages import Stage

Runner = Callable[[Sequence[str], bool], subprocess.CompletedProcess[str]]

# A boot file comes back byte for byte, whatever editor it has met.
_ENCODING = ("utf-8", "surrogateescape")


class InstallError(Exception):
    """The message names the cause, and the mend where there is one."""


def run_program(command: Sequence[str], capture: bool) -> subprocess.CompletedProcess[str]:
    try:
        # The fresh settings come this way, and are UTF-8 whatever the locale.
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=capture, encoding="utf-8", errors="replace", cwd="/"
        )
    except FileNotFoundError:
        return subprocess.CompletedProcess(command, 127, "", f"{command[0]} is not installed")


class Machine:
    def __init__(self, root: Path, runner: Runner, *, dry_run: bool) -> None:
        self._root, self._runner, self.dry_run = root, runner, dry_run

    def say(self, text: str) -> None:
        with suppress(OSError):  # a lost SSH session must not stop a roll-back
            print(text, flush=True)

    def begin(self, stage: Stage) -> None:
        self.say(stage)

    def path(self, name: str) -> Path:
        return self._root / name.removeprefix("/")

    def exists(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def matching(self, folder: str, pattern: str) -> list[str]:
        return sorted(f"{folder}/{path.name}" for path in self.path(folder).glob(pattern))

    def read(self, name: str) -> str | None:
        try:
            return self.path(name).read_bytes().decode(*_ENCODING)
        except FileNotFoundError:
            return None

    def ask(self, *command: str) -> str | None:
        """The output of a command that changes nothing, or None if it fails."""
        done = self._runner(command, True)
        return None if done.returncode else done.stdout

    def run(self, *command: str, failure: str | None = None, shown: bool = False) -> str:
        """Run a command that changes something. Its output is `shown` as it comes, or else returned."""
        if self.dry_run:
            self.say(f"  would run {shlex.join(command)}")
            return ""
        done = self._runner(command, not shown)
        if done.returncode:
            failure = failure or f"This failed: {shlex.join(command)}"
            raise InstallError(f"{failure}\n{done.stderr or ''}".strip())
        return done.stdout or ""

    def write(self, name: str, text: str, mode: int = 0o644) -> None:
        """A power cut leaves the old file or the new one."""
        if self.read(name) == text or not self._change(f"write {name}"):
            return
        draft = self._draft(name)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(text.encode(*_ENCODING))
            file.flush()
            os.fsync(file.fileno())
        self._put_in_place(draft, name)

    def link(self, name: str, target: str) -> None:
        if self.linked(name) != target and self._change(f"link {name} to {target}"):
            draft = self._draft(name)
            draft.symlink_to(os.path.relpath(target, Path(name).parent))
            self._put_in_place(draft, name)

    def linked(self, name: str) -> str | None:
        path = self.path(name)
        return os.path.normpath(Path(name).parent / path.readlink()) if path.is_symlink() else None

    def make_folder(self, name: str, mode: int = 0o755) -> None:
        if not self.exists(name) and self._change(f"make {name}"):
            self.path(name).mkdir(mode, parents=True)

    def copy(self, source: Path, files: Sequence[Path], name: str) -> None:
        """Copy `files` from under `source`, readable by all whatever they were."""
        if self._change(f"copy {len(files)} files from {source} to {name}"):
            for file in files:
                copied = self.path(name) / file
                copied.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source / file, copied)
                copied.chmod(0o755 if copied.read_bytes().startswith(b"#!") else 0o644)

    def move(self, name: str, new_name: str) -> None:
        if self._change(f"move {name} to {new_name}"):
            self._put_in_place(self.path(name), new_name)

    def remove(self, name: str) -> None:
        if self.exists(name) and self._change(f"remove {name}"):
            path = self.path(name)
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()

    def wipe(self, name: str) -> None:
        """Overwrites a file before it is removed, since any computer can undelete one from the boot drive."""
        if self.exists(name) and self._change(f"overwrite {name}"):
            with self.path(name).open("r+b", buffering=0) as file:
                file.write(bytes(self.path(name).stat().st_size))
                os.fsync(file.fileno())
        self.remove(name)

    def _change(self, what: str) -> bool:
        self.say(f"  would {what}" if self.dry_run else f"  {what}")
        return not self.dry_run

    def _draft(self, name: str) -> Path:
        draft = self.path(f"{name}.tallybox-draft")
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        return draft

    def _put_in_place(self, draft: Path, name: str) -> None:
        folder = os.open(draft.replace(self.path(name)).parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
