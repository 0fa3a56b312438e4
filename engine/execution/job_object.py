"""Wraps a Windows Job Object, which holds a process and every process that it starts."""

import ctypes
import sys

assert sys.platform == "win32"

from ctypes.wintypes import BOOL, DWORD, HANDLE, LARGE_INTEGER, LPCWSTR, LPVOID  # noqa: E402

_EXTENDED_LIMIT_INFORMATION = 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000
_PROCESS_TERMINATE, _PROCESS_SET_QUOTA = 0x1, 0x100

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE
_kernel.CreateJobObjectW.argtypes = LPVOID, LPCWSTR
_kernel.OpenProcess.argtypes = DWORD, BOOL, DWORD
_kernel.SetInformationJobObject.argtypes = HANDLE, ctypes.c_int, LPVOID, DWORD
_kernel.AssignProcessToJobObject.argtypes = HANDLE, HANDLE
_kernel.CloseHandle.argtypes = (HANDLE,)


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("TimeLimits", LARGE_INTEGER * 2),
        ("LimitFlags", DWORD),
        ("WorkingSetSizes", ctypes.c_size_t * 2),
        ("ActiveProcessLimit", DWORD),
        ("Affinity", ctypes.c_size_t),
        ("Classes", DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("Basic", _BasicLimits),
        ("IoCounters", ctypes.c_ulonglong * 6),
        ("MemorySizes", ctypes.c_size_t * 4),
    )


class JobObject:
    """Ends its processes when it is closed, or when we die. A crash in it opens no dialog."""

    def __init__(self, pid: int) -> None:
        """Puts a process into a new job, or raises `OSError`."""
        self._handle = _checked(_kernel.CreateJobObjectW(None, None))
        limits = _ExtendedLimits()
        limits.Basic.LimitFlags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        _checked(
            _kernel.SetInformationJobObject(
                self._handle,
                _EXTENDED_LIMIT_INFORMATION,
                ctypes.byref(limits),
                ctypes.sizeof(limits),
            )
        )
        process = _checked(_kernel.OpenProcess(_PROCESS_TERMINATE | _PROCESS_SET_QUOTA, False, pid))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
        finally:
            _kernel.CloseHandle(process)

    def close(self) -> None:
        _kernel.CloseHandle(self._handle)


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
