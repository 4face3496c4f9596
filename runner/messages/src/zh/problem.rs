//! Workspaces, settings and cases.

notation::catalogue! {
    // Cases.
    not_a_file = "这不是文件";
    not_utf8 = "文本不是 UTF-8 编码，请另存为 UTF-8";
    no_answer = "这不是有效的答案：{cause}";
    answer_is_missing = "{input} 没有答案：请添加 {name}.out 或 {name}.ans";
    cannot_write_in = "无法在 {folder} 中写入文件";
    cannot_store = "无法保存 {path}";
    unanswered_file = "这个测试点没有答案，只检查程序是否崩溃或超出限制。";
    none_stored = "{folder} 中没有测试点：可以用 `{add}` 添加";
    none_stored_but = "{folder} 中没有测试点（已跳过：{skipped}）：可以用 `{add}` 添加";
    stored_encoding = "{path}：{cause}。也可以运行 `judge upgrade` 来转换";
    old_case_not_utf8 = "{path} 不是 UTF-8 编码";
    old_case_is_pasted = "{path} 像是从网页复制的，含有标题或全角符号之类的形近字符";
    convert_old_case = "请运行 `judge upgrade` 来转换。如果这就是评测机的原始数据，则应在 problem.toml 中设置 `format = {format}`";

    // Test data.
    no_folder = "文件夹 {folder} 不存在，所以没有测试点。一个测试点由 NAME.in 和 NAME.out（或 NAME.ans）组成";
    no_cases = "{folder} 中没有测试点。一个测试点由 NAME.in 和 NAME.out（或 NAME.ans）组成";
    no_cases_but = "{folder} 中没有测试点（已跳过：{skipped}）。一个测试点由 NAME.in 和 NAME.out（或 NAME.ans）组成";
    unread_files = "{place} 中的这些文件没有评测：{names}。请改名或移走：一个测试点由 NAME.in 和 NAME.out（或 NAME.ans）组成，且不能重名";
    misplaced_files = "{place} 中的这些文件没有用上：{names}。这类文件必须直接放在 {folder} 中";
    skipped_files = "{place} 中的这些文件是备份、压缩包或不完整的测试点，已跳过：{names}";
    unclaimed_files = "{folder} 中的这些内容不在以题目命名的文件夹里，所以没有评测：{names}";
    linked_library = "{file} 中有代码，说明洛谷会把它和 C++ 程序链接在一起，再调用程序里的函数。这类题目无法在这里评测";
    two_versions = "{first} 和 {second} 同时存在，且内容不同。请只保留一个";
    settings_in_zip = "已忽略：{names}。设置文件可以执行命令，所以从不采用 zip 里的设置。需要的设置请用命令行选项给出，或写进你自己的 {config_file}";
    needs_full_judge = "这些数据需要完整版的 judge：请运行 `cargo judge test`";
    runs_command = "{file} 会执行命令 `{command}`";
    no_problem_folder = "{folder} 中没有以题目命名的文件夹；请指明这些测试点属于哪道题";

    // The workspace and its problems.
    no_problems = "还没有可以评测的题目；请用 `judge new` 添加";
    is_a_contest = "{contest} 是一场比赛；请指定其中一道题：{names}";
    name_a_problem = "请指定题目，或在题目的文件夹里运行这条命令";
    unknown_name = "没有名为 {name} 的{kind}；你要找的是不是 {nearest}？";
    none_at_all = "没有名为 {name} 的{kind}，也没有别的{kind}";
    problem = "题目";
    approach = "解法";
    case = "测试点";
    search = "搜索";
    old_harness = "runner/ 中的 harness 版本太旧或不完整。请运行 `judge upgrade`";
    no_current_folder = "无法读取当前文件夹";
    no_workspace = "这里不是工作区：当前文件夹和各级上层文件夹都没有同时包含 Cargo.toml 和 problems/。可以用 `judge init DIR` 新建一个。要评测任意程序，请用 `judge test --command PROGRAM --cases DIR`";
    cannot_fit_members = "无法按工作区的路径调整 {path} 中的 members";
    escaped_members = "# Cargo 会误读这个路径里的方括号，所以 `judge` 在 `members` 中对它们做了转义。\n";
    local_settings = "只属于这台电脑的设置。";
    no_prelude = "{path} 缺少 prelude，力扣预先提供的那些定义都在其中。请在代码前面加上这两行：\n#[cfg(feature = \"local\")]\nharness::prelude!();\n";
    bad_signature = "{line} 不是函数签名，正确的写法如 `fn f(n: i32) -> bool`";
    changed_signature = "力扣按 {wanted_type} 调用 {function}，但解法 {approach} 写的是 {own_type}。如果初始代码本来就是这样，请修改 problem.toml 中的 `signature`";
    unregistered = "{file} 还没有登记为解法，所以没有评测。请用 `judge new {problem} --approach {name}` 登记";
    unknown_oracle = "`{kind}` 不是标程的类型";

    // problem.toml. The TOML parser speaks only English, so Chinese says first what it is about.
    bad_toml = "这一行或上一行的末尾写得不对：文字要放在英文双引号里，数组的各项之间要有逗号（{cause}）";
    bad_setting = "这项设置写得不对：{cause}";
    full_width_sign = "这里用了中文标点 `{sign}`，请改成英文的 `{ascii}`";
    not_a_whole_number = "{key} 要写成整数，不带小数点和单位。例如 1.00s 写成 1000，125.00MB 写成 125";
    leetcode_has_no_files = "力扣的题目不使用文件输入输出";
    unknown_key = "没有 `{key}` 这项设置，可用的有 {known}";
    unknown_value = "不能取 `{name}`，可选的值有 {known}";
    unknown_judge = "不认识评测网站 `{name}`，可选的有 {known}";
    unknown_format = "format 只能是 1 或 {latest}；更高的值需要新版的 judge";
    zero_limit = "{key} 至少为 1";
    bad_tolerance = "float_tolerance 必须是非负数";
    huge_tolerance = "float_tolerance 是 {tolerance}，这样几乎任何数都算对。它必须小于 1，例如 1e-6";
    huge_memory = "memory_limit_mb 是 {megabytes}，没有哪个评测机给这么多内存。它的单位是 MB：262144 KB 应写成 256";
    file_has_folder = "{key} 只能是文件名，不能带文件夹";
    file_with_interactor = "{key} 不能和交互器同时使用";
    unknown_feature = "shared 中不能写 {name}，可选的值有 {known}";
    same_files = "output_file 不能与 input_file 相同";
    expects_no_failure = "expect.{approach} 只能是 WA、TLE、MLE、OLE 或 RE";
    oracle_must_fail = "{approach} 不能既是标程，又预期会出错";

    // Ways to compare.
    by_lines = "洛谷的规则：只忽略行末空格、回车符和文末换行";
    by_tokens = "逐个单词比较，不管用什么空白分隔";
    by_json = "按 JSON 值比较";
    unordered = "最外层数组不计顺序";
    unordered_inner = "最外层数组按顺序比较，里面的数组不计顺序";
    unordered_deep = "每一层数组都不计顺序";
}
