"""Checks of a project before it is built: a few refusals, and warnings of likely mistakes."""
