"""Faults that are the user's to mend."""


class UserError(Exception):
    """Printed without a traceback. The message names the cause."""

    status = 1


class UsageError(UserError):
    status = 2
