"""Calls a LeetCode class for each input on stdin. `foreign/mod.rs` describes the protocol."""

from __future__ import annotations

# This is first, since it must come before anything imports `functools`.
from recursion import run_deep

import io
import marshal
import os
import sys
from json import JSONDecoder
from time import process_time

import values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable

    # Takes one input's arguments, and gives the answer.
    Solve = Callable[[list[Any]], str]

# A file that needs longer than this to load builds a table, which is worth keeping.
RELOAD_SECONDS = 0.002


class Silence(io.TextIOBase):
    def write(self, text: Any) -> int:
        return len(text)

    @property
    def buffer(self) -> Silence:
        return self


class Solution:
    """The user's file, loaded."""

    def __init__(self, imports: CodeType, code: CodeType, class_name: str) -> None:
        module = sys.modules["solution"] = type(sys)("solution")
        self.code = code
        self.names = vars(module)
        self.names.update(ListNode=values.ListNode, TreeNode=values.TreeNode)
        self.names.update(__file__=code.co_filename, exit=sys.exit, quit=sys.exit)
        exec(imports, self.names)
        self.first_names = dict(self.names)
        seconds = self.load()
        # A first load may be slow only because it is the first.
        if RELOAD_SECONDS <= seconds < 10 * RELOAD_SECONDS:
            seconds = self.load()
        self.is_quick_to_load = seconds < RELOAD_SECONDS

        classes = [name for name, it in self.names.items() if isinstance(it, type)]
        found = find_name(class_name, classes)
        if found is None:
            raise LookupError("@no_class@" % class_name)
        self.class_name = found
        members = vars(self.names[found]).values()
        self.caches = [member for member in members if hasattr(member, "cache_clear")]

    def load(self) -> float:
        """Runs the file anew, and gives the seconds that it took."""
        start = process_time()
        self.names.clear()
        self.names.update(self.first_names)
        exec(self.code, self.names)
        return process_time() - start

    def forget(self) -> None:
        """Drops what the last call has left in globals, in classes and in caches."""
        if self.is_quick_to_load:
            self.load()
        else:
            for cache in self.caches:
                cache.cache_clear()

    def method_name(self, wanted: str, may_guess: bool = False) -> str:
        owner = self.names[self.class_name]
        methods = [name for name in dir(owner) if callable(getattr(owner, name, None))]
        public = [name for name in methods if name[0] != "_"]
        found = find_name(wanted, public)
        if found is not None:
            return found
        if may_guess and len(public) == 1:
            return public[0]
        raise LookupError("@no_method@" % (self.class_name, wanted))

    def annotations(self, name: str, count: int) -> list[str]:
        """Those of a method's parameters and then of its result. A missing one is empty."""
        method = getattr(self.names[self.class_name], name)
        method = getattr(method, "__wrapped__", method)
        code = getattr(method, "__code__", None)
        parameters = list(code.co_varnames[: code.co_argcount]) if code else []
        if parameters[:1] in (["self"], ["cls"]) or len(parameters) == count + 1:
            del parameters[0]
        parameters = (parameters + [""] * count)[:count]
        written = getattr(method, "__annotations__", {})
        return [str(written.get(name, "")) for name in [*parameters, "return"]]

    def converter(self, name: str, kinds: list[str]) -> Callable[[list[Any]], None] | None:
        """What changes JSON's values into a method's arguments. `None` if they need no change."""
        readers = []
        nodes = []
        for index, (kind, annotation) in enumerate(zip(kinds, self.annotations(name, len(kinds)))):
            read = values.reader(kind, self.names)
            if read is not None:
                readers.append((index, read))
            elif kind == "node" and annotation != "int":
                nodes.append(index)
            elif kinds[0] == "tree" and "TreeNode" in annotation:
                nodes.append(index)

        def convert(arguments: list[Any]) -> None:
            for index, read in readers:
                arguments[index] = read(arguments[index])
            for index in nodes:
                arguments[index] = values.find_nodes(arguments[0], arguments[index])

        return convert if readers else None


def letters(name: str) -> str:
    return name.replace("_", "").lower()


def find_name(wanted: str, names: list[str]) -> str | None:
    if wanted in names:
        return wanted
    return next((name for name in names if letters(name) == letters(wanted)), None)


