"""Lets a solution recurse a million calls deep."""

from __future__ import annotations

import _thread
import sys

# Importing `typing` would double the time that a process needs to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# A call through `@cache` counts twice.
DEPTH = 1 << 21
# On Windows, Python allows only less than 256 MiB.
STACK_BYTES = (255 if sys.platform == "win32" else 256) << 20

# These versions allow only a few hundred nested calls through C, whatever the stack's size.
# Without its part in C, `functools` uses a cache that is written in Python.
if sys.version_info[:2] in ((3, 12), (3, 13)):
    import _functools

    vars(_functools).pop("_lru_cache_wrapper", None)


def is_main_stack_deep() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    limit = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return limit == resource.RLIM_INFINITY or limit >= STACK_BYTES


def run_deep(work: Callable[[], object]) -> None:
    sys.setrecursionlimit(DEPTH)
    _thread.stack_size(STACK_BYTES)
    if is_main_stack_deep():
        work()
        return

    import threading

    errors: list[BaseException] = []

    def keep_error() -> None:
        try:
            work()
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=keep_error)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]
