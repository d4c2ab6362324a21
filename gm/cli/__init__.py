"""The terminal: a thin front end on the table."""
