"""Runs a program that reads stdin, as `python3 FILE` would."""

import builtins
import marshal
import sys

from recursion import run_deep


def main() -> None:
    with open(sys.path.pop(0) + "/solution", "rb") as file:
        code = marshal.loads(file.read())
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
    run_deep(lambda: exec(code, vars(program)))


main()
