"""The local studio in the browser."""
