"""The `cards` command: a file a subcommand."""
