"""Starts a project: its config file, and a workflow that publishes it every day."""
