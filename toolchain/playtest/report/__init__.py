"""Words a simulation's results, for the terminal and for a web page."""
