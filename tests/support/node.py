"""Runs the site's JavaScript from Python tests."""

import json
import subprocess
from pathlib import Path

from tests.support.tools import program

ROOT = Path(__file__).parents[2]


def node_path():
    return program("node", how="install Node.js 20.19 or later from https://nodejs.org")


def run_js(body, data=None):
    """The JSON result of an async function body that sees `data` and `load(path under js/)`."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        const data = JSON.parse(readFileSync(0, "utf8"));
        const load = (path) => import("{(ROOT / "static/js").as_uri()}/" + path);
        process.stdout.write(JSON.stringify(await (async () => {{ {body} }})()));
    """
    done = subprocess.run(
        [node_path(), "--input-type=module", "-e", script],
        input=json.dumps(data),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
