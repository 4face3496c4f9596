"""Turns JSON into a solution's arguments, and its results into JSON.

A type is written in words, such as `list list i32`. A result is taken in every form that LeetCode
takes it in. One that the type cannot hold raises `DoesNotFit`.
"""

from __future__ import annotations

from json.encoder import encode_basestring
from math import isfinite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Reader = Callable[[Any], Any]
    Writer = Callable[[Any], str]

# A result with more nodes than this has a cycle.
MAX_NODES = 1 << 21


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class DoesNotFit(Exception):
    def __init__(self, value: object, kind: str) -> None:
        is_plain = value is None or isinstance(value, (int, float, str))
        shown = repr(value)[:40] if is_plain else "@some@" % type(value).__name__
        super().__init__("@misfit@" % (shown, kind))


def reader(kind: str, names: dict[str, Any]) -> Reader | None:
    """`None` if JSON's value will do. `names` are the solution's, which may define the nodes."""
    if kind.startswith("list "):
        read = reader(kind[len("list ") :], names)
        return None if read is None else lambda items: list(map(read, items))
    if kind == "tree":
        return lambda values: read_tree(values, names["TreeNode"])
    if kind == "linked":
        return lambda values: read_linked_list(values, names["ListNode"])
    return float if kind == "float" else None


def read_linked_list(values: list[int] | None, new_node: Reader) -> Any:
    head = None
    for value in reversed(values or ()):
        node = new_node(value)
        node.next = head
        head = node
    return head


def read_tree(values: list[int | None] | None, new_node: Reader) -> Any:
    nodes = [None if value is None else new_node(value) for value in values or ()]
    children = iter(nodes)
    root = next(children, None)
    for node in nodes:
        if node is not None:
            node.left = next(children, None)
            node.right = next(children, None)
    return root


def level_order(root: Any) -> list[Any]:
    """The nodes, with `None` for each missing child but the last ones."""
    nodes = [root]
    for node in nodes:
        if node is not None:
            nodes += (node.left, node.right)
            if len(nodes) > 2 * MAX_NODES:
                raise DoesNotFit("@a_cycle@", "@tree@")
    while nodes and nodes[-1] is None:
        nodes.pop()
    return nodes


def find_nodes(root: Any, value: Any) -> Any:
    """The node that has this value, or a list of nodes for a list of values."""
    if value is None:
        return None
    if isinstance(value, list):
        return [find_nodes(root, item) for item in value]
    for node in level_order(root):
        if node is not None and node.val == value:
            return node
    raise ValueError("@no_node@" % value)


def writer(kind: str) -> Writer:
    if kind.startswith("list "):
        return list_writer(kind[len("list ") :])
    return WRITERS.get(kind) or integer_writer(kind)


def bounds(kind: str) -> tuple[int, int]:
    count = 1 << int(kind[1:])
    return (0, count - 1) if kind[0] == "u" else (-count // 2, count // 2 - 1)


def integer_writer(kind: str) -> Writer:
    low, high = bounds(kind)

    def write(value: Any) -> str:
        if type(value) is not int:
            # Python may answer with a node where Rust answers with its value.
            value = getattr(value, "val", value)
            if not is_number(value) or value != int(value):
                raise DoesNotFit(value, "@integer@" % kind)
            value = int(value)
        if low <= value <= high:
            return str(value)
        raise DoesNotFit(value, "@integer@" % kind)

    return write


def list_writer(item: str) -> Writer:
    write_item = writer(item)

    def write(items: Any) -> str:
        if type(items) is not list:
            is_text = isinstance(items, str) and item != "char"
            is_iterable = hasattr(items, "__iter__") or hasattr(items, "__getitem__")
            if is_text or isinstance(items, dict) or not is_iterable:
                raise DoesNotFit(items, "@list@")
        return f"[{','.join(map(write_item, items))}]"

    return write


def is_number(value: Any) -> bool:
    return hasattr(value, "__float__") and isfinite(value)


def write_float(value: Any) -> str:
    if not is_number(value):
        raise DoesNotFit(value, "@number@")
    return f"{float(value):.5f}"


def write_bool(value: Any) -> str:
    if not isinstance(value, int) and value not in (0, 1):
        raise DoesNotFit(value, "@boolean@")
    return "true" if value else "false"


def write_text(value: Any) -> str:
    if not isinstance(value, str):
        raise DoesNotFit(value, "@string@")
    return encode_basestring(value)


def write_char(value: Any) -> str:
    if not isinstance(value, str) or len(value) != 1:
        raise DoesNotFit(value, "@character@")
    return encode_basestring(value)


def write_node(node: Any) -> str:
    return "null" if node is None else write_i32(node)


def write_tree(root: Any) -> str:
    if root is not None and not hasattr(root, "left"):
        return write_no_nodes(root, "@tree@")
    values = ["null" if node is None else write_i32(node.val) for node in level_order(root)]
    return f"[{','.join(values)}]"


def write_linked_list(node: Any) -> str:
    if node is not None and not hasattr(node, "next"):
        return write_no_nodes(node, "@linked_list@")
    values = []
    for _ in range(MAX_NODES):
        if node is None:
            return f"[{','.join(map(write_i32, values))}]"
        values.append(node.val)
        node = node.next
    raise DoesNotFit("@a_cycle@", "@linked_list@")


def write_no_nodes(value: Any, kind: str) -> str:
    if value != []:
        raise DoesNotFit(value, kind)
    return "[]"


write_i32 = integer_writer("i32")
WRITERS: dict[str, Writer] = {
    "nothing": lambda _: "null",
    "float": write_float,
    "bool": write_bool,
    "char": write_char,
    "text": write_text,
    "node": write_node,
    "tree": write_tree,
    "linked": write_linked_list,
}
