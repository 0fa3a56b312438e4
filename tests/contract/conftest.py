from tests.webapp.conftest import client, gridreplay

__all__ = ["client", "gridreplay"]
