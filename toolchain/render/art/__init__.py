"""Pictures, icons and paths."""
