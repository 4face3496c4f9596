//! The lines that are written for facts. The grammar must read each of them back.

notation::catalogue! {
    // Comparisons.
    even = "{name} 是偶数";
    odd = "{name} 是奇数";
    multiple = "{name} 是 {divisor} 的倍数";
    for_indices = "对于 {conditions}，有 {claim}";
    condition_separator = "，对于 ";
    given = "如果 {premise}，则 {claim}";
    or_power = "（或 {power}？）";

    // Alphabets and choices.
    consists_of = "{name} 仅由 {members} 组成";
    is_one_of = "{name} 为 {members}";
    all_of = "{others} 和 {last}";
    any_of = "{others} 或 {last}";
    run = "{first} 到 {last}";
    printable = "可打印的 ASCII 字符";
    lowercase = "小写字母";
    uppercase = "大写字母";
    digits = "数字";

    // Membership.
    is_in = "{name} 在 {list} 中";
    is_not_in = "{name} 不在 {list} 中";
    permutation = "{name} 是 {other} 的一个排列";
    subsequence = "{name} 是 {other} 的子序列";
    at_least_one = "{name} 中至少有一个 {value}";
    at_least = "{name} 中至少有 {count} 个 {value}";
    exactly_one = "{name} 中恰好有一个 {value}";
    exactly = "{name} 中恰好有 {count} 个 {value}";
    at_most_one = "{name} 中至多有一个 {value}";
    at_most = "{name} 中至多有 {count} 个 {value}";

    // Distinct values.
    values_distinct = "{name} 中的元素互不相同";
    characters_distinct = "{name} 中的字符互不相同";
    rows_distinct = "{name} 的各行互不相同";
    column_distinct = "{name} 互不相同";
    pairs_distinct = "数对 {columns} 互不相同";
    tuples_distinct = "各行的 {columns} 互不相同";
    at_least_values = "{name} 中至少有 {count} 个不同的元素";
    exactly_values = "{name} 中恰好有 {count} 个不同的元素";
    at_most_values = "{name} 中至多有 {count} 个不同的元素";

    // How often values occur.
    twice_but = "{name} 中除 {singles} 个元素只出现一次外，其余元素都出现两次";
    thrice_but = "{name} 中除 {singles} 个元素只出现一次外，其余元素都出现三次";
    majority = "{name} 中存在多数元素";
    half = "{name} 中有一个元素重复 {times} 次";
    one_repeated = "{name} 中除一个元素出现多次外，其余元素都只出现一次";

    // The order and the form of a list.
    ascending = "{name} 单调不减";
    descending = "{name} 单调不增";
    strictly_ascending = "{name} 严格递增";
    strictly_descending = "{name} 严格递减";
    rotated = "{name} 是旋转过的升序数组";
    mountain = "{name} 是山脉数组";
    palindrome = "{name} 是回文的";
    rows_ascend = "{name} 每行的第一个元素大于前一行的最后一个元素";
    disjoint = "{name} 中的区间互不重叠";
    symmetric = "{name} 是对称矩阵";
    jumps = "可以通过跳跃到达 {name} 的最后一个下标";
    one_pair = "{name} 中恰好有一对元素的和为 {target}";
    some_pair = "{name} 中至少有一对元素的和为 {target}";

    // Strings.
    no_leading_zeros = "{name} 不含前导零";
    no_outer_spaces = "{name} 不含前导或尾随空格";
    single_spaces = "{name} 中的单词由单个空格分隔";
    balanced = "{name} 是合法的括号序列";
    at_least_words = "{name} 中至少有 {count} 个单词";
    at_most_words = "{name} 中至多有 {count} 个单词";
    words_between = "{name} 中的单词数在 [{low}, {high}] 范围内";
    up_to_words = "{number} 的取值范围是 [1, {name} 中的单词数]";
    longest_word = "{name} 中每个单词的长度不超过 {most}";
    time = "{name} 的格式为 {format}";
    date = "{name} 是有效日期";
    date_between = "{name} 是 {first} 年到 {last} 年之间的有效日期";
    ipv4 = "{name} 是合法的 IPv4 地址";
    numeral = "{name} 表示 [{low}, {high}] 范围内的整数";

    // Trees.
    search_tree = "{name} 是二叉搜索树";
    complete_tree = "{name} 是完全二叉树";
    perfect_tree = "{name} 是完美二叉树";
    full_tree = "{name} 的每个结点都有 0 或 2 个子结点";
    search_preorder = "{name} 是一棵二叉搜索树的前序遍历";
    traversal = "{name} 是二叉树的遍历结果";
    preorder = "{name} 是中序遍历为 {inorder} 的二叉树的前序遍历";
    postorder = "{name} 是中序遍历为 {inorder} 的二叉树的后序遍历";
    children = "{left} 和 {right} 是二叉树中的左右儿子，{none} 表示没有";
    parent = "{name} 是树中的父结点，根的父结点为 {none}";

    // Graphs.
    the_graph = "给出的图";
    graph_of = "图 {columns}";
    tree = "{name} 构成一棵树";
    connected = "{name} 是连通的";
    acyclic = "{name} 中没有环";
    simple = "{name} 中没有重边和自环";
    no_repeated_edges = "{name} 中没有重边";
    none_repeated = "没有重边";
    both_ways = "如果 {name}[u] 包含 v，那么 {name}[v] 包含 u";
    path = "{name} 中 {from} 和 {to} 之间存在路径";

    // Calls.
    calls_to = "调用 {method} 的次数";
    method_separator = "、";
    called_after = "调用 {later} 之前，{earlier} 已被调用至少一次";
    valid_calls = "对 {methods} 的调用都是合法的";
}
