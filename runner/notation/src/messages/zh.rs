//! Simplified Chinese.

pub mod input {
    crate::catalogue! {
        // Encodings.
        not_utf8 = "第 {line} 行：文本不是 UTF-8 编码，请另存为 UTF-8";
        zero_bytes = "文本中有值为 0 的字节，像是不带 BOM 的 UTF-16 编码，请另存为 UTF-8";
        broken_units = "文本开头是 UTF-{bits} 编码，但内容已损坏或不完整";

        // What was expected, and what was found.
        at_place = "第 {line} 行第 {column} 列：{cause}";
        expected = "这里应该是{wanted}，却读到了 {found}";
        expected_more = "这里应该是{wanted}，但输入已经结束";
        comma_or_closer = "逗号或 '{closer}'";
        a_list = "数组";
        an_integer = "整数";
        a_number = "数字";
        a_bool = "布尔值（true 或 false）";
        a_string = "带引号的字符串";
        a_node = "结点的值";
        a_character = "单个字符";
        a_board = "网格";

        // Values.
        not_a_character = "{text} 不是单个字符";
        row_or_column = "分不清这是一行还是一列；请把网格写成二维数组";
        ragged_rows = "第 {number} 行的长度是 {length}，但第 1 行的长度是 {wanted}";
        board_goes_on = "输入一个空行来结束网格";
        row_or_board = "分不清这是下一行还是下一个网格；请删掉上面的空行，或把网格写成数组";
        not_a_row = "这里应该是一行格子，却读到了 {found}";
        open_list = "从这里开始的数组缺少右括号";
        does_not_fit = "数字 {number} 超出了 {name} 的范围";
        open_string = "从这里开始的字符串在本行内缺少右引号";
        bad_escape = "无法识别这个转义序列，或者它只是代理对的一半";
        no_parent = "值 {value} 在树中没有父结点";
        several_nodes = "不止一个结点的值是 {wanted}";
        no_node = "没有值为 {wanted} 的结点";
        too_deep = "嵌套超过了 {max_depth} 层";

        // Arguments and calls.
        argument_missing = "缺少第 {number} 个参数（{name}）";
        argument_twice = "{name} 出现了两次，却缺少参数 {wanted}";
        unknown_argument = "没有名为 {name} 的参数";
        after_arguments = "最后一个参数后面多出了 {text}";
        in_this_case = "这组数据不合法：{cause}";
        first_call = "第一次调用必须是 {class}";
        more_lists = "共有 {calls} 次调用，但参数列表比调用多";
        fewer_lists = "共有 {calls} 次调用，但参数列表比调用少";
        unknown_method = "没有名为 {name} 的方法";
        many_arguments = "第 {number} 次调用（{name}）的参数太多";
        few_arguments = "第 {number} 次调用（{name}）的参数太少";

        // A problem's own rules. `what` is in the words of their author.
        bad_cell = "第 {row} 行第 {column} 列的格子是 {cell}，但只能是 {allowed} 之一";
        ended_early = "输入提前结束了：缺少 {what}";
        impossible_value = "{what} 不能取 {word}";
        not_a_number = "{what} 应该是数字，却读到了 {word}";
        left_over = "输入有多余的内容，从 {word} 开始";
    }
}

pub mod program {
    crate::catalogue! {
        // Starting a solution.
        usage = "用法：{name} [解法] < 输入文件\n解法：{known}";
        unknown_approach = "没有名为 {argument} 的解法；可选的有 {known}";
        cannot_answer = "无法写出答案：{error}";
        cannot_read_input = "无法读取输入：{error}";
        input_too_large = "输入超过了 {megabytes} MiB";
        expects_arguments = "{name}：请按力扣样例的写法输入 {names}";
        expects = "{name}：请输入 {what}";
        expects_input = "{name}：请按题面样例的格式输入";
        ended_by = "程序被终止：{status}";
        cannot_restart = "无法用整理后的输入重新启动：{error}";

        // Panics that a solution causes.
        panicked_call = "提示：panic 发生在第 {number} 次调用";
        endless_tree = "返回的树有环，或者太大";
        impossible_length = "程序返回的长度是 {length}，但数组的长度是 {size}";

        // Generators, checkers and interactors.
        empty_range = "范围 {low}..={high} 里没有任何数";
        nothing_to_pick = "没有可供选择的元素";
        generator_usage = "参数应为 SHAPE SIZE SEED，三个都是数字";
        cannot_read = "无法读取 {path}：{error}";
        checker_usage = "参数应为三个文件：输入、输出、期望输出";
        wrong_type = "{value} 的类型不对";
        in_answer = "答案有误：{error}";
        in_input = "输入有误：{error}";
        unexpected_word = "应该输出 {what}，却输出了 {word}";
        ended_early = "程序还没有输出 {what} 就结束了";

        // `cargo test`.
        no_judge = "没有找到 `judge`，所以没有评测。{remedy}";
        get_a_judge = "请克隆它的仓库，在其中运行 `cargo install --path runner` 来安装，或者把发行包里的 `judge` 放进 PATH。如果已经装在别处，请把 JUDGE_PROGRAM 设为它的完整路径。";
        judge_stopped = "judge 被终止：{status}";
        judge_cannot_run = "无法运行 {program}，所以没有评测：{error}。";
    }
}

pub mod api {
    crate::catalogue! {
        // Why an answer is wrong.
        wrong_answer = "程序的答案是 {answer}，正确答案是 {right}";
        too_many_guesses = "猜测次数超过了允许的 {allowed} 次";
        never_guessed = "程序始终没有猜中秘密单词 {secret}";
        too_many_calls = "调用 MountainArray.get 超过了 {allowed_calls} 次";
        outside_array = "get({index}) 越界，数组长度为 {length}";
        outside_ten = "rand10 返回了 {number}，不在 1 到 10 之间";
        not_uniform = "rand10 不均匀：调用 {draws} 次，1 到 10 出现的次数是 {counts}";

        // Why an input is illegal.
        draws_range = "n 必须在 1 到 10^7 之间";
        bad_range = "bad 必须在 1 到 n 之间";
        function_range = "function_id 必须在 1 到 9 之间";
        z_range = "z 必须在 1 到 1000 之间";
        pick_range = "pick 必须在 1 到 n 之间";
        secret_is_no_word = "secret 必须是 words 中的一个单词";
        no_mountain = "数组必须先严格递增，再严格递减";
        not_nested = "s 必须是整数或数组，且不含空格";
    }
}
