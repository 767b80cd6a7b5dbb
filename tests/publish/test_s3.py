"""Publishing to a real S3 server, SeaweedFS, sometimes through a proxy that fails."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from threading import Barrier
from unittest.mock import create_autospec, patch
from uuid import uuid4

import pytest

from builder.publish.store import RivalWriteError, Upload
from builder.site import headers
from tests.support import s3
from tests.support.hosts import Answer, serving
from tests.support.publishing import (
    BOTH,
    NOVEMBER,
    OCTOBER,
    SEPTEMBER,
    TODAY,
    built,
    public,
    publish,
)
from tests.support.sites import COMMAND


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    """Not kept for the session, since the server uses CPU time even when it is idle."""
    with s3.seaweedfs(tmp_path_factory.mktemp("seaweedfs")) as url:
        from botocore.loaders import create_loader

        # Each publish would otherwise read botocore's description of S3 from disk again.
        with patch("botocore.session.create_loader", cache(create_loader)):
            yield url


@pytest.fixture
def aim(monkeypatch):
    def at(url, **overrides):
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            monkeypatch.delenv(name)
        for name, value in (s3.environment(url) | overrides).items():
            monkeypatch.setenv(name, value)

    return at


class Place:
    """A prefix of the bucket that no other test uses."""

    def __init__(self, endpoint):
        self.prefix = f"{uuid4().hex}/my puzzlés/"
        self.url = f"s3://{s3.BUCKET}/{self.prefix}"
        self.client = s3.client(endpoint)

    def key(self, path):
        return {"Bucket": s3.BUCKET, "Key": self.prefix + path}

    def paths(self):
        pages = self.client.get_paginator("list_objects_v2")
        keys = pages.paginate(Bucket=s3.BUCKET, Prefix=self.prefix).search("Contents[].Key")
        return [key.removeprefix(self.prefix) for key in keys if key]

    def public(self):
        paths = (path for path in self.paths() if not path.startswith(".published/"))
        return {path: self.client.get_object(**self.key(path))["Body"].read() for path in paths}

    def headers(self, path):
        reply = self.client.head_object(**self.key(path))
        return reply["ContentType"], reply["CacheControl"]


@pytest.fixture
def place(endpoint, aim):
    aim(endpoint)
    return Place(endpoint)


def test_months_merge_with_the_right_types_and_cache_headers(place):
    for days in (NOVEMBER, OCTOBER):
        assert "Warning" not in publish(built(days), place.url.rstrip("/")).err
    files = place.public()
    assert files == public(built(BOTH))
    script = next(path for path in files if path.endswith("/js/main.js"))
    fresh = "public, max-age=0, must-revalidate"
    assert place.headers(script)[1] == "public, max-age=31536000, immutable"
    for path, kind in {
        "app.js": "text/javascript; charset=utf-8",
        "sw.js": "text/javascript; charset=utf-8",
        "app.css": "text/css; charset=utf-8",
        "site.json": "application/json",
        "feed.xml": "application/atom+xml",
        "2026-11-01/index.html": "text/html; charset=utf-8",
        "2026-11-01/card.png": "image/png",
        "2026-11-01/tally/board.svg": "image/svg+xml",
    }.items():
        assert place.headers(path) == (kind, fresh)


def test_a_rerun_uploads_nothing_and_asks_about_no_day_or_asset(endpoint, place, aim):
    publish(built(BOTH), place.url)
    with s3.proxy(endpoint, lambda *_: None) as host:
        aim(host.url)
        assert "Uploaded 0 files" in publish(built(BOTH), place.url).err
    assert "PUT" not in {request.method for request in host.requests}
    paths = [request.target.partition("?")[0] for request in host.requests]
    assert not [path for path in paths if "/assets/" in path or "/2026-10-" in path]
    assert len(paths) < 40
    objects = [path for path in paths if path != f"/{s3.BUCKET}"]
    assert len(objects) == len(set(objects))


def test_a_header_only_change_is_uploaded(place, monkeypatch):
    publish(built(OCTOBER), place.url)
    # A listing's times are whole seconds.
    time.sleep(1)
    page = "2026-10-30/index.html"
    body = (built(OCTOBER) / page).read_bytes()
    place.client.put_object(**place.key(page), Body=body, ContentType="text/plain")
    assert publish(built(OCTOBER), place.url, "--dry-run").out == f"{page}\theaders changed\n"

    monkeypatch.setattr(headers, "REVALIDATE", "no-cache")
    publish(built(OCTOBER), place.url)
    for path in (page, "2026-10-31/card.png", "app.js", "site.json"):
        assert place.headers(path)[1] == "no-cache"
    assert place.headers(page)[0] == "text/html; charset=utf-8"


def test_two_publishers_that_read_the_same_catalogue_lose_no_days(endpoint, place, aim):
    """Both are held until each is about to write October's part of the catalogue."""
    together, held, statuses = Barrier(2, timeout=60), [], []

    def collide(request, key, forward):
        if request.method != "PUT" or not key.endswith("2026-10/month.json"):
            return None
        held.append(key)
        if len(held) <= 2:
            # One after the other, so that the second is sure to be stale.
            time.sleep(0.3 * together.wait())
        answer = forward()
        statuses.append(answer.status)
        return answer

    def publisher(site):
        command = [*COMMAND, "publish", site, place.url, "--today", TODAY]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    sites = built(("2026-10-30", "2026-10-30")), built(("2026-10-31", "2026-11-02"))
    with s3.proxy(endpoint, collide) as host, ThreadPoolExecutor() as pool:
        aim(host.url)
        for done in pool.map(publisher, sites):
            assert done.returncode == 0, done.stderr
    assert 412 in statuses
    assert place.public() == public(built(BOTH))


