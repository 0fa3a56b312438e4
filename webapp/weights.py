"""How much memory an object holds, estimated quickly enough to ask of every new replay."""

import gc
import sys
from enum import Enum
from types import FunctionType, ModuleType

_SAMPLE = 12
_SHARED = (type, ModuleType, FunctionType, Enum)


def bytes_held(*roots: object) -> int:
    """Of a large container, evenly spaced items stand for the rest."""
    seen: set[int] = set()
    waiting, total = [(root, 1.0) for root in roots], 0.0
    while waiting:
        item, stands_for = waiting.pop()
        is_small_number = type(item) is int and -5 <= item <= 256
        if is_small_number or id(item) in seen or isinstance(item, _SHARED):
            continue
        seen.add(id(item))
        total += stands_for * sys.getsizeof(item)
        parts = gc.get_referents(item)
        # Odd, so that it meets a dictionary's keys and values alike.
        stride = len(parts) // _SAMPLE | 1 if len(parts) > 4 * _SAMPLE else 1
        waiting += ((part, stands_for * stride) for part in parts[stride // 2 :: stride])
    return round(total)
