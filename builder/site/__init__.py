"""From settings and days to a folder of files, written incrementally and atomically."""
