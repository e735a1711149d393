"""Pictures and saved objects for print shops and online tables."""
