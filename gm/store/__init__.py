"""All the SQL, for SQLite and PostgreSQL: games and their logs, results, usage, and small facts."""
