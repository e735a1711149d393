"""The pending question: its options, their keys and labels, and why another is refused."""
