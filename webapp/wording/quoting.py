"""Quotes a user's text in a message, so that it is short and cannot act on a terminal."""

_LONGEST_QUOTE = 40


def visible(text: str) -> str:
    """The text with control and invisible characters spelled out, so none acts on a terminal."""
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)


def visible_lines(text: str) -> str:
    return "\n".join(visible(line.expandtabs(4)) for line in text.strip().splitlines())


def quoted(text: str) -> str:
    shortened = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"“{visible(shortened)}”"
