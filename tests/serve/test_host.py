"""The loopback host behaves like a CDN, and serves nothing but the site."""

import socket
from http.client import HTTPConnection
from threading import Thread

import pytest

from builder.serve.host import SiteHost
from tests.support.sites import dayboard


@pytest.fixture
def host(tmp_path):
    names = ["404.html", "day/index.html", "app.js", "assets/1/a.css", ".git/config", "../secret"]
    for name in names:
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(name)
    (tmp_path / "site/link").symlink_to(tmp_path / "secret")
    with SiteHost(tmp_path / "site", 0, prefix="/p/") as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_on_windows_a_port_is_never_shared(tmp_path, monkeypatch):
    monkeypatch.setattr("builder.serve.host.is_windows", lambda: True)
    with SiteHost(tmp_path, 0) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def get(host, path, **headers):
    connection = HTTPConnection(*host.server_address)
    connection.request("GET", path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.headers, reply.read().decode()


def test_types_caching_and_redirects(host):
    assert host.server_address[0] == "127.0.0.1"
    status, headers, _ = get(host, "/p/app.js?v=1")
    assert (status, headers["Content-Type"]) == (200, "text/javascript; charset=utf-8")
    assert get(host, "/p/app.js", **{"If-None-Match": headers["ETag"]})[0] == 304
    assert "immutable" not in headers["Cache-Control"]
    assert "immutable" in get(host, "/p/assets/1/a.css")[1]["Cache-Control"]
    assert get(host, "/p/day/")[2] == "day/index.html"
    assert [get(host, path)[1]["Location"] for path in ("/", "/p/day?s=1")] == [
        "/p/",
        "/p/day/?s=1",
    ]


@pytest.mark.parametrize(
    "path",
    [
        "gone/",
        "assets/",
        "../secret",
        "%2e%2e/secret",
        "..%5csecret",
        "link",
        ".git/config",
        "a%00",
    ],
)
def test_anything_else_gets_the_404_page(host, path):
    assert get(host, f"/p/{path}")[::2] == (404, "404.html")


def test_nothing_is_served_outside_the_prefix_or_under_another_name(host):
    assert get(host, "/app.js")[0] == 404
    assert get(host, "/p/app.js", Host="rebound.example")[0] == 421


def test_a_busy_port_is_named(host, tmp_path):
    done = dayboard("serve", "--port", host.server_port, "--out", "new", cwd=tmp_path)
    assert (done.returncode, f"port {host.server_port}" in done.stderr) == (1, True)
