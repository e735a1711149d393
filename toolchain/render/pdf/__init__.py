"""The objects of a PDF that drawings name, and how they reach reportlab's canvas."""
