"""Compiles a solution and the scripts that run it into the current folder.

It runs none of the solution. A syntax error goes to stderr, with the exit code 1.
"""

from __future__ import annotations

import __future__
import ast
import builtins
import importlib
import importlib.util
import json
import marshal
import os
import py_compile
import re
import sys
import textwrap
import traceback
import warnings
from types import CodeType
from typing import Iterator

# LeetCode imports everything from these in this order, and then the modules themselves.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json array"
).split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")
# What each version added to these modules, as far as solutions use it.
ADDED = {
    (3, 9): "functools.cache math.lcm math.nextafter math.ulp random.randbytes",
    (3, 10): "itertools.pairwise statistics.correlation statistics.covariance",
    (3, 11): "math.cbrt math.exp2 operator.call",
    (3, 12): "itertools.batched math.sumprod random.binomialvariate",
    (3, 13): "copy.replace math.fma",
    (3, 14): "functools.Placeholder heapq.heapify_max heapq.heappop_max heapq.heappush_max "
    "heapq.heappushpop_max heapq.heapreplace_max operator.is_none operator.is_not_none",
}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def parse(code: str, file: str) -> ast.Module:
    try:
        return ast.parse(code, file)
    except SyntaxError:
        # Code that is copied from a web page may be indented, and with no-break spaces.
        return ast.parse(textwrap.dedent(code.replace("\xa0", " ")), file)


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(it) for it in code.co_consts if isinstance(it, CodeType)]
    return set(code.co_names).union(*inner)


def defined_names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, (ast.ClassDef, *FUNCTIONS)):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def site_imports(tree: ast.Module, code: CodeType) -> list[str]:
    """Those of LeetCode's imports that the code uses. All of them would take 50 ms a process."""
    nodes = list(ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)} & names_in(code)
    if used & {"eval", "exec"}:
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        used.update(re.findall(r"\w+", " ".join(it for it in texts if isinstance(it, str))))
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    called = {callee.id for callee in callees if isinstance(callee, ast.Name)}

    imports: dict[str, str] = {}
    # `typing` is first here, since its `Counter` only stands for the real one.
    for module in ["typing", *MODULES]:
        members = vars(importlib.import_module(module))
        public = members.get("__all__") or [name for name in members if name[0] != "_"]
        for name in used.intersection(public).difference(vars(builtins)):
            imports[name] = f"from {module} import {name}"
    for module in used.intersection(["typing", *MODULES]):
        # `bisect`, `copy`, `datetime` and `random` name a module, and also something in it.
        if module not in called or module not in imports:
            imports[module] = f"import {module}"
    undefined = used.difference(defined_names(tree))
    for name in undefined.intersection(SORTED_CONTAINERS):
        imports[name] = f"from sortedcontainers import {name}"
    if "sortedcontainers" in undefined:
        imports["sortedcontainers"] = "import sortedcontainers"
    return sorted(imports.values())


def needed_modules(node: ast.AST) -> Iterator[str]:
    """An import under `if` or `try` may be one that the code can do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0]
    elif not isinstance(node, (ast.If, ast.Try, ast.expr)):
        for child in ast.iter_child_nodes(node):
            yield from needed_modules(child)


def libraries(tree: ast.Module, folder: str) -> list[str]:
    """What a fork server imports once. A module beside the solution may read the input."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)

    def is_own(name: str) -> bool:
        path = os.path.join(folder, name.partition(".")[0])
        return os.path.exists(path) or os.path.exists(path + ".py")

    return [name for name in names if not is_own(name)]


def library_names(node: ast.AST, defined: set[str]) -> Iterator[str]:
    """Those that the code expects to exist, as `module.name` or bare. It may do without in `try`."""
    if isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        if node.value.id not in defined:
            yield f"{node.value.id}.{node.attr}"
    elif isinstance(node, ast.Name) and node.id not in defined:
        yield node.id
    elif not isinstance(node, ast.Try):
        for child in ast.iter_child_nodes(node):
            yield from library_names(child, defined)


def too_new(tree: ast.Module) -> tuple[str, str] | None:
    """A name that the code needs and this Python lacks, and the first version that has it."""
    defined = set(defined_names(tree))
    defined.update(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))
    defined.difference_update(MODULES)
    needed = set(library_names(tree, defined))
    for version, names in reversed(ADDED.items()):
        for name in names.split() if version > sys.version_info else []:
            if name in needed or name.partition(".")[2] in needed:
                return name, f"{version[0]}.{version[1]}"
    return None


def may_keep_state(node: ast.stmt) -> bool:
    """Whether this statement of a file or a class may let one call leave something for the next."""
    if isinstance(node, ast.ClassDef):
        return any(map(may_keep_state, node.body))
    if isinstance(node, FUNCTIONS):
        defaults = [it for it in node.args.defaults + node.args.kw_defaults if it]
        return (
            bool(node.decorator_list)
            or not all(isinstance(it, ast.Constant) for it in defaults)
            or any(isinstance(it, ast.Global) for it in ast.walk(node))
        )
    is_comment = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not (is_comment or isinstance(node, (ast.Pass, *IMPORTS)))


def main() -> None:
    sources = sys.path.pop(0)
    with open(os.path.join(sources, "task.json"), encoding="utf-8") as task_file:
        task = json.load(task_file)
    file, signature = task["file"], task["signature"]
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    # A class's annotations stay text, so they need no imports and may name any type.
    flags = __future__.annotations.compiler_flag if signature else 0
    try:
        tree = parse(task["code"], file)
        code = compile(tree, file, "exec", flags, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())

    prelude = ast.parse("\n".join(site_imports(tree, code) if signature else []))
    for module in [*needed_modules(prelude), *needed_modules(tree)]:
        # `whole.py` stands in for this one.
        if module == "pypyjit" and not signature:
            continue
        if module not in sys.modules and importlib.util.find_spec(module) is None:
            with open("missing", "w", encoding="utf-8") as missing:
                missing.write(module)
            return

    lack = too_new(tree)
    if lack:
        with open("too-new", "w", encoding="utf-8") as too_new_file:
            json.dump(lack, too_new_file)
        return

    solution: object = (code, libraries(tree, os.path.dirname(file)))
    if signature:
        # The driver times the rest of the file, and imports are slow only the first time.
        own_imports = [node for node in tree.body if isinstance(node, IMPORTS)]
        prelude.body += [it for it in own_imports if getattr(it, "module", "") != "__future__"]
        imports = compile(prelude, file, "exec", dont_inherit=True)
        solution = (signature, imports, code, any(map(may_keep_state, tree.body)))
    with open("solution", "wb") as solution_file:
        marshal.dump(solution, solution_file)
    for script in ["recursion", *(["values", "driver"] if signature else ["whole", "forking"])]:
        source = os.path.join(sources, script + ".py")
        py_compile.compile(source, f"./{script}.pyc", f"<judge {script}>", doraise=True)


main()
