"""`gamemaster discord`."""

import typer

app = typer.Typer()
