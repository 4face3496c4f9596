"""Runs a validator on many inputs in one process, since starting Python takes far longer.

For each input, stdin has a line with two lengths, and then two forms of the input. The second may
be empty. For each, stdout gets `1` if the validator accepts a form, and else `0`.
"""

import builtins
import io
import marshal
import os
import sys


def accepts(code: object, text: bytes) -> bool:
    # A validator may read descriptor 0 itself, and may close it.
    reader, writer = os.pipe()
    os.write(writer, text)
    os.close(writer)
    if reader != 0:
        os.dup2(reader, 0)
        os.close(reader)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.stderr = io.StringIO()
    program = sys.modules["__main__"] = type(sys)("__main__")
    names = vars(program)
    names.update(__file__=sys.argv[0], __builtins__=builtins)
    try:
        exec(code, names)
    except SystemExit as end:
        return end.code in (None, 0, 42)
    except Exception:
        return False
    finally:
        # Its files are closed now, and not while the next input is read.
        names.clear()
    return True


def main() -> None:
    with open(sys.path.pop(0) + "/solution", "rb") as file:
        code = marshal.loads(file.read())
    sys.argv[0] = code.co_filename
    sys.modules["judge_main"] = sys.modules["__main__"]
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(50_000)
    inputs = io.BytesIO(sys.stdin.buffer.read())
    verdicts = os.dup(1)
    os.dup2(2, 1)
    for lengths in iter(inputs.readline, b""):
        clean, other = (inputs.read(int(length)) for length in lengths.split())
        is_legal = accepts(code, clean) or (other != b"" and accepts(code, other))
        os.write(verdicts, b"1" if is_legal else b"0")


main()
