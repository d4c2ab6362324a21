"""SQLite: games and their logs, results, usage, and small remembered facts."""
