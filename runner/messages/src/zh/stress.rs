//! The search for failures: its findings and doubts.

notation::catalogue! {
    // While a search runs.
    trying = "正在尝试各种输入";
    guiding = "正在改动最耗时的输入";
    shrinking = "正在缩小输入";
    heading_with_oracle = "{problem}：{approaches} 与 {oracle} 对拍，随机种子 {seed}";
    heading = "{problem}：对拍 {approaches}，随机种子 {seed}";
    passed_over = "{used} 优先，所以没有使用 {unused}";
    set_aside = "已停用：";
    keeps_state = "{oracle} 会把上一次调用的状态（如静态变量或全局变量）带到下一次。现在改为每组输入单独启动一个进程，速度会慢一些";
    an_overflow = "溢出";
    finds_at = "{approach} 出错（{fault}），规模为 {sizes}";
    finds = "{approach} 出错（{fault}）";
    goes_on = "这个反例存疑，所以继续对拍";
    found = "发现：";
    not_checked = "没有用生成的输入检查：{why}";

    // A finding.
    doubt = "疑点：{text}";
    asked_generator = "这个结果依赖 AI 助手写的 {path}";
    oracle_may_be_wrong = "题解也可能有错。如果错的是期望输出，请删掉标程文件，另换一份；这个测试点会改用新标程的答案";
    too_slow_at = "规模为 {sizes} 时太慢：{reason}";
    too_slow = "太慢：{reason}";
    endless_loop = "输入这么小还超时，说明有死循环，或者某个循环在逐个枚举一个很大的数";
    exponential_at = "用时按指数级（或接近指数级）增长：{sizes} 时已需要 {seconds} 秒";
    exponential = "用时按指数级（或接近指数级）增长：已需要 {seconds} 秒";
    linear = "用时与 {size} 成正比，照此估计，这组输入需要约 {time}";
    power_1_5 = "用时与 {size} 的 1.5 次方成正比，照此估计，这组输入需要约 {time}";
    square = "用时与 {size} 的平方成正比，照此估计，这组输入需要约 {time}";
    cube = "用时与 {size} 的立方成正比，照此估计，这组输入需要约 {time}";
    power_4 = "用时与 {size} 的 4 次方成正比，照此估计，这组输入需要约 {time}";
    days = "{count} 天";
    hours = "{count} 小时";
    minutes = "{count} 分钟";
    seconds = "{count} 秒";
    size = "规模";

    // Doubts.
    may_wrap = "评测机上的溢出不会报错，只会回绕（自然溢出）；只要答案仍然正确，就没有影响";
    seen_once = "你的程序出错了一次，重新运行却通过了。答案可能受随机因素影响，比如 HashMap 的遍历顺序";
    peer = "{peer} 不是标程，错的也可能是它；如果你确信它正确，请在 problem.toml 中把它设为标程";
    not_repeated = "标程太慢，没能再算一遍来确认答案";
    disputed = "{other} 的答案与标程不同：要么其中一个有错，要么这组输入不合法";
    like_illegal = "你的程序在 {case} 上也以同样的方式出错，而你已裁定那组输入不合法。这组输入可能违反了同一条规则";
    may_be_free = "本题有多个正确答案，你的输出可能也是其中之一。不过在样例和大多数输入上，你的输出在这一点上都与标程一致。如果所有正确答案在这一点上都必须一致，请把 \"{feature}\" 加入 problem.toml 的 `shared`";
    untrue_invariant = "这条不变量本身可能不成立。如果确实不成立，请把它从 problem.toml 中删掉";
    may_break_line = "这组输入可能违反“{quoted}”（{why}）";
    may_break_promise = "这组输入可能违反题面保证“{quoted}”";
    below_samples = "数据范围没有给出 {name} 的下界，而这组输入中它比样例里的都小";
    beyond_samples = "数据范围没有给出 {name} 的上界，而这组输入中它比样例里的都大";
    new_character = "数据范围没有说明 {name} 由哪些字符组成，而这组输入中它含有样例里没出现过的字符";
    unlike_samples = "每个样例都满足“{text}”，这组输入却不满足。这不太像巧合，可能是题目的一条规则";
    generator_breaks = "数据生成器生成的这组输入违反了“{quoted}”";
    generator_unchecked = "数据生成器生成的这组输入没有经过数据范围或数据校验器的检查";
    generator_layout = "数据生成器生成的这组输入与样例的格式不同";

    // What a search without a finding has checked.
    none_legal = "生成的输入都不合法，所以什么也没有测试";
    no_failure = "测试了 {count} 组输入，没有出错";
    no_failure_with_repeats = "测试了 {count} 组输入（去重后 {distinct} 组），没有出错";
    no_finding = "测试了 {count} 组输入，没有找到可信的反例";
    no_finding_with_repeats = "测试了 {count} 组输入（去重后 {distinct} 组），没有找到可信的反例";
    share_nothing = "没有比较答案：本题有多个正确答案，而且看不出它们有什么共同点";
    compared_in_part = "本题有多个正确答案，所以在 {count} 组输入上只与 {oracle} 比较了这些方面：{features}";
    write_checker = "要完整地检查答案，请运行 `judge new {problem} --checker` 并写好检查器";
    compared_on_some = "其中 {count} 组与 {oracle} 比较了答案，其余的它没能算出";
    oracle_silent = "没有比较答案：{oracle} 一组输入也没有算出来";
    needs_checker = "没有比较答案：本题有多个正确答案。要检查答案，请运行 `judge new {problem} --checker` 并写好检查器";
    oracle_set_aside = "没有比较答案：标程已停用";
    needs_oracle = "没有比较答案，因为没有标程：{how}";
    checked_limits = "已检查：崩溃、溢出、时间和内存";
    checked_all = "已检查：答案、崩溃、溢出、时间和内存";
    up_to = "{claim}；最大规模为 {sizes}";
    invariant_holds = "所有答案都满足不变量“{line}”";
    unread = "未能识别：{line}";

    // What a search has left out.
    cut_short = "你的程序、标程或其他工具中有一个运行得很慢，对拍因时间用完而提前结束，但这不代表你的程序会超时。下次即使随机种子相同，尝试的输入也可能不同。想多对拍一会儿，请用 `judge stress --time SECONDS`";
    invariant_dismissed = "“{line}”在某个样例和大多数输入上都不成立，所以这条不变量多半是错的。如果它确实应当成立，那就是你的程序有错";
    doubt_separator = "；此外，";
    likely_illegal = "{approach} 在很多输入上 {verdict}，例如 {input}。这些输入没有算作反例，原因是：{doubts}。如果上面这组输入合法，那就是你的程序有错";
    ignored = "你的程序在 {count} 组输入上出错，但这些输入多半不合法，所以没有算作反例。依据是以下之一：你已裁定它们不合法；正确的程序在这些输入上也出错或答案不一致；题面保证存得下的数存不下";
    size_limited = "数据范围允许的规模是 {allowed}，但最多只生成 {made} 个元素";
    layout_set_aside = "{why}\n已停用这个输入格式，改用 `input!` 读入的格式";
    nearest_form = "与“{line}”最接近的可识别写法是“{form}”";
    unread_invariant = "未能识别不变量“{line}”（{why}）";

    // Why there is no search.
    nothing_tested = "什么也没有测试：找不到合法的输入。数据范围可能自相矛盾";
    interactive = "这是交互题，只有交互器知道输入格式";
    no_constraints = "problem.toml 中没有 `constraints`（数据范围），写法如 [\"1 <= n <= 10^5\"]";
    only_oracle = "{name} 就是标程，没有其他解法可以对拍";
    void_answers = "标程此前给出的答案已作废";

    // Settling a doubt.
    question = "按照题面，这组输入合法吗？合法就运行第一条命令，不合法就运行第二条：";
    tell_a_rule = "其他输入也可能违反同一条规则。要把它们全部排除，请在 problem.toml 中添加一条数据范围，或运行 `judge new {problem} --validator` 并写好数据校验器";
    legal = "合法：{input}";
    legal_is_saved = "已保存为 {file}，以后 `judge test {problem}` 会评测这组输入";
    illegal = "不合法：{input}";
    illegal_is_set_aside = "这组输入已停用，存放在 {file}。要撤销，请运行 `judge settle {problem} {name} --legal`";
    sample_is_legal = "这是 {name} 的输入，来自题目页面，一定合法，不能裁定";
    none_shown = "{name} 还没有显示过反例。请先运行 `judge stress {name}`，或指定一个测试点";
    samples_changed = "上次找到反例之后，{name} 的样例有改动。请重新运行 `judge stress {name}`";
    finding_changed = "上一个反例是 {stored}，但它已被修改或删除。请重新运行 `judge stress {name}`，或指定一个测试点";
    finding_unreadable = "无法读取上一个反例。请重新运行 `judge stress`";
    in_the_way = "{file} 已存在。请先给它改个名字";
    cannot_rename = "无法重命名 {case} 的文件";

    // The table of `bench`.
    shape = "形态";
    approach = "解法";
    median = "中位数";
    spread = "波动";
    ratio = "倍数";
    no_valid_input = "（没有合法的输入）";
    bench_legend = "波动：四分位距的一半；倍数：用时是第一个解法的多少倍";

    // How a problem did when it was last judged.
    not_judged = "尚未评测";
    passed = "已通过";
    passed_old_code = "上次通过了，之后代码有改动";
    passed_old_data = "上次通过了，之后测试点或设置有改动";
    unsure = "有答案为 UNSURE";
    unsure_old_code = "上次有答案为 UNSURE，之后代码有改动";
    unsure_old_data = "上次有答案为 UNSURE，之后测试点或设置有改动";
    failed = "未通过（{verdict}）";
    failed_old_code = "上次未通过（{verdict}），之后代码有改动";
    failed_old_data = "上次未通过（{verdict}），之后测试点或设置有改动";
    unmet = "没有得到 `expect` 中的评测结果";
    unmet_old_code = "上次没有得到 `expect` 中的评测结果，之后代码有改动";
    unmet_old_data = "上次没有得到 `expect` 中的评测结果，之后测试点或设置有改动";
    error = "无法评测";
    error_old_code = "上次无法评测，之后代码有改动";
    error_old_data = "上次无法评测，之后测试点或设置有改动";
}
