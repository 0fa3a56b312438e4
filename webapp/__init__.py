"""The web app and the command line.

These modules are internal; docs/interface.md lists what is public.
"""

__version__ = "0.2.0"
