"""What each screen does, without pygame."""
