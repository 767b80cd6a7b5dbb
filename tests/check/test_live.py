"""`dayboard check` on hosts that behave, and on hosts that do not."""

import re
from itertools import repeat
from time import sleep

import pytest

from builder.check import limits
from builder.check.readers import HttpReader
from builder.core.errors import DayboardError
from tests.support.hosts import Answer, file_answer, serving, static_host
from tests.support.publishing import BOTH, OCTOBER, TODAY, build, built, public, run

pytestmark = pytest.mark.usefixtures("remembered")


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)


def check(quirk=lambda path: None, *flags, expect=0):
    """The site was built for https://example.com/daily/, and is served elsewhere."""
    with static_host(built(BOTH), "/staging/", quirk) as host:
        done = run("check", f"{host.url}/staging", "--today", TODAY, *flags, expect=expect)
    assert all(request.target.startswith("/staging/") for request in host.requests)
    return done.out + done.err, host.requests


def served(path, **changes):
    return file_answer(built(BOTH), path)._replace(**changes)


def test_a_good_host_passes_under_a_sub_path_with_one_request_a_file():
    said, requests = check(lambda path: None, "--days-ahead", 2)
    assert "fault" not in said
    assert len({request.target for request in requests}) == len(requests)


def test_only_the_sampled_days_are_requested():
    _, requests = check(lambda path: None, "--sample", 1)
    assert not [each for each in requests if "2026-11-0" in each.target]


def test_redirects_inside_the_site_are_followed():
    answers = {"404.html": Answer(308, headers={"Location": "404"}), "404": served("404.html")}
    assert "fault" not in check(answers.get)[0]


def test_what_a_host_adds_is_a_warning_and_what_it_takes_away_a_fault():
    script = b'<!-- Analytics --><script defer src="https://stats.example.com/s.js"></script>'
    page = served("").body.replace(b"</body>", script + b"</body>")
    rules = b"User-agent: SomeBot\nDisallow: /\n\n" + served("robots.txt").body
    answers = {"": served("", body=page), "robots.txt": served("robots.txt", body=rules)}
    assert "additions of the host's own" in check(answers.get)[0]
    answers[""] = served("", body=page.replace(b"</main>", b""))
    assert "files: / is not as a finished build left it" in check(answers.get, expect=1)[0]


def test_a_passing_fault_is_retried():
    once = {"app.js": Answer(503)}
    check(lambda path: once.pop(path, None))
    assert not once


def test_a_redirect_out_of_the_site_is_reported_and_not_followed():
    with serving(lambda _: Answer(200)) as elsewhere:
        for target in (f"{elsewhere.url}/staging/app.js", "/app.js", "/staging/%2e%2e/app.js"):
            answers = {"app.js": Answer(302, headers={"Location": target})}
            assert "/app.js redirects out of the site" in check(answers.get, expect=1)[0]
    assert not elsewhere.requests


def unpublished(answer):
    return lambda path: answer(path) if served(path).status == 404 else None


def with_headers(wanted, headers):
    return lambda path: served(path, headers=headers) if path == wanted else None


@pytest.mark.parametrize(
    ("quirk", "said"),
    [
        (lambda path: Answer(403) if path.endswith("/") else None, "/archive/ gives HTTP 403"),
        (lambda path: served("") if path == "archive/" else None, "/archive/ has og:url"),
        (unpublished(lambda _: Answer(404, b"Not found")), "should be shown 404.html"),
        (unpublished(lambda _: served("")), "should be shown 404.html"),
        (unpublished(lambda path: served(path, status=200)), "should give 404"),
        (with_headers("app.js", {"Content-Type": "text/plain"}), "served as text/plain"),
        (with_headers("site.json", {"Content-Length": "99999"}), "cut short"),
        (with_headers("robots.txt", {"Cache-Control": "immutable"}), "served as immutable"),
        ({"app.css": Answer(301, headers={"Location": "app.css"})}.get, "in a loop"),
        ({"2026-11-01/card.png": Answer(500)}.get, "card.png gives HTTP 500"),
        ({"site.json": Answer(404)}.get, "give the site's base URL"),
        ({"site.json": Answer(200, repeat(bytes(2**20)))}.get, "over 25 MiB"),
    ],
)
def test_a_bad_host_fails(quirk, said):
    assert said in check(quirk, expect=1)[0]


