//! Traces.

notation::catalogue! {
    // Why there is no trace.
    interactive = "交互题无法追踪";
    empty_input = "输入为空";
    does_not_compile = "你的程序无法通过编译\n{report}";
    or = " 或 ";
    no_candidate = "没有识别出搜索过程：你的程序没有递归函数，也没有从队列、栈或堆中取出元素";
    no_visit = "没有识别出搜索过程：在这组输入上，{names} 没有被调用，也没有取出元素";
    print_visits = "想自己指定要画的访问，请在每次访问时用 `eprintln!(\"{{r}} {{c}}\")` 输出位置，或只输出结点编号";

    // What is traced, and how it ended.
    calls_of = "`{name}` 的调用";
    items_from = "从 `{name}` 取出的元素";
    items_of_each = "每一层 `{name}` 中的元素";
    printed_lines = "输出到标准错误的行";
    search_at = "{what}，位于 {location}";
    cut_off = "搜索没有结束，已在 {count} 步后中止";
    ended_early = "运行提前结束：{fault}";
    not_drawn = "未画出：{search}（{count} 次访问）。想看它，请加上 `--search {name}`";

    // The pictures.
    one_search = "第 {number} 次搜索，起点：{place}";
    order = "首次访问的顺序";
    reached_by = "首次到达时经过的边";
    number_of_visits = "访问次数";
    node_named = "结点 {name}";
    of_lines = "…… 共 {count} 行";
    node = "结点";

    // Under the pictures.
    cells = "{count} 个格子";
    nodes = "{count} 个结点";
    million_visits = "{millions} 百万次访问";
    visits = "{count} 次访问";
    totals = "{places}，{visits}";
    none_twice = "{places}，{visits}；没有重复访问";
    most_visited = "{places}，{visits}；{place} 被访问了 {times} 次";
    separate_starts = "搜索启动了 {starts} 次。每张图是其中一次搜索的顺序";
    joined_starts = "搜索至少启动了 {starts} 次，都画在同一张图里";
    counts_from_one = "结点和题面一样从 1 开始编号，而你的代码从 0 开始";
    turned_back = "{count} 次调用在条件判断处直接返回";
    no_cell_twice = "每个格子最多只有一次通过了判断";
    no_node_twice = "每个结点最多只有一次通过了判断";
    turned_back_cell = "( ) 表示这个格子上的每次调用都直接返回了";
    turned_back_node = "( ) 表示这个结点上的每次调用都直接返回了";
    wrong_cell = "[ ] 标出了答案有误的 1 个格子：{first}";
    wrong_cells = "[ ] 标出了答案有误的 {count} 个格子，第一个是 {first}";

    // The tree of calls.
    redone = "重复（×{times}），内含 {below} 次调用";
    folded_open = "… 至少 {below} 次调用";
    folded = "… {below} 次调用";
    again = "重复（×{times}）";
    show_more = "… 用 `--play` 或 `--json` 可以看到更多";
    calls = "{count} 次调用";
    first_calls = "前 {count} 次调用";
    work_redone = "{among}中，有 {all} 次重复了之前的计算；{call} 被计算了 {times} 次";
    memo_helps = "{text}。如果结果只取决于这些值，用记忆化就能省去这些计算";
    quick_repeats = "{among}中，有 {again} 次是重复调用，它们都直接返回，没有继续递归";
    items = "{count} 个元素";
    left_out = "未显示，也未参与比较：{names}";

    // The player.
    all_keys = "←/→ 或空格：1 步  ↑/↓：10 步  PgUp/PgDn：100 步  g/G：开头/结尾  q：退出";
    short_keys = "←→ 1  ↑↓ 10  PgUp PgDn 100  g G 首尾  q 退出";
    fewest_keys = "←→ 单步  q 退出";
    visit_of_first = "第 {number} 次访问（只记录了前 {kept} 次）";
    visit_of_all = "第 {number} 次访问（共 {kept} 次）";
    first_visit = "{position}：{place}";
    later_visit = "{position}：{place}，至此已访问 {times} 次";
    path = "路径（长度 {length}）：";
    none_waiting = "待访问：无";
    waiting = "待访问：{places}";
    is_on_path = "在路径上";
    is_waiting = "待访问";
    is_now = "[ ] 当前";
    is_visited = "已访问";
}
