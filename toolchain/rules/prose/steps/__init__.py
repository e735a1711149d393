"""Words steps as clauses, and joins them into sentences."""
