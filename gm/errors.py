"""Errors that a user is meant to read."""


class Failure(Exception):
    """Something went wrong, and the message names the cause. Exit status 1."""

    status = 1


class BadInput(Failure):
    """The user's line, option or file is at fault, and nothing has changed. Exit status 2."""

    status = 2
