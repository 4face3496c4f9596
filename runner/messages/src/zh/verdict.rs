//! Verdicts, their causes and their pictures.

notation::catalogue! {
    // Why a case failed.
    likely_overflow = "原因很可能是整数溢出，评测机上溢出的值会回绕：{place}，{message}";
    likely_print = "原因很可能是忘了删调试输出：除答案外还输出了 {megabytes} MiB。删掉调试输出再试一次";
    answered_by = "期望输出的来源：{oracle}";
    answered_by_peer = "期望输出来自解法 {oracle}，错的也可能是这个解法";
    needs_earlier_calls = "单独运行能通过，但力扣在同一个进程里运行所有测试点，static 和 thread_local 的值会保留下来：请在每次调用开始时重置";
    replay_differs = "再运行一次的结果不同，所以无法显示交互过程";
    deadlock = "你的程序和交互器在互相等待。每输出一行都要刷新标准输出，读入时只读到本次回答为止：proconio 的 `read_value!` 会一直等到输入结束，`input!` 则不会";
    bad_input = "输入有误：{cause}";
    answer_too_long = "答案超过了 {megabytes} MiB";
    no_output_file = "程序没有写出文件 {name}";
    no_answer = "程序没有返回答案就结束了";
    setting_accepts = "{difference}。如果题面允许，在 problem.toml 中写上 `{setting}` 就能通过";
    other_order = "输出与保存的答案只有顺序不同，而题面没有规定顺序。如果评测机接受任意顺序，在 problem.toml 中写上 `{setting}` 就能通过";
    one_of_several = "输出与保存的答案不同，但正确答案不止一个。需要检查器才能判断对错";
    one_of_several_in = "输出与保存的答案不同，但正确答案不止一个。用 `judge new {problem} --checker` 新建一个检查器，就能判断对错";
    only_asked_accepts = "输出与保存的答案不同，但 AI 助手写的检查器认为正确。如果本题答案不唯一，请在 problem.toml 中设置 `several_answers = true`；否则请删除 asked/checker.py";
    fails_stale_case = "程序没有通过这个测试点，但测试点本身存疑：{why}。如果测试点没错，请给它的 .in 和 .out 文件改个名字，它就算你自己的测试点；否则请删除这些文件";
    rejected = "{role}判为错误：{message}";
    rejected_silently = "{role}判为错误，但没有说明原因";
    breaks_invariant = "答案不满足 {line}";
    pair_breaks_invariant = "这两组输入的答案是 {one} 和 {other}，不满足“{line}”，所以必有一个是错的";
    has_an_answer = "程序输出无解，但其实有解";
    has_no_answer = "这组输入无解，但程序没有输出无解";
    other_cases_have_answers = "哪几组数据有解，与期望输出不一致";
    other_first_number = "输出的第一个数是 {actual}，而期望输出的第一个数是 {expected}";
    other_length = "输出的长度是 {actual}，而期望输出的长度是 {expected}";
    other_items = "即使不计顺序，输出的元素也与期望输出不同";

    // How a program ended.
    time = "CPU 时间超过 {milliseconds} ms";
    asleep = "程序在休眠或等待，{milliseconds} ms 后仍未结束";
    memory = "内存超过 {megabytes} MB";
    allocation = "程序申请的内存比系统拥有的还多";
    too_much_output = "{stream}超过 {megabytes} MiB";
    stack_overflow = "栈溢出（栈空间上限为 {megabytes} MB）";
    killed = "程序被终止：{signal}";
    exit_code = "退出码为 {code}";
    panicked = "程序在 {place} 崩溃（panic）：{message}";
    overflow = "整数溢出（{message}）";
    out_of_bounds = "下标越界（{message}）";
    by_zero = "除数为 0（{message}）";
    unwrapped_none = "对 None 调用了 unwrap（{message}）";
    unwritten = "这里的 todo! 还没有换成你的代码（{message}）";
    input_ended = "输入已经读完，程序却还要继续读（{message}）";
    other_type = "读到的内容与 input! 中的类型不符（{message}）";

    // Where two answers differ.
    text_differs = "第一处不同在第 {line} 行第 {column} 列";
    not_json = "输出不是 JSON：{error}";
    other_count = "应有 {expected} 个值，但输出了 {actual} 个";
    in_answer = "第 {number} 个答案：{difference}";
    other_item = "应为 {expected}，实际为 {actual}";
    item_is_missing = "缺少 {expected}";
    item_is_extra = "多出了 {actual}";
    item_differs = "第一处不同在 {path}：{what}";
    items_missing = "不计顺序：缺少 {missing}";
    items_extra = "不计顺序：多出了 {extra}";
    items_differ = "不计顺序：缺少 {missing}；多出了 {extra}";
    more_items = "{items}，另有 {more} 个";
    at_line = "第 {line} 行：{text}";

    // Warnings.
    unanswered = "{problem}：{case} 没有答案，只能检查程序是否崩溃或超出限制";
    harmless_overflow = "{place}：整数溢出（{message}）。评测机上溢出的值会回绕，回绕后答案是对的；如果是有意的，可以改用 `wrapping_*`";
    unchecked_overflow = "{place}：整数溢出（{message}）。评测机上溢出的值会回绕，答案可能因此出错。这次的答案无法检验";
    deep_stack = "程序需要 8 MB 以上的栈空间。`judge` 允许这样；如果用 `cargo run` 运行，请先执行 `ulimit -s hard`";
    case_renewed = "{case} 的答案已更新：{text}";
    case_set_aside = "{case} 已停用：{text}。这个测试点是 `judge stress` 找到的，可以删除";
    stale_breaks = "这组输入不满足数据范围“{line}”";
    stale_refused = "数据校验器 {validator} 认为这组输入不合法：{said}";
    stale_may_break = "这组输入可能不满足后来加上的“{line}”";
    stale_renewed = "{oracle} 现在给出了不同的答案";
    stale_oracle_gone = "答案的来源（{oracle}）已不再是标程";
    stale_oracle_fails = "答案的来源（{oracle}）现在在这组输入上出错";
    stale_disputed = "两个程序对这组输入的答案不同：{one}、{other}";

    // Oracles.
    reference_named = "参考题解 {file}";
    asked_named = "AI 助手写的 {file}";
    oracle = "标程";
    reference = "参考题解";
    asked_oracle = "AI 助手写的标程";

    // Labels of the evidence, in at most nine columns.
    input = "输入";
    read_as = "解析为";
    answer = "答案";
    expected = "期望输出";
    actual = "实际输出";
    output = "输出";
    dialogue = "交互过程";
    stdout = "标准输出";
    stderr = "标准错误";
    prints_at = "输出语句";
    error = "错误";

    // A failure in full.
    bytes_in_all = "… 共 {count} 字节";
    nothing = "（空）";
    end = "（结束）";
    does_not_compile = "编译失败";
    save_as_utf8 = "源文件不是 UTF-8 编码，请在编辑器中把它另存为 UTF-8";
    type_ascii = "代码里有中文标点，请改成英文标点";
    prints_are_ignored = "程序打印的内容只作显示，不参与比较";
    also_differs = "{name} 在这些测试点上的输出也不同：{cases}";
    also_fails = "{name} 也没有通过：{cases}";
    usage = "用时 {time}，内存 {memory}";
    repeat_with = "重现方法";
    trace_with = "查看搜索过程";

    // The table of verdicts.
    problem = "题目";
    approach = "解法";
    verdict = "评测结果";
    accepted = "AC";
    max_time = "最长用时";
    max_memory = "最大内存";
    total = "{passed} 个通过，{failed} 个未通过";
    total_with_unsure = "{passed} 个通过，{failed} 个未通过，{unsure} 个无法确定";
    subtask = "子任务 {id}：{points}";
    score = "{name} {approach}：得分 {total}";
    score_by_subtask = "{name} {approach}：得分 {total}（{subtasks}）";
    not_judged = "✗ 未评测";
    not_as_declared = "✗ 未出现 {declared}";
    as_declared = "✓ {declared}，符合预期";
    unmet_declaration = "problem.toml 预期出现 {declared}，但没有测试点得到这个结果";
    more_errors = "这道题另有 {more} 个错误";
    nothing_confirmed = "没有得出任何结论：所有答案都无法确定对错";

    // Pictures.
    no_rows = "（这里没有行）";
    part_of_board = "共 {height}×{breadth}，这里是第 {rows} 行、第 {across} 列，从 {first} 开始编号";
    call = "调用";
    panics = "发生 panic";
    part_of_calls = "共 {total} 次调用，这里是第 {first}-{last} 次，从 0 开始编号";
    member_of = "{title}[{index}]（共 {total} 个）";
    answer_on = "答案（标在 {name} 上）";
    expected_on = "期望输出（标在 {name} 上）";
    missing = "缺少的";
    extra = "多出的";
    no_such_cell = "实际输出中的 {cell} 不是网格里的格子";
    part_of_list = "{title}，共 {total} 项，这里是第 {first}-{last} 项";
    empty = "（空）";
    directed = "{name}，有向图";
    undirected = "{name}，无向图";
    as_children = "{name}，各结点的子结点";
    by_node = "{name}，按结点列出";
    by_first_node = "{name}，按每条边的第一个结点列出";
    part_of_tree = "共 {total} 个结点，显示 {shown} 个";
    part_of_subtree = "共 {total} 个结点，从深度 {depth} 起显示 {shown} 个";
}
