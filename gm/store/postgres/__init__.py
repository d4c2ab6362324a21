"""The database on a PostgreSQL server. Its driver is an extra, and is imported only from here."""
