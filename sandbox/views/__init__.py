"""Each view shows one thing from a model."""