def test_uploads_are_parallel_within_phases_that_complete(endpoint, place, aim):
    events, two_cards = [], Barrier(2, timeout=30)

    def watch(request, key, forward):
        if request.method != "PUT":
            return None
        path = key.removeprefix(place.prefix)
        events.append(("start", path))
        if path in ("2026-10-30/card.png", "2026-10-31/card.png"):
            two_cards.wait()
        answer = forward()
        events.append(("end", path))
        return answer

    with s3.proxy(endpoint, watch) as host:
        aim(host.url)
        publish(built(OCTOBER), place.url)
    assert not two_cards.broken

    def moments(event, *endings):
        return [
            n for n, each in enumerate(events) if each[0] == event and each[1].endswith(endings)
        ]

    assert max(moments("end", "site.css", "main.js")) < min(moments("start", "app.css", "app.js"))
    assert max(moments("end", ".css", ".js", ".png", ".svg")) < min(moments("start", ".html"))


def test_passing_faults_are_retried(endpoint, place, aim):
    def cut_short(forward):
        answer = forward()
        return answer._replace(body=answer.body[:10])

    faults = {
        ("PUT", "app.js"): lambda _: s3.error(503, "SlowDown"),
        ("PUT", "app.css"): lambda _: s3.error(500, "InternalError"),
        ("PUT", "site.json"): lambda _: s3.error(409, "ConditionalRequestConflict"),
        # The write is done, but its reply is lost.
        ("PUT", "2026-10/month.json"): lambda forward: forward() and s3.error(503, "SlowDown"),
        ("GET", "2026-10/month.json"): cut_short,
    }

    def fail_once(request, key, forward):
        fault = faults.pop((request.method, key.removeprefix(place.prefix)), None)
        return fault and fault(forward)

    with s3.proxy(endpoint, fail_once) as host:
        aim(host.url)
        publish(built(OCTOBER), place.url)
    assert not faults
    assert place.public() == public(built(OCTOBER))


def test_a_store_that_limits_writes_to_one_key_is_waited_for(endpoint, place, aim, monkeypatch):
    """As R2 does, though it allows one a second."""
    interval, written, refused = 0.2, {}, []
    monkeypatch.setattr("builder.publish.stores.bucket.THROTTLED_SECONDS", interval)

    def limit(request, key, _):
        if request.method != "PUT":
            return None
        # The first refusal does not depend on how fast this machine is.
        if key in written and (not refused or time.monotonic() - written[key] < interval):
            refused.append(key)
            return s3.error(429, "TooManyRequests")
        written[key] = time.monotonic()
        return None

    with s3.proxy(endpoint, limit) as host:
        aim(host.url)
        assert "Warning" not in publish(built(SEPTEMBER), place.url).err
    assert refused
    assert place.public() == public(built(SEPTEMBER))


def test_a_store_that_always_throttles_is_given_up_on(aim, monkeypatch):
    monkeypatch.setattr("builder.publish.stores.bucket.THROTTLED_SECONDS", 0.001)
    with serving(lambda _: s3.error(429, "TooManyRequests")) as host:
        aim(host.url)
        assert "TooManyRequests" in publish(built(SEPTEMBER), "s3://puzzles", expect=1).err
    assert len(host.requests) == 12


def test_a_rerun_finishes_a_first_publish_that_was_cut_off(endpoint, place, aim):
    def deny(request, key, _):
        denied = request.method == "PUT" and key.endswith("2026-10-31/card.png")
        return s3.error(403, "AccessDenied") if denied else None

    with s3.proxy(endpoint, deny) as host:
        aim(host.url)
        assert "s3:PutObject" in publish(built(OCTOBER), place.url, expect=1).err
    assert not [path for path in place.paths() if path.endswith(".html")]
    aim(endpoint)
    assert "Uploading assets" not in publish(built(OCTOBER), place.url).err
    assert place.public() == public(built(OCTOBER))


def is_conditional(request):
    return request.method == "PUT" and "match" in " ".join(request.headers).lower()


def refuses_quotes(request, *_):
    """As Ceph and DigitalOcean Spaces do."""
    is_quoted = '"' in request.headers.get("If-Match", "")
    return s3.error(412, "PreconditionFailed") if is_quoted else None


