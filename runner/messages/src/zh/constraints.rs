//! Constraints and layouts: why one is unread or broken.

notation::catalogue! {
    // Why a line is unread.
    not_understood = "未能识别";
    contradicted = "与样例矛盾";
    may_be_power = "复制时可能丢了指数，请对照题面，在 problem.toml 中只保留正确的那个数";
    invariants_need_function = "只有力扣的函数题才能写不变量";
    too_many_invariants = "不变量太多了";

    // What is wrong with a layout.
    layout_too_long = "输入格式超过了 {most} 个字符";
    layout_empty = "输入格式是空的";
    at_end = "输入格式的末尾有误：{cause}";
    at_character = "输入格式的第 {column} 个字符（{rest}）处有误：{cause}";
    sign_missing = "缺少 `{sign}`";
    bar_outside_group = "`|` 只能写在圆括号里，例如 `(1 x | 2 y)[q]`";
    never_opened = "这个 `)` 没有对应的 `(`";
    brackets_too_deep = "括号嵌套得太深";
    after_the_end = "`[..]` 会一直读到输入结束，后面不能再有内容";
    name_needed = "这里应该是变量名，或英文标点 `(`、`;`";
    unknown_type = "类型只能是 `int`、`str`、`char` 或 `real`";
    query_needs_tag = "每种询问都要以一个数或一个带引号的单词开头";
    query_needs_one_tag = "每种询问都要以一个数或一个带引号的单词开头，引号里不能有空格";
    tag_repeated = "有两种询问的开头相同";
    group_empty = "圆括号里是空的";
    group_needs_count = "圆括号后面要写重复次数，例如 `(u v)[m]`";
    inner_list_to_end = "只有最外层的数组才能一直读到输入结束";
    closed_list_of_lists = "带结束标志的数组，其元素不能再是数组";
    closing_words_unfit = "结束标志有几个值，每一项的开头就要有几个变量";
    closing_words_missing = "缺少结束标志，写法如 `(a b)[until 0 0]`";
    never_closed = "缺少右括号";
    length_too_large = "这个长度太大了";
    length_unknown_name = "长度里只能使用数和前面已经读入的整数";
    length_too_long = "表示这个长度的式子太长了";
    lists_too_deep = "输入中的数组嵌套得太深";
    length_not_formula = "有一个长度无法由前面读入的数算出";

    // Why a text does not fit a layout.
    goes_on = "该读的都已读完，后面却还有 {word}";
    ends_early = "还没读到 `{name}`，输入就结束了";
    ends_in_queries = "询问还没读完，输入就结束了";
    needs_character = "`{name}` 应该是单个字符，读到的却是 {word}";
    needs_number = "`{name}` 应该是一个数，读到的却是 {word}";
    needs_integer = "`{name}` 应该是整数，读到的却是 {word}";
    needs_length = "`{name}` 的开头应该是长度，读到的却是 {word}";
    unknown_query = "没有哪种询问以 {word} 开头";
    input_too_large = "输入太大了";
    impossible_length = "`{name}` 处的长度不合法";
    other_arguments = "输入与函数签名的参数不符";

    // Why no input can be made.
    unknown_kind = "无法生成 {kind} 类型的输入";
    contradiction = "数据范围互相矛盾，没有输入能同时满足它们";
    too_many_items = "{name} 需要 {count} 个元素，但最多只能生成 {most} 个";
    size_not_allowed = "数据范围允许的规模最大为 {most}";
    number_of_rows = "行数 `rows`";

    // What every example is like, though no line says so.
    search_tree = "{name} 是二叉搜索树";
    ascending = "{name} 按升序排列";
    descending = "{name} 按降序排列";
    pairs_but_one = "{name} 中除了一个值，其余的值都出现两次";
    brackets_match = "{name} 中的括号是匹配的";
    columns_ascend = "{name} 的每一列都按升序排列";
    symmetric = "{name} 是对称矩阵";
    one_length = "{name} 中的数组长度相同";
    first_column_smaller = "{name} 中有两列，前一列总是不大于后一列";
    no_loops = "{name} 中没有自环";
    no_edge_twice = "{name} 中没有完全相同的边";
    no_parallel_edges = "{name} 中任意两个结点之间至多有一条边";
    permutation = "{name} 是一个排列";
}
