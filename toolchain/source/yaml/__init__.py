"""YAML that remembers its places: parsing it, checking it against a schema, and editing it."""