def refuses_every_tag(request, *_):
    return s3.error(412, "PreconditionFailed") if "If-Match" in request.headers else None


def knows_no_conditions_or_new_checksums(request, *_):
    is_new = is_conditional(request) or "checksum" in " ".join(request.headers).lower()
    return s3.error(501, "NotImplemented") if is_new else None


def ignoring(header, client):
    def write_regardless(request, key, _):
        if header not in request.headers:
            return None
        kept = {"ContentType": "Content-Type", "CacheControl": "Cache-Control"}
        named = {name: request.headers[sent] for name, sent in kept.items()}
        reply = client.put_object(Bucket=s3.BUCKET, Key=key, Body=request.body, **named)
        return Answer(200, b"", {"ETag": reply["ETag"], "Content-Length": "0"})

    return write_regardless


@pytest.mark.parametrize(
    ("behaviour", "is_guarded"),
    [
        (refuses_quotes, True),
        (refuses_every_tag, False),
        (knows_no_conditions_or_new_checksums, False),
        ("If-Match", False),
        ("If-None-Match", False),
    ],
    ids=lambda each: getattr(each, "__name__", str(each)),
)
def test_each_kind_of_store_is_published_to_and_a_lost_guard_is_named(
    endpoint, place, aim, behaviour, is_guarded
):
    from builder.publish.stores.bucket import Bucket
    from builder.publish.stores.s3 import S3Store

    interfere = ignoring(behaviour, place.client) if isinstance(behaviour, str) else behaviour
    with s3.proxy(endpoint, interfere) as host:
        aim(host.url)
        said = publish(built(SEPTEMBER), place.url).err
        assert said.count("no conditional writes") == (not is_guarded)
        assert "meanwhile" not in said
        # Whether by the store's guard or by a last look, a stale write changes nothing.
        store = S3Store(Bucket(s3.BUCKET, place.prefix), print)
        for stale in (None, store.get("app.js").tag):
            with pytest.raises(RivalWriteError):
                store.put_if(Upload.of("site.json", b"stale"), stale)
    for path in ("site.json", "index.html"):
        assert (
            place.client.get_object(**place.key(path))["Body"].read()
            == (built(SEPTEMBER) / path).read_bytes()
        )


def test_a_long_listing_is_read_to_its_end(place, monkeypatch):
    from botocore.paginate import Paginator

    publish(built(OCTOBER), place.url)
    paginate = create_autospec(
        Paginator.paginate, side_effect=partial(Paginator.paginate, MaxKeys=7)
    )
    monkeypatch.setattr(Paginator, "paginate", paginate)
    assert publish(built(OCTOBER), place.url, "--dry-run").out == ""
    assert paginate.called


def test_someone_elses_prefix_is_refused_and_a_dry_run_writes_nothing(place):
    assert "app.js\tnew" in publish(built(OCTOBER), place.url, "--dry-run").out
    place.client.put_object(**place.key("index.html"), Body=b"mine")
    assert "did not write" in publish(built(OCTOBER), place.url, expect=2).err
    assert place.paths() == ["index.html"]


def test_wrong_credentials_and_a_missing_bucket_are_named(endpoint, place, aim):
    assert "NoSuchBucket" in publish(built(OCTOBER), "s3://no-such-bucket", expect=1).err
    aim(endpoint, AWS_SECRET_ACCESS_KEY="wrong")
    assert "AWS_SECRET_ACCESS_KEY" in publish(built(OCTOBER), place.url, expect=1).err


@pytest.mark.parametrize("case", ["echoed", "line break", "in the endpoint", "in a bad endpoint"])
def test_secrets_never_reach_a_log(aim, case):
    def echo(request):
        return s3.error(403, "AccessDenied", f"{request.headers} {s3.SECRET}")

    with serving(echo) as host:
        with_password = host.url.replace("//", f"//{s3.KEY_ID}:{s3.SECRET}@")
        overrides = {
            "line break": {"AWS_ACCESS_KEY_ID": f"{s3.KEY_ID}\n"},
            "in the endpoint": {"AWS_ENDPOINT_URL": with_password},
            "in a bad endpoint": {"AWS_ENDPOINT_URL": with_password.removeprefix("http://")},
        }
        aim(host.url, AWS_SESSION_TOKEN="dummy-token", **overrides.get(case, {}))
        status = 2 if case == "in a bad endpoint" else 1
        done = publish(built(OCTOBER), "s3://puzzles", expect=status)
    assert done.err.count("\n") == 1
    for secret in (s3.KEY_ID, s3.SECRET, "dummy-token"):
        assert secret not in done.out + done.err


def test_without_boto3_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "boto3", None)
    for module in ("builder.publish.stores.bucket", "builder.publish.stores.s3"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    assert 'pip install "boto3' in publish(built(OCTOBER), "s3://puzzles", expect=2).err
