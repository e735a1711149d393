"""The table as a web server."""
