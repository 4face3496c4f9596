"""Starts Python once, and forks it for each input. `exec`'s `fork_server.rs` has the protocol."""

from __future__ import annotations

import atexit
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, NoReturn

REQUESTS = 198
REPLIES = 199


def serve(modules: list[str]) -> None:
    """Returns only in a child, which has its arguments and variables."""
    del os.environ["JUDGE_FORK_SERVER"]
    for module in modules:
        try:
            __import__(module)
        except Exception:
            # The solution's own import will say why.
            pass
    # `random` takes a new seed in each child by itself.
    if "numpy.random" in sys.modules:
        os.register_at_fork(after_in_child=sys.modules["numpy.random"].seed)
    sys.stdout.flush()
    # A collection in a child would otherwise copy every page.
    gc.freeze()
    os.write(REPLIES, b"0 0 0 0\n")
    while request := os.read(REQUESTS, 4096):
        child = os.fork()
        if child == 0:
            return enter(request)
        _, status, usage = os.wait4(child, 0)
        time = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(REPLIES, b"%d %d %d %d\n" % (status, time, usage.ru_maxrss, has_children()))
    os._exit(0)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def enter(request: bytes) -> None:
    os.closerange(REQUESTS, REPLIES + 1)
    for word in request.split(b"\0")[:-2]:
        if word.startswith(b"a"):
            sys.argv.append(os.fsdecode(word[1:]))
        else:
            name, _, value = word[1:].partition(b"=")
            os.environb[name] = value


def run_and_exit(work: Callable[[], object], names: dict[str, object]) -> NoReturn:
    """Ends as Python would, but does not take the libraries apart, which is most of a short run."""
    code: object = 0
    try:
        work()
    except SystemExit as end:
        code = end.code or 0
    except BaseException:
        sys.excepthook(*sys.exc_info())
        code = 1
    if not isinstance(code, int):
        print(code, file=sys.stderr)
        code = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # A file that the solution has left open is written when nothing refers to it any more.
    names.clear()
    gc.collect()
    flush()
    os._exit(code & 255)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
