"""What a user tells Dayboard, in `dayboard.toml` or in flags, read as people really write it."""
