"""How the keys of an element become its place, its shape and its text box."""
