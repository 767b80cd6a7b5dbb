"""Every flag, config key, Python name and argument of release 1.1.0 is still in its place."""

from pathlib import Path

from tests.support.interface import interface


def test_all_that_the_second_release_took_is_still_taken():
    now = interface()
    for line in Path(__file__).with_name("interface-2.txt").read_text("utf-8").splitlines():
        name, _, words = line.partition(" =")
        assert set(words.split()) <= set(now[name]), name
