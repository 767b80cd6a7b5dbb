"""The engine that the grid games share: facts, rules, what-ifs, search and clue thinning.

Released boards depend on every answer given here. Make it faster freely, but add no rule to a
released ladder and change no limit: that takes a new generator version.
"""
