"""Tells from a site's catalogue whether its owner changed what its pages are made from."""

from builder.catalogue.site import Site
from builder.site.pages.templates_and_words import PageSources

# The digests of the templates that releases 1.0 and 1.1 came with.
_EARLIER_TEMPLATES = ("78a4425afcdd08a6", "69652643ea73d330")


def has_own_templates(site: Site) -> bool:
    """A slot counts, and so do the owner's messages, since one digest covers them all."""
    return site.templates_digest not in (PageSources.of().digest, *_EARLIER_TEMPLATES)
