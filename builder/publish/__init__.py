"""Merges a built site into a live one, in an order that is safe to cut off anywhere."""
