"""Type-checks and compiles expressions."""
