"""Benchmarks, evaluations and stress runs. None of this is installed with the server."""
