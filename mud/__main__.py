"""Lets `python -m mud` stand for `mud`."""

from mud.cli import main

main()
