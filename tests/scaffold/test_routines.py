"""`dayboard init`: the workflows and scripts that publish every day."""

import os
import re
import subprocess
import time
from datetime import date
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml

from builder.catalogue.public_settings import PublicSettings
from builder.check import limits
from builder.config.file import read_settings
from builder.scaffold.install_source import source_from_record
from builder.site.outputs import day_files
from tests.support.hosts import static_host
from tests.support.node import ROOT
from tests.support.publishing import OCTOBER, SOURCE, TODAY, built, init, pin, public, run
from tests.support.sites import BASE_URL
from tests.support.tools import program
from tests.support.workflows import WORKFLOW, bash


def tool(name):
    return program(name, str(ROOT / ".tools/bin" / name), how="run `make tools`")


def workflow_in(folder):
    return yaml.safe_load((folder / WORKFLOW).read_text(encoding="utf-8"))


def project_with_a_site(folder, host):
    init(folder, "--host", host, "--base-url", "https://x.test")
    (folder / "site/.dayboard").mkdir(parents=True)
    (folder / "site/site.json").write_text('{"base_url": "https://x.test/"}')
    return workflow_in(folder)["jobs"]["publish"]["steps"]


@pytest.mark.parametrize("host", ["pages", "S3", "cloudflare"])
def test_the_workflow_passes_actionlint(tmp_path, host):
    init(tmp_path, "--host", host, "--config", "Zoë's: #1.toml", "--source", 'a "b": c.whl')
    command = [tool("actionlint"), "-shellcheck", tool("shellcheck"), WORKFLOW]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("host", "extra"), [("pages", ""), ("cloudflare", ""), ("s3", "[s3]")])
def test_the_workflow_runs_daily_caches_pins_and_fetches_large_files(tmp_path, host, extra):
    init(tmp_path, "--host", host)
    workflow = workflow_in(tmp_path)
    # YAML reads the key `on` as a truth value.
    assert re.fullmatch(r"[1-9]\d? 0 \* \* \*", workflow[True]["schedule"][0]["cron"])
    assert workflow["env"]["DAYBOARD"] == f"dayboard{extra} @ {SOURCE}"
    steps = workflow["jobs"]["publish"]["steps"]
    assert [s["with"]["path"] for s in steps if "actions/cache" in s.get("uses", "")] == ["site"]
    assert steps[0]["with"] == {"lfs": True}
    (install,) = (step["run"] for step in steps if step.get("name") == "Install Dayboard")
    libraries = ("pillow", "uharfbuzz", "icu4py", "python-bidi")
    assert set(install.split()) >= {f"{name}=={version(name)}" for name in libraries}


COMMANDS = {
    "pages": [
        "build|--all|--base-url|https://x.test/|--against|https://x.test/|--rewrite-history",
        "check|upload|--host|pages|--days-ahead|28",
    ],
    "cloudflare": [
        "build|--all|--against|https://x.test/|--rewrite-history",
        "check|upload|--host|cloudflare|--days-ahead|28",
        "--yes|wrangler@4|pages|deploy|upload|--project-name|ours|--branch|main",
    ],
    "s3": ["build", "publish|site|s3://a/b c|--rewrite-history"],
}


@pytest.mark.parametrize("host", COMMANDS)
def test_the_workflows_run_these_commands_and_end_by_checking_the_live_site(tmp_path, host):
    script = "\n".join(step.get("run", "") for step in project_with_a_site(tmp_path, host))
    env = {"URL": "http://x.test", "DEST": "s3://a/b c", "HISTORY": "--rewrite-history"}
    done = bash(script, tmp_path, CONFIG="dayboard.toml", PROJECT="ours", **env)
    commands = [*COMMANDS[host], f"check|https://x.test/|--host|{host}|--days-ahead|28"]
    assert (done.returncode, done.stdout.splitlines()) == (0, commands)
    assert not (tmp_path / "upload/.dayboard").exists()
    for command in (each for each in commands if "wrangler" not in each):
        usage = run(command.partition("|")[0], "--help").out
        assert all(flag in usage for flag in re.findall(r"--[a-z-]+", command))


