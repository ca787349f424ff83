"""The benchmark. Each group is given an empty folder, and yields the figures of one run."""
