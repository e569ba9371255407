"""A deck in another language: its texts, the sheet that translates them, and the result."""
