"""The reasons why a source cannot be run."""


class CompileError(Exception):
    """The source did not compile. The argument is what the compiler printed."""


class MissingPackageError(Exception):
    """A source uses an import that fails. The arguments are the import and its line."""
