"""Play and replay at one keyboard."""
