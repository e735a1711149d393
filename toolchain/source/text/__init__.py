"""What a designer types as text: its languages, its markup and spreadsheet cells."""
