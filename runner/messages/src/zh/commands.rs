//! What the commands report.

notation::catalogue! {
    // `new`.
    created_problem = "已创建题目 {name}，有 {count} 个测试点";
    how_to_add_case = "要添加测试点，请运行 `{add}`。";
    solution_goes_in = "下一步：在 {file} 中写你的程序，然后运行 `{test}` 评测。";
    created_generator = "已创建数据生成器 {file}，请按题面的数据范围修改它";
    created_tool = "已创建 {file}；在你把它写完之前，它不会判任何答案为正确";
    registered = "已添加解法 {file}";
    listening = "正在监听 127.0.0.1:{port}；请在题目页面点击扩展的按钮，按 Ctrl-C 结束";
    cn_needs_daily = "--cn 只能和 `daily` 一起用；网址本身已经指明了网站";
    not_address = "{url} 不是网址；要从文件读取题目页面，请写 `< {url}`";
    leetcode_needs_no_judge = "{url} 是力扣的题目，请去掉 --judge";
    approach_comes_later = "请先创建题目，再用 --approach 添加解法";
    tool_comes_later = "请先创建题目，再添加检查器或交互器";
    interactive_needs_judge = "交互题需要用 --judge 指定 luogu、atcoder 或 codeforces";
    wanted_unfetched_page = "题目页面（这个网站的题目不能自动获取）";
    wanted_page = "题目页面";
    wanted_starter = "题面和 Rust 初始代码";
    not_fetched = "只有力扣、洛谷和 AtCoder 的题目能自动获取。请复制题目页面，再从标准输入传入，或加上 --clipboard";
    site_unknown = "只有力扣、洛谷和 AtCoder 的题目能自动获取。请复制题目页面，再从标准输入传入，或加上 --clipboard；同时用 --judge 指定 luogu、atcoder 或 codeforces";
    not_companion = "这不是 Competitive Companion 的 JSON";

    // `add`.
    saved_cases = "已把 {new} 个测试点保存到 {folder}";
    saved_new_cases = "已把 {new} 个测试点保存到 {folder}；另有 {known} 个此前已保存";
    wanted_example = "一组样例，或评测结果中的“输入”“输出”和“预期结果”";

    // Text from stdin, and the clipboard.
    paste_label = "请粘贴：";
    waiting_label = "等待中：";
    cannot_read_text = "无法读取文本";
    text_too_large = "文本超过了 {most} MiB";
    prompt = "{wanted}。粘贴后依次按回车、Ctrl-D";
    prompt_on_windows = "{wanted}。粘贴后依次按回车、Ctrl-Z、回车";
    waiting = "还没有从标准输入读到文本；如果不需要输入，请加上 `< /dev/null`";
    waiting_on_windows = "还没有从标准输入读到文本；如果不需要输入，请在命令前加上 `$null |`";
    no_clipboard = "这里没有可用的剪贴板（已尝试 {tools}）；文本已写到标准输出";
    clipboard_empty = "剪贴板里没有文本";
    no_clipboard_text = "无法从剪贴板取得文本（已尝试 {tools}）。请把文本存成文件，再把 --clipboard 换成 `< 文件名`";
    cannot_copy = "无法写入剪贴板（{error}）；文本已写到标准输出";
    cannot_paste = "无法读取剪贴板（{error}）；请从标准输入传入文本";

    // `paste`, `test` and `run`.
    not_printed = "未输出提交代码：";
    force_prints = "{objection}；加上 --force 可以强制输出";
    copied = "已复制：";
    text_copied = "提交代码已在剪贴板中";
    unsure_cases = "有 {count} 个测试点的结果是 UNSURE，在本地无法判断对错";
    not_a_report = "{path} 已存在，而且不是 judge 的报告；请换一个文件名";
    save_needs_oracle = "--save 只能和 `--approach oracle` 一起用";
    has_answer = "{case} 已经有期望输出了";
    wanted_input = "一组输入";
    not_run = "程序没有运行";

    // `trace --play`.
    no_terminal = "--play 需要终端，但标准输出不是终端";
    dumb_terminal = "--play 需要能移动光标的终端，但 TERM 是 `dumb`";
    no_keyboard = "--play 无法从 {keyboard} 读取按键";
    cannot_read_terminal = "无法读取终端";
    cannot_write_terminal = "无法写入终端";
    without_play = "去掉 --play，可以把整个追踪结果画成一张图";

    // Oracles and references.
    wanted_oracle = "一份 Python、C++ 或 Java 程序";
    created_oracle = "已创建 {file}，语言是 {language}";
    oracle_untried = "还没有带期望输出的测试点，无法检验这个标程。";
    oracle_unused = "`stress` 不会使用这个标程：本题是交互题，或者是答案不唯一且没有检查器的设计题。";
    oracle_in_part = "这个标程在 {count} 个测试点上没有出错。本题答案不唯一，所以 `stress`、`paste` 和 `watch` 只比较正确答案的共同点，例如是否有解、答案的长度。";
    oracle_passes = "这个标程通过了 {count} 个测试点。从现在起，`stress`、`paste` 和 `watch` 会用它对拍。";
    until_mended = "改正之前不会使用：";
    no_oracle = "{problem} 没有能通过样例的标程；{advice}";
    no_answer = "没有答案：";
    from = "答案来自：";
    in_doubt = "存疑：";
    disputed = "{other} 给出了不同的答案";
    disputed_unsaved = "{other} 给出了不同的答案，所以没有保存这个答案";
    cannot_save_answer = "无法保存答案";
    saved_as = "已保存为：";
    references_found = "{all} 道题中，有 {found} 道在其中有参考题解";
    a_reference = "参考题解";
    references_off = "不再使用参考题解";
    references_were_unset = "此前没有指定参考题解的文件夹";
    references_unset = "还没有指定参考题解的文件夹。用 `judge references DIR` 指定一个存放正确题解的文件夹，其中的题解就会用作标程";
    references_folder = "参考题解：{folder}";
    references_missing = "没有参考题解的题目：{names}";

    // `validate`, `generate` and `stress`.
    input_empty = "输入是空的";
    input = "输入";
    not_checked = "未检查：{rule}";
    no_case_in = "{folder} 中没有测试点";
    validating = "正在校验";
    started_validator = "已创建数据校验器 {file}；在你把它写完之前，不会使用它";
    created = "已创建 {file}";
    validator_adopted = "这个数据校验器接受了所有样例。从现在起，输入是否合法由它判定。";
    values_guessed = "它的取值是根据样例猜测的";
    none_accepted = "没有找到能通过数据校验器的输入";
    few_accepted = "只有 {count} 组输入通过了数据校验器";
    seed = "随机种子：";
    inputs_copied = "输入已在剪贴板中";
    does_not_compile = "{problem} 编译失败\n{message}";
    named_tool_unusable = "命令中指定的工具无法使用；请看上面的“已停用”";

    // `ask`.
    cannot_ask_interactive = "交互题不能提问：只有交互器知道输入是什么样的";
    wanted_reply = "AI 助手的回复";
    request_copied = "提问已在剪贴板中";
    next = "下一步：";
    asking_again = "再问一次：";
    cannot_start = "无法启动 {command}";
    command_failed = "命令 {command} 运行失败（{status}）";
    kept = "通过：";
    left_out = "未采用：";

    // `show`, `watch` and `bench`.
    title = "{title}（{count} 个测试点）";
    title_with_site = "{title}（{site}，{count} 个测试点）";
    tag = "标签";
    untitled = "无标题";
    cases = "测试点：{names}";
    watching = "正在等待文件保存；按 Ctrl-C 结束";
    cannot_watch = "无法监视 {folder}";
    cannot_time_interactive = "交互题无法单独测量用时";
    cannot_time_uncompiled = "{problem} 编译失败：\n{message}";
    timing = "正在计时";
    approach_on_shape = "解法 {approach}，输入形态 {shape}";
    no_time = "程序没有报告用时：它的 main 必须调用 `harness::stdin!`，并正常返回";

    // `init` and `upgrade`.
    created_workspace = "已在 {place} 创建工作区；进入该文件夹后，用 `judge new` 添加题目";
    replaced_harness = "已替换 runner 中的 harness";
    updated_manifest = "已更新 Cargo.toml";
    replaced_makefile = "已替换 Makefile，因为这个仓库自带的 judge 依赖旧的 harness；以后请用 `judge` 代替 `cargo judge`";
    converted = "已转换 {file}";
    set_format = "已在 {file} 中设置 format = {format}";
    added_test = "已添加 {file}，供 `cargo test` 使用";
    left_alone = "{file} 未作改动：{why}";
    unknown_encoding = "无法确定它的编码。如果它是文本，请另存为 UTF-8";
    may_be_data = "其中的标点或标题可能是正确答案的一部分。如果它们是粘贴时带进来的，请手动修改这个文件";
    no_config = "没有 problem.toml 的文件夹中，测试点按原样使用。如果这些测试点是粘贴来的文本，请在那里新建 problem.toml，写上 `format = 1`，再运行一次 `judge upgrade`";
    originals = "原来的文件保存在 {folder} 中。";
    nothing_to_upgrade = "没有需要升级的内容";
    cannot_replace_harness = "无法替换 harness";
    cannot_upgrade = "无法升级 {name}";
    cannot_rewrite = "无法改写 {path}";
    no_workspace_table = "其中没有 [workspace]";
}