def test_a_live_sites_files_are_counted_from_its_catalogue(monkeypatch):
    files = len(public(built(BOTH)))
    monkeypatch.setitem(limits.HOSTS, "small", limits.HostLimits("Small", {"files": files}))
    assert "Small takes" in check(lambda _: None, "--host", "small", "--sample", 1, expect=1)[0]


def test_a_host_that_drips_is_given_up_on():
    def drip():
        while True:
            sleep(0.02)
            yield b" "

    with serving(lambda _: Answer(200, drip())) as host, pytest.raises(DayboardError, match="slow"):
        HttpReader(host.url, 0.2).fetch("site.json")


def test_a_host_that_is_down_gets_one_message():
    with serving(lambda _: Answer(200)) as host:
        pass
    assert "Cannot read" in run("check", host.url, expect=1).err


@pytest.mark.parametrize(
    ("headers", "said"),
    [
        ({"Server": "cloudflare", "cf-mitigated": "challenge"}, "bot protection. Give an address"),
        ({"Server": "cloudflare"}, "pages.dev"),
        ({}, "a login, a firewall or bot protection"),
    ],
)
def test_a_host_that_turns_programs_away_is_not_taken_for_a_wrong_address(tmp_path, headers, said):
    with serving(lambda _: Answer(403, b"Just a moment...", headers)) as host:
        assert said in run("check", host.url, expect=1).err
        assert said in build(tmp_path, OCTOBER, "--against", host.url, expect=1).err


def test_a_challenge_in_the_middle_of_a_check_is_one_error():
    challenge = Answer(403, b"Just a moment...", {"cf-mitigated": "challenge"})
    said, _ = check(lambda path: challenge if path.endswith("/") else None, expect=1)
    assert ("pages.dev" in said, said.count("\n")) == (True, 1)


LINKS = """
description = "Write to desk@example.com."
links = [
  { label = "desk@example.com", url = "mailto:desk@example.com?subject=A&body=B" },
  { label = "Privacy", url = "https://example.com/privacy" },
  { label = "About", url = "/about/" },
  { label = "Up", url = "../news/" },
]
"""


def with_hidden_emails(page):
    """As Cloudflare's Email Address Obfuscation leaves it."""

    def code(text):
        return bytes([0x5A, *(byte ^ 0x5A for byte in text.encode())]).hex()

    def hidden(found):
        marks = f'class="__cf_email__" data-cfemail="{code(found[0])}"'
        return f"<span {marks}>[email&#160;protected]</span>"

    head, start, body = page.decode().partition("<body")
    body = re.sub('mailto:([^"]+)', lambda m: f"/cdn-cgi/l/email-protection#{code(m[1])}", body)
    body = re.sub(r"desk@example\.com", hidden, body)
    source = "/cdn-cgi/scripts/5c5dd728/cloudflare-static/email-decode.min.js"
    body = body.replace("<footer", f'<script data-cfasync="false" src="{source}"></script><footer')
    return (head + start + body).encode()


def test_the_configs_own_links_pass_in_silence_even_with_emails_hidden():
    site = built(OCTOBER, LINKS)

    def obfuscate(path):
        answer = file_answer(site, path)
        is_page = answer.headers["Content-Type"] == "text/html"
        return answer._replace(body=with_hidden_emails(answer.body)) if is_page else None

    assert b"mailto:" not in obfuscate("").body
    with static_host(site, quirk=obfuscate) as host:
        assert run("check", host.url, "--today", TODAY).out == ""


def test_a_link_out_of_the_base_url_on_every_page_is_one_warning(tmp_path):
    (tmp_path / "templates/slots").mkdir(parents=True)
    (tmp_path / "templates/slots/footer.html").write_text('<a href="/shop/">Shop</a>')
    build(tmp_path, OCTOBER)
    (line,) = run("check", tmp_path / "site", "--today", TODAY).out.splitlines()
    assert "'https://example.com/shop/', outside the base URL" in line
