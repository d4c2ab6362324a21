"""The Discord bot: a front end that knows the games only through the service."""
