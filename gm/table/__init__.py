"""The way of a move, for every game and front end: load, check, apply, let bots answer, store, report."""