def test_pages_deploys_the_checked_copy_with_its_well_known_folder(tmp_path):
    steps = project_with_a_site(tmp_path, "pages")
    (upload,) = (step for step in steps if "upload-pages-artifact" in step.get("uses", ""))
    assert upload["with"] == {"path": "upload", "include-hidden-files": True}


@pytest.mark.parametrize("host", COMMANDS)
def test_a_faulty_config_stops_a_job_and_the_review_has_its_message(tmp_path, host):
    init(tmp_path, "--host", host)
    (tmp_path / "dayboard.toml").write_text('games = ["<b>chess"]')
    (tmp_path / "review.html").write_text("An older page")
    done = bash(script_of(tmp_path, "review"), tmp_path, CONFIG="dayboard.toml")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Unknown game '<b>chess'" in done.stderr
    assert "Traceback" not in done.stderr
    page = (tmp_path / "review.html").read_text()
    assert re.search("Publishing will refuse.*Unknown game &#x27;&lt;b&gt;chess", page, re.S)


@pytest.mark.parametrize("own_page", ["", "Dayboard's page"])
def test_a_build_that_fails_leaves_a_review_with_its_error(tmp_path, own_page):
    """S3's job builds with no --report. A page that Dayboard does write is left as it is."""
    project_with_a_site(tmp_path, "s3")
    write = f'echo "{own_page}" >review.html' if own_page else ":"
    failing = f'dayboard() {{ {write}; echo "home.html, line 3" >&2; return 2; }}\n'
    done = bash(failing + script_of(tmp_path, "review"), tmp_path, CONFIG="dayboard.toml")
    assert (done.returncode, done.stderr) == (2, "home.html, line 3\n")
    assert (own_page or "home.html, line 3") in (tmp_path / "review.html").read_text()


def script_of(folder, job):
    return "\n".join(step.get("run", "") for step in workflow_in(folder)["jobs"][job]["steps"])


@pytest.mark.parametrize("address", ["https://us.github.io/p", "http://x.test"])
def test_with_no_base_url_pages_gives_the_address_and_http_is_warned_of(tmp_path, address):
    init(tmp_path)
    said = bash(script_of(tmp_path, "review"), tmp_path, CONFIG="dayboard.toml", URL=address).stdout
    assert f"|--base-url|{address}|--against|{address}|" in said
    assert ("::warning::" in said) == address.startswith("http:")


@pytest.mark.parametrize("job", ["publish", "review"])
def test_cloudflares_own_address_is_read_in_place_of_a_guarded_domain(tmp_path, job):
    project_with_a_site(tmp_path, "cloudflare")
    env = {"CONFIG": "dayboard.toml", "PROJECT": "ours", "LIVE_URL": "https://ours-4x.pages.dev"}
    said = bash(script_of(tmp_path, job), tmp_path, **env).stdout
    assert "--against|https://ours-4x.pages.dev" in said
    assert "x.test" not in said


REVIEWS = {
    "pages": [
        "build|--all|--base-url|https://x.test/|--against|https://x.test/|--report|review.html"
    ],
    "cloudflare": ["build|--all|--against|https://x.test/|--report|review.html"],
    "s3": ["build", "publish|site|https://x.test/|--dry-run|--report|review.html"],
}


@pytest.mark.parametrize("host", REVIEWS)
def test_a_pull_request_gets_a_review_and_can_change_nothing(tmp_path, host):
    project_with_a_site(tmp_path, host)
    done = bash(script_of(tmp_path, "review"), tmp_path, CONFIG="dayboard.toml")
    assert (done.returncode, done.stdout.splitlines()) == (0, REVIEWS[host])

    workflow = workflow_in(tmp_path)
    jobs = workflow.pop("jobs")
    review, upload = jobs["review"], jobs["review"]["steps"][-1]
    assert (upload["if"], upload["with"]["path"]) == ("always()", "review.html")
    assert {"pull_request", "pull_request_target"} & workflow[True].keys() == {"pull_request"}
    assert jobs["publish"]["if"] == "github.event_name != 'pull_request'"
    assert {*workflow["permissions"].values(), *review["permissions"].values()} == {"read"}
    assert "secrets" not in yaml.safe_dump([workflow, review])
    assert review["steps"][0]["with"]["persist-credentials"] is False
    # In a shared group, a review would displace a publish that is waiting its turn.
    assert "concurrency" not in workflow
    assert review["concurrency"]["group"] != jobs["publish"]["concurrency"]["group"]


