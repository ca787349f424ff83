"""Looks for a way to each goal of a world's story, without a model.

`bounds` reasons generously about what could ever happen, and rules out the rest. `search` then
plays the rules, and a play that it finds is a walkthrough. Both simplify walking, carrying and
time: docs/checking.md says how.
"""
