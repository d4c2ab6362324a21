"""What the writers' commands do: list, copy, check and try the files that need no Python."""
