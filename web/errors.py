"""The one kind of failure that the command line reports as a sentence instead of a traceback."""


class CommandError(Exception):
    """Something the person at the keyboard can put right. The message names the cause."""
