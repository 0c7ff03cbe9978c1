"""The compiled code. Importing it loads numba, so callers import it when they first need it."""
