"""Talking to models: providers, structured answers, repair and templates."""