def function_solver(solution: Solution, signature: dict[str, Any]) -> Solve:
    (function,) = signature["functions"]
    kinds, returns, answer_in = function["parameters"], function["returns"], function["answer_in"]
    name = solution.method_name(function["name"], may_guess=True)
    convert = solution.converter(name, kinds)
    returns_length = signature["returns_length"]
    # Rust must give back a tree or a list that it owns, where Python may change it in place.
    only_python_in_place = kinds[:1] == [returns] and solution.annotations(name, 0) == ["None"]
    in_place = bool(kinds) and (returns == "nothing" or returns_length or only_python_in_place)
    write = values.writer(kinds[answer_in] if in_place else returns)
    names, class_name = solution.names, solution.class_name

    def solve(arguments: list[Any]) -> str:
        if convert:
            convert(arguments)
        result = getattr(names[class_name](), name)(*arguments)
        if not in_place or (only_python_in_place and result is not None):
            return write(result)
        changed = arguments[answer_in]
        if returns_length:
            if result not in range(len(changed) + 1):
                raise values.DoesNotFit(result, "@length@")
            changed = changed[: int(result)]
        return write(changed)

    return solve


def design_solver(solution: Solution, signature: dict[str, Any]) -> Solve:
    constructor, *methods = signature["functions"]
    by_letters = {letters(method["name"]): method for method in methods}
    first_count = len(constructor["parameters"])
    convert_first = solution.converter("__init__", constructor["parameters"])
    plans: dict[str, tuple[str, int, Any, values.Writer]] = {}

    def plan(called: str) -> tuple[str, int, Any, values.Writer]:
        method = by_letters[letters(called)]
        name, kinds = solution.method_name(called), method["parameters"]
        convert = solution.converter(name, kinds)
        plans[called] = name, len(kinds), convert, values.writer(method["returns"])
        return plans[called]

    def solve(case: list[Any]) -> str:
        calls = zip(*case)
        _, arguments = next(calls)
        if convert_first:
            convert_first(arguments)
        # Some statements write `[null]` for no arguments.
        instance = solution.names[solution.class_name](*arguments[:first_count])
        answers = ["null"]
        for called, arguments in calls:
            name, count, convert, write = plans.get(called) or plan(called)
            if convert:
                convert(arguments)
            method = getattr(instance, name)
            answers.append(write(method(*arguments) if count else method()))
        return f"[{','.join(answers)}]"

    return solve


def round_trip_solver(solution: Solution, signature: dict[str, Any]) -> Solve:
    encode, decode = signature["functions"]
    encoder, decoder = solution.method_name(encode["name"]), solution.method_name(decode["name"])
    convert = solution.converter(encoder, encode["parameters"])
    write = values.writer(decode["returns"])

    def solve(arguments: list[Any]) -> str:
        if convert:
            convert(arguments)
        instance = solution.names[solution.class_name]()
        return write(getattr(instance, decoder)(getattr(instance, encoder)(*arguments)))

    return solve


SOLVERS = {"function": function_solver, "design": design_solver, "round trip": round_trip_solver}


def report(error: BaseException, file: str) -> None:
    """One line on stderr, with the last place in the user's file."""
    place, step = "", error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == file:
            place = f"{os.path.basename(file)}:{step.tb_lineno}: "
        step = step.tb_next
    name = f"{type(error).__name__}: " if place or not isinstance(error, values.DoesNotFit) else ""
    os.write(2, f"{place}{name}{str(error)[:300]}\n".encode(errors="replace"))


def main() -> None:
    with open(sys.path.pop(0) + "/solution", "rb") as file:
        signature, imports, code, may_keep_state = marshal.loads(file.read())
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
    answers = os.open(os.environ["JUDGE_ANSWERS"], flags, 0o600)
    lines = [line for line in sys.stdin.read().split("\n") if line]
    sys.stdout = sys.stderr = Silence()
    try:
        solution = Solution(imports, code, signature["class"])
        solve = SOLVERS[signature["form"]](solution, signature)
    except BaseException as error:
        report(error, code.co_filename)
        os._exit(1)

    count = 2 if signature["form"] == "design" else len(signature["functions"][0]["parameters"])
    cases = zip(*[iter(lines)] * count) if count else [()]
    decode, write = JSONDecoder().raw_decode, os.write
    has_failed = False
    for index, case in enumerate(cases):
        try:
            if may_keep_state and index:
                solution.forget()
            answer = (solve([decode(line)[0] for line in case]) + "\n").encode()
        except BaseException as error:
            if not has_failed:
                report(error, code.co_filename)
            has_failed, answer = True, b"!\n"
        # Nothing is held back, so the answers show which call hangs or crashes.
        write(answers, answer)
    # The solution's `atexit` hooks and threads are no part of an answer.
    os._exit(int(has_failed))


run_deep(main)
