"""Runs the Node test files, so that one command runs every test."""

import subprocess

import pytest

from tests.support.node import ROOT, node_path


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/js/**/*.test.js")), ids=lambda p: p.name)
def test_node_file_passes(path):
    done = subprocess.run([node_path(), "--test", path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
