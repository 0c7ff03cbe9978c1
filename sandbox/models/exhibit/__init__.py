"""The exhibit: what it does for visitors and staff, by a clock that tests can run."""
