"""Runs axe, the accessibility checker, in a visitor's pages."""

from tests.support.node import ROOT
from tests.support.tools import lacking

AXE = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
  violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 150)]))"""


def violations(page):
    """Only the styles know the scheme, so one visit to a page serves for both."""
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [(page.url, scheme, *each) for each in page.evaluate(RUN_AXE)]
    return found


def with_axe(visitor):
    if not AXE.exists():
        lacking("axe-core", "run `npm ci`")
    visitor.context.add_init_script(path=AXE)
    return visitor
