"""Quotes a user's text in a message, so that it is short and cannot act on a terminal."""

_LONGEST_QUOTE = 40


def visible(text: str) -> str:
    """Spells out control and invisible characters, so that none can act on a terminal."""
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)


def visible_lines(text: str) -> str:
    return "\n".join(visible(line.expandtabs(4)) for line in text.strip().splitlines())


def quoted(text: str) -> str:
    """Puts text in quotation marks, shortened and with its invisible characters spelled out."""
    shortened = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"“{visible(shortened)}”"
