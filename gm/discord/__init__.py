"""The Discord bot: a front end that knows each game only through its kit."""
