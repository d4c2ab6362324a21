"""Daybreak's words and views."""
