"""The hosts that `init` knows, and the job that publishes to each every day."""

from pathlib import Path
from typing import NamedTuple

from builder.core.shell_quoting import is_windows


class HostSetup(NamedTuple):
    # The template of its GitHub workflow. Without one, the job is a script on the owner's machine.
    workflow: str | None = None
    # The optional dependencies that it needs, as in `dayboard[s3]`.
    extra: str | None = None
    # Whether it limits a site's files, so that old days must go.
    counts_files: bool = False

    @property
    def job_path(self) -> Path:
        if self.workflow:
            return Path(".github/workflows/dayboard.yml")
        return Path("publish.cmd" if is_windows() else "publish.sh")


HOSTS = {
    "pages": HostSetup("pages.yml"),
    "cloudflare": HostSetup("cloudflare.yml", counts_files=True),
    "s3": HostSetup("s3.yml", extra="s3"),
    "folder": HostSetup(),
}
