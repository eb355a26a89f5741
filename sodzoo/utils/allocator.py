"""glibc's allocator. A setting lasts, so only training and the command line make one."""

import ctypes
import platform

_is_allowed = False


def keep_freed_memory() -> None:
    """glibc hands large blocks back at once, so every step would fault its pages in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(trim_threshold, 2**31 - 1)
        libc.mallopt(mmap_max, 0)


def return_freed_memory() -> None:
    """glibc keeps what a thread has freed for that thread, so a job's stages would add up."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def allow_tuning() -> None:
    """The command line owns its process, so predictions may tune it too."""
    global _is_allowed
    _is_allowed = True


def tune_for_torch() -> None:
    """OpenVINO reuses its own buffers, and would only take more memory."""
    if _is_allowed:
        keep_freed_memory()
