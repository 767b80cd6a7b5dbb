"""Reads a site back, from a folder or a live URL, and audits it."""
