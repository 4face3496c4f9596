"""Runs a program that reads stdin, as `python3 FILE` would."""

import builtins
import marshal
import sys

from recursion import run_deep


def main() -> None:
    if sys.platform == "win32":
        is_server = False
        # Otherwise each LF is written as CRLF.
        sys.stdout.reconfigure(newline="\n")
    else:
        import posix

        is_server = b"JUDGE_FORK_SERVER" in posix.environ
    if is_server:
        import forking
    with open(sys.path.pop(0) + "/solution", "rb") as file:
        code, libraries = marshal.loads(file.read())
    # These two come from `site`, which is skipped.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    # Solutions for PyPy tune its compiler with this, which changes no answer.
    if "pypyjit" not in sys.builtin_module_names:
        jit = sys.modules["pypyjit"] = type(sys)("pypyjit")
        vars(jit)["set_param"] = lambda *text, **settings: None
    program = type(sys)("__main__")
    program.__file__ = sys.argv[0] = code.co_filename
    vars(program)["__builtins__"] = builtins
    sys.modules["judge_main"], sys.modules["__main__"] = sys.modules["__main__"], program

    def run() -> None:
        run_deep(lambda: exec(code, vars(program)))

    if is_server:
        # A solution may have a module of that name.
        del sys.modules["forking"]
        forking.serve(libraries)
        forking.run_and_exit(run, vars(program))
    run()


main()
