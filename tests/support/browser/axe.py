"""Runs axe, the accessibility checker, in a visitor's pages."""

from tests.support.node import ROOT
from tests.support.tools import lacking

AXE = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """(rules) => axe.run({ preload: false, resultTypes: ["violations"], ...rules }).then(
  ({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 150)]))"""
# A scheme changes nothing but colours, so the other rules would find the same in both.
RULES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}


def violations(page):
    """Only the styles know the scheme, so one visit to a page serves for both."""
    found = []
    for scheme, rules in RULES.items():
        page.emulate_media(color_scheme=scheme)
        found += [(page.url, scheme, *each) for each in page.evaluate(RUN_AXE, rules)]
    return found


def with_axe(visitor):
    if not AXE.exists():
        lacking("axe-core", "run `npm ci`")
    visitor.context.add_init_script(path=AXE)
    return visitor
