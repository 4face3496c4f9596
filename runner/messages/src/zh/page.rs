//! What was read from a page, and what was not.

notation::catalogue! {
    // The examples of a LeetCode page.
    unusual_example = "样例 {number} 的写法不常见，请检查由它得到的测试点。";
    skipped_example = "已跳过样例 {number}：{error}。";
    only_prose = "其中没有“输入”和“输出”";
    in_input = "输入有误：{error}";
    in_output = "输出有误：{error}";
    too_many_values = "输入中的值比函数的参数多";
    no_calls = "其中没有任何调用";
    uneven_calls = "调用、参数和返回值的个数不一致";
    unknown_method = "其中调用了 {name}，但 {class} 没有这个方法";
    unfit_arguments = "第 {number} 次调用（{name}）的参数与函数签名不符";

    // The samples of a stdin page.
    no_output = "已跳过样例 {number}：它没有输出。";
    empty_output = "已跳过样例 {number}：它的输出是空的。";
    unclear_heading = "样例 {number} 中有好几行都像是输出的标题，请检查保存的测试点。";
    answer_cut = "从复制的内容看不出样例 {number} 的输出到哪里结束，所以从 {line} 起的文字被当成了样例解释。请检查保存的期望输出是否与题面样例框中的一致。";
    answer_uncut = "从复制的内容看不出样例 {number} 的输出到哪里结束，所以全部文字都被当成了输出。请检查保存的期望输出是否与题面样例框中的一致。";

    // What was guessed. These are stored as promises.
    guessed_layout = "输入格式是根据样例猜测的";
    guessed_length = "题面没有说明某个数组的长度，这是根据样例推测的";
    guessed_line = "题面没有说明某一行的内容，这是根据样例推测的";
    other_kind = "样例中有一项的类型与题面所说的不同";
    guessed_lines = "题面没有说明有多少行，这是根据样例推测的";
    guessed_repeat = "题面没有说明有多组数据，这是根据样例推测的";
    unsaid_end = "题面没有说明要一直读到输入结束";
    left_out = "输入格式中没有包含“{start}”";
    unsaid_order = "题面没有说明 {names} 的先后顺序";
    unseen_query = "输入格式中有以 {tag} 开头的询问，但样例中没有出现过";
    brackets_match = "在每个样例中，{name} 的括号都是匹配的。";
    single_mark = "每个样例中都恰好有一个 '{mark}'。";
}
