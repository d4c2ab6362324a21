"""The service around the rules: saves, content, models and front ends."""
