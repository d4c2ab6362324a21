"""Content from a model, a pack or the offline generator. The engine prices it."""
