"""A person at the table: their lines understood and answered, the same for every front end."""
