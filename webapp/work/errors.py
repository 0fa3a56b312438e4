"""The reasons for which a request's work is stopped."""


class BusyError(Exception):
    """There is no room for this work just now. Another try may well succeed."""


class ClientGoneError(Exception):
    """Nobody is waiting for the result any more."""