@pytest.mark.parametrize("host", ["cloudflare", "s3"])
def test_a_refused_pull_request_fails_its_job_and_leaves_the_page(tmp_path, host):
    """The job's own commands, run for real on the days of a small live site."""
    init(tmp_path, "--host", host)
    settings = f'base_url = "{BASE_URL}"\ngames = ["quarc", "tally"]\n'
    (tmp_path / "dayboard.toml").write_text(settings + pin(OCTOBER[0]))
    with static_host(built(OCTOBER)) as live:
        env = {"CONFIG": "dayboard.toml", "LIVE_URL": live.url}
        *first, last = (
            [*line.replace("|--all", "").split("|"), "--today", TODAY]
            for line in bash(script_of(tmp_path, "review"), tmp_path, **env).stdout.splitlines()
        )
        for command in (*first, last):
            days = ["--from", OCTOBER[0], "--to", OCTOBER[1]] if command[0] == "build" else []
            done = run(*command, *days, cwd=tmp_path, expect=int(command is last))
    assert "--rewrite-history" in done.err
    assert "--rewrite-history" in (tmp_path / "review.html").read_text(encoding="utf-8")


def test_a_live_site_that_stays_faulty_fails_the_run(tmp_path):
    done = bash(project_with_a_site(tmp_path, "pages")[-1]["run"], tmp_path, STATUS="1")
    assert (done.returncode, done.stdout.count("check|")) == (1, 4)


@pytest.mark.parametrize(("quiet_days", "status"), [(None, 0), (44, 0), (45, 1)])
def test_a_quiet_public_repository_fails_a_run_before_github_stops_it(tmp_path, quiet_days, status):
    init(tmp_path)
    (step,) = workflow_in(tmp_path)["jobs"]["remind"]["steps"]
    # The query gives nothing for a private repository.
    pushed = "" if quiet_days is None else int(time.time()) - quiet_days * 86_400
    done = bash(f"gh() {{ echo {pushed}; }}\n{step['run']}", tmp_path)
    assert (done.returncode, "Push a commit" in done.stdout) == (status, bool(status))


def test_a_new_cloudflare_site_never_nears_the_limit_on_files(tmp_path):
    init(tmp_path, "--host", "cloudflare")
    settings = read_settings(tmp_path / "dayboard.toml")
    days = settings.keep_days + 62
    shared = [path for path in public(built(OCTOBER)) if not path.startswith("2026")]
    files = (
        days * len(day_files(PublicSettings.of(settings).layout(date.min, settings.games)))
        + len(shared)
        + 2 * (days // 28)
    )
    assert settings.keep_days > 365
    assert not list(limits.near_limits(limits.Usage(files, 0, 0, 0), limits.HOSTS["cloudflare"]))


def test_the_script_for_a_folder_publishes_from_wherever_it_is_run(tmp_path):
    assert "CI runner" not in init(tmp_path / "project", "--host", "folder").err
    script = tmp_path / "project/publish.sh"
    assert {path.name for path in script.parent.iterdir()} == {"dayboard.toml", "publish.sh"}
    (tmp_path / "dayboard").write_text('#!/bin/sh\nIFS="|"\necho "${PWD##*/}: $*"\n')
    (tmp_path / "dayboard").chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
    printed = subprocess.check_output([script, "my www"], cwd=tmp_path, env=env, encoding="utf-8")
    assert printed.splitlines() == [
        "project: build",
        f"project: publish|site|{tmp_path}/my www",
        f"project: check|{tmp_path}/my www|--host|folder|--days-ahead|28",
    ]
    subprocess.run([tool("shellcheck"), script], check=True)


def test_on_windows_commands_are_quoted_for_its_shell(tmp_path, monkeypatch):
    monkeypatch.setattr("builder.core.shell_quoting.sys", type("sys", (), {"platform": "win32"}))
    caveat = source_from_record({"url": (tmp_path / "my code").as_uri()}).caveat
    assert f'vendor "{tmp_path / "my code"}"`' in caveat
    init(tmp_path, "--host", "folder", "--config", "my site.toml")
    assert 'dayboard --config "my site.toml" build' in Path(tmp_path, "publish.cmd").read_text()
