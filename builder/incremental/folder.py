"""The output folder: locked for one build at a time, and changed only by atomic steps."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from builder.core.errors import InputError, quoted
from builder.core.paths import resolve_links

PRIVATE = ".dayboard"
# What a host or an operating system leaves in a folder that is otherwise empty.
HARMLESS = {
    *(".git", ".gitattributes", ".gitignore", ".gitkeep"),
    *("CNAME", ".nojekyll", ".htaccess", ".well-known"),
    *(".DS_Store", "Thumbs.db", "desktop.ini"),
    # At the top of a volume.
    *("lost+found", "$RECYCLE.BIN", "System Volume Information", ".snapshot", ".zfs"),
    *(".fseventsd", ".Spotlight-V100", ".Trashes", ".TemporaryItems"),
}
_RETRY_PAUSES = (0.02, 0.1, 0.5)


class Folder:
    """Paths are relative and use `/`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._prefix = f"{root}{os.sep}"

    def read(self, path: str) -> bytes | None:
        try:
            with open(self._prefix + path, "rb", buffering=0) as file:  # noqa: PTH123 (hot path)
                return file.readall()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def size(self, path: str) -> int | None:
        try:
            return os.stat(self._prefix + path).st_size  # noqa: PTH116 (hot path)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, path: str, data: bytes) -> bool:
        """Whether the file had to change. A reader sees the old bytes or the new, never a part."""
        if self.read(path) == data:
            return False
        scratch, target = self.root / PRIVATE / "scratch" / str(os.getpid()), self.root / path
        for parent in (scratch.parent, target.parent):
            parent.mkdir(parents=True, exist_ok=True)
        scratch.write_bytes(data)
        # Windows refuses for as long as a server or a virus scanner has the target open.
        for pause in _RETRY_PAUSES:
            with suppress(PermissionError):
                scratch.replace(target)
                return True
            time.sleep(pause)
        scratch.replace(target)
        return True

    def remove(self, path: str) -> None:
        """Remove a file, and the folders that this leaves empty."""
        target = self.root / path
        if not target.parent.resolve().is_relative_to(self.root.resolve()):
            return
        target.unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(path).parents[:-1]:
                (self.root / parent).rmdir()


def refuse_foreign_folder(root: Path) -> None:
    """Refuse a folder that holds someone else's files, or a path that cannot be a folder."""
    resolve_links(root)
    if any(path.exists() and not path.is_dir() for path in (root, *root.parents)):
        raise InputError(
            f"{quoted(root)} is a file, or lies under one: choose a folder for the site."
        )
    if not root.exists() or (root / PRIVATE).is_dir():
        return
    # Archives of a site often drop hidden files, so the catalogue vouches for it too.
    if b'"generator":"dayboard ' in (Folder(root).read("site.json") or b""):
        return
    if any(b'"featured":' in part.read_bytes() for part in root.glob("????-??/month.json")):
        return
    foreign = sorted({path.name for path in root.iterdir()} - HARMLESS)
    if foreign:
        raise InputError(
            f"{quoted(root)} holds files that Dayboard did not write, such as "
            f"{quoted(foreign[0])}: choose a new or empty folder."
        )


@contextmanager
def lock_folder(root: Path, on_wait: Callable[[str], None]) -> Iterator[Folder]:
    """Hold the folder for one writer. The lock is the system's, so it dies with its process."""
    from filelock import FileLock, Timeout

    refuse_foreign_folder(root)
    (root / PRIVATE).mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / PRIVATE / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait(f"Waiting for another build in {quoted(root)} to finish.")
        lock.acquire()
    try:
        yield Folder(root)
    finally:
        shutil.rmtree(root / PRIVATE / "scratch", ignore_errors=True)
        lock.release()
