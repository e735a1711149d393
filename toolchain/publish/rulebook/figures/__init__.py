"""Pictures. Each is drawn once, as a `Face`: the PDF places it and the web page rasterises it."""
