"""The wording and drawing of each puzzle, in a package that is named after its slug."""
