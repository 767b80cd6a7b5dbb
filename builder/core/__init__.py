"""Seeding arithmetic, the board record and the errors: what every other layer shares."""
