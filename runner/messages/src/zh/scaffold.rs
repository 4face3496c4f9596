//! New problems and workspaces, and the comments of their templates.

notation::catalogue! {
    // A new problem.
    interactive = "这是交互题：请在 {file} 中写交互器。测试点就是交互器读入的数据。";
    interactive_with_samples = "这是交互题：请在 {file} 中写交互器。测试点是交互器读入的数据，所以题面的样例只保存为 dialogue-N.txt 供你参考。";
    guessed_time = "题目页面没有给出时间限制，暂按 {time} ms 评测。你可以在 problem.toml 中设置 time_limit_ms。";
    guessed_memory = "题目页面没有给出内存限制，暂按 {memory} MB 评测。你可以在 problem.toml 中设置 memory_limit_mb。";
    guessed_limits = "题目页面没有给出时间和内存限制，暂按 {time} ms、{memory} MB 评测。你可以在 problem.toml 中设置 time_limit_ms 和 memory_limit_mb。";
    has_checker = "本题的检查器是 {file}；在你把它写完之前，它不会判任何答案为正确。";
    dialogue = "程序读入：\n{input}\n程序输出：\n{answer}";
    no_name = "无法从文本中得到题号；请给题目起个名字，如 `judge new p1`";
    cannot_finish = "无法完成 {name} 的创建";

    // Names.
    invalid_approach_name = "{name} 不能用作解法名：名字要以字母开头，只含 a-z、0-9 和 _，最多 64 个字符";
    invalid_problem_name = "{name} 不能用作题目名：名字要以字母开头，只含 a-z、0-9、_ 和 -，最多 64 个字符";
    reserved_name = "{name} 是保留的名字，请换一个";
    name_taken = "名字 {name} 已被 {owner} 使用；请换一个，如 `judge new {name}b`";
    name_of_package = "名字 {name} 已被 Cargo.lock 中的一个包使用，请换一个";

    // Adding to a problem.
    has_approach = "{problem} 已经有解法 {name} 了";
    approach_exists = "{place} 已存在；要把它原样添加为解法，就不要传入文本";
    not_approach = "{place} 已存在，但它不是一种解法";
    no_signature_in = "在 {file} 中找不到本题的函数签名";
    no_main = "没有 `fn main`";
    cannot_list = "无法把 {name} 加入解法列表，请手动添加";
    cannot_add = "无法添加 {file}";
    needs_no_oracle = "交互题不需要标程：对错由交互器判定";
    no_oracle_code = "没有代码；请指定文件，或从标准输入传入，或加上 --clipboard";
    not_oracle_language = "这不是 Python、C++ 或 Java 代码。Rust 程序请用 `judge new {name} --approach brute` 添加";
    delete_first = "{file} 已存在。要替换它，请先把它删除";
    no_code = "没有代码";
    not_validator_language = "这不是 Rust、Python、C++ 或 Java 代码";
    exists = "{file} 已存在";
    command_wins = "problem.toml 中的 `{role}` 已经指定了一条命令，它会被优先使用；请先删去这一项";
    interactor_needs_stdin = "只有从标准输入读入的题目才能有交互器";
    no_signature = "找不到本题的函数签名";

    // The comments and tasks in templates. A task stands in a string of Rust.
    solve = "在这里写你的解法";
    solve_for = "在这里写你的解法，已读入：{values}";
    query = "在这里处理这种操作";
    query_for = "在这里处理这种操作，已读入：{values}";
    local_feature = "标记只在本地编译、评测机不会编译的代码";
    cargo_test_purpose = "让 `cargo test` 评测已保存的测试点。";
    cargo_test_remedy = "如果找不到这个宏，请运行 `judge upgrade`";
    generator_heading = "为 `judge stress` 和 `judge bench` 生成输入。";
    generator_largest = "本题最大输入的规模。";
    generator_promises = "题面保证的条件。不满足的输入会被跳过，缩小反例时也一样。";
    validator_heading = "判断标准输入中的数据是否合法。不合法时，panic 即可。";
    validator_of_call = "输入是一次函数调用，每行一个参数，格式为 JSON。";
    validator_of_stdin = "这里的输入与你的程序读到的完全相同。";
    validator_not_text = "输入不是文本";
    validator_promises = "通过这里的输入都被认定为合法，所以题面的每一条保证也都要检查。";
    validator_task = "检查题面的各项规则，然后删去这一行";
    checker_heading = "判断答案是否正确。这个文件不会进入提交代码。";
    checker_purpose = "答案错误时返回原因。随机生成的输入可能没有期望输出 `expected`。";
    checker_task = "在这里写检查器";
    interactor_heading = "交互器，即交互中评测机的一方。这个文件不会进入提交代码。";
    interactor_purpose = "程序有错时返回原因。`input` 是测试点的 `.in` 文件，你的程序看不到它。";
    interactor_guess = "猜的数";
    interactor_task = "在这里写交互器";

    // A new workspace.
    not_a_folder = "无法把 {place} 用作文件夹";
    not_empty = "{place} 不是空的；请指定一个空的或还不存在的文件夹";
    members = "problems/ 中每个带 src/ 的文件夹，以及 harness。";
    exclude = "还没有题目时，cargo 会去找名为 `*` 的文件夹。这一项不会排除任何真实的题目。";

    // The comments of files that `init` copies. The English is as those files have it.
    rust_version = "评测机的编译器版本，clippy 据此指出更新的标准库函数";
    crate_versions = "评测机上的版本。";
    lints = "函数签名由题目规定，而网格用下标访问最清楚。";
    release_profile = "评测时使用这个配置。发生溢出后，会按回绕的方式再评测一次。";
    one_unit = "这两个库很小，整块编译更快。";
    bench_profile = "`judge bench` 按评测机的编译方式测量用时。";
    windows_stack = "Windows 只给程序 1 到 2 MiB 的栈。有了这些设置，`cargo run` 的栈就和评测时一样大。";
    line_ends = "代码在所有系统上都用 LF 换行。";
    exact_cases = "测试点要逐字节比较。";
    make_judge = "使用 PATH 中的 `judge`；如果没有，就用创建这个工作区的那个。";
    make_fetch = "评测机提供的 crate 只需下载一次，之后离线也能使用。";
    make_empty = "还没有题目；运行 `judge new --help` 查看如何添加。";
    make_test = "评测所有题目；P=p1 只评测一道，ARGS=\"…\" 传入选项";
    make_paste = "检查并输出题目 P 的提交代码";
    make_stress = "对拍题目 P：寻找反例并把它缩小";
    make_watch = "每次保存后重新评测";
    make_bench = "测量题目 P 各种解法的用时";
    make_help = "列出所有目标";
}
