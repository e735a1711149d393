"""Where cards go on a sheet of paper, and the marks around them."""
