"""Estimates how much memory an object holds, quickly enough to do so for every new replay."""

import gc
import sys
from enum import Enum
from types import FunctionType, ModuleType

_SAMPLE = 12
_SHARED = (type, ModuleType, FunctionType, Enum)
_OUR_REFERENCES = 2
"""The references that measuring adds: the loop's variable, and the argument of `getrefcount`."""


def bytes_held(*roots: object) -> int:
    """Estimates the size of some objects and all that they refer to.

    A large container is sampled: evenly spaced items stand for the rest.
    """
    seen: set[int] = set()
    waiting, total = [(root, 1.0) for root in roots], 0.0
    parts: list[object] = []
    while waiting:
        parts.clear()
        item, stands_for = waiting.pop()
        is_small_number = type(item) is int and -5 <= item <= 256
        if is_small_number or isinstance(item, _SHARED):
            continue
        # An item that several places hold stands for fewer others, but always for itself.
        stands_for /= max(sys.getrefcount(item) - _OUR_REFERENCES, 1)
        if stands_for <= 1 and id(item) in seen:
            continue
        seen.add(id(item))
        stands_for = max(stands_for, 1)
        total += stands_for * sys.getsizeof(item)
        parts = gc.get_referents(item)
        # The stride is odd, so that the sample has both a dictionary's keys and its values.
        stride = len(parts) // _SAMPLE | 1 if len(parts) > 4 * _SAMPLE else 1
        waiting += ((part, stands_for * stride) for part in parts[stride // 2 :: stride])
    return round(total)
