"""What the exhibit draws. Its logical screen is at least 1920 × 1080, either way up."""
