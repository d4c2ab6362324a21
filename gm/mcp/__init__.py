"""The front end for chat assistants, over the Model Context Protocol."""
