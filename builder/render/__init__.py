"""Boards, cards and icons as scenes of shapes, and the painters that make files of them."""
