"""A file for each command. `toolchain.cli.main` imports one only to run it."""
