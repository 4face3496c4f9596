//! `--help`, and mistakes in a command line.

notation::catalogue! {
    // The commands.
    about = "力扣、洛谷等在线评测网站的本地评测工具";
    no_command = "不写命令时，运行 `test`。";
    contests_forbid = "比赛中可能禁止这样做。";
    originals_kept = "被替换的文件保存在 .before-upgrade 中。";
    example = "示例:";
    examples = "示例:";
    test = "用全部测试点评测每种解法";
    paste = "先编译并评测提交代码，再把它输出";
    run = "用任意输入运行一道题，显示答案、调试输出、时间和内存";
    trace = "画出搜索访问网格、树或图的顺序";
    new = "用网址或复制的题目页面创建题目，或给已有题目添加解法、工具";
    add = "保存测试点：样例、提交未通过时的结果面板，或测试数据的 zip";
    generate = "输出符合题目数据范围的输入";
    stress = "对拍：寻找让解法出错的输入，把它缩小并保存";
    validate = "检查输入是否合法：标准输入中的那一组，或已保存的测试点";
    ask = "请 AI 助手为题目编写数据校验器、数据生成器、标程和检查器（Special Judge）";
    settle = "裁定一个反例是否合法";
    references = "指定一个存放正确题解的文件夹用作标程，或查看哪些题在其中有题解";
    bench = "在各种形态的输入上，测量正确解法的用时";
    show = "画出一个测试点，或列出题目和它们的通过情况";
    watch = "每次保存题目的文件后，自动重新评测";
    init = "创建一个属于你的空工作区";
    init_folder = "一个空的或还不存在的文件夹";
    upgrade = "把工作区的 harness 更新到本版本，并转换旧版本保存的测试点";
    completions = "输出 shell 的补全脚本";

    // `test`.
    test_problems = "要评测的题目或比赛 [默认：当前文件夹的题目，否则为全部]";
    test_approach = "只评测这种解法";
    test_cases = "从 zip、DIR 或其中以题目命名的文件夹读取测试点";
    test_case = "只评测这个测试点";
    test_verbose = "完整显示评测的每个测试点，不作省略";
    test_command = "评测任意程序，不需要工作区；按 shell 的规则拆分命令后直接运行";
    test_pasted = "评测每种解法的提交代码，编译方式与评测机相同";
    test_jobs = "同时运行多少个测试点 [默认：CPU 核数]";
    test_json = "输出一个 JSON 对象，代替表格";
    test_junit = "另外写一份 JUnit 报告";
    overrides = "覆盖 problem.toml 中的设置";
    time_limit = "每个测试点的 CPU 时间限制 [默认：2000]";
    memory_limit = "内存峰值的限制，包括栈 [默认：256]";
    output_limit = "标准输出或标准错误的大小限制 [默认：64]";
    compare = "比较输出的方式 [默认：力扣用 json，AtCoder 和 Codeforces 用 tokens，其他用 lines]";
    float_tolerance = "浮点数允许的绝对或相对误差，如 1e-6";
    ignore_case = "不区分大小写，`Yes` 等同于 `YES`";
    checker = "用 `COMMAND input actual expected` 判定对错，退出码 0 为 AC";
    interactor = "用 `COMMAND input output` 与你的程序交互，退出码 0 为 AC";
    input_file = "程序从这个文件读入，而不是标准输入";
    output_file = "程序向这个文件输出，而不是标准输出";

    // `new` and `add`.
    new_name = "crate 的名字 [默认：取自标题中的题号]、题目的网址，或 `daily`（每日一题）";
    new_url = "自己起了名字时，在名字后面写网址或 `daily`";
    new_cn = "从 leetcode.cn 获取每日一题";
    new_judge = "题目所在的网站 [默认：leetcode，或由网址判断]";
    new_approach = "给已有的题目添加这种解法，或给新力扣题的第一种解法命名";
    new_generator = "给已有的题目创建数据生成器";
    new_checker = "给答案不唯一的题目创建 Rust 检查器（Special Judge）";
    new_interactor = "给交互题创建 Rust 交互器";
    new_oracle = "保存一份 Python、C++ 或 Java 的正确程序，作为 `stress` 对拍的标程 [默认：从标准输入读取]";
    new_validator = "保存一个判断输入是否合法的数据校验器 [默认：从标准输入读取，否则创建一个 Rust 的]";
    new_listen = "接收浏览器扩展 Competitive Companion 发来的题目，按 Ctrl-C 结束";
    new_port = "监听的端口";
    clipboard = "从剪贴板读取文本，而不是标准输入";
    add_problem = "要添加测试点的题目 [默认：当前文件夹的题目]";
    add_file = "测试数据的 zip，或存有文本的文件 [默认：标准输入]";
    add_no_answer = "文本只有输入。这样的测试点只检查程序是否崩溃或超限";

    // `paste`, `run` and `trace`.
    paste_problem = "要提交的题目 [默认：当前文件夹的题目]";
    paste_approach = "输出这种解法的提交代码 [默认：第一种]";
    paste_copy = "同时把提交代码复制到剪贴板";
    paste_force = "即使本地评测未通过，也输出提交代码";
    run_problem = "要运行的题目 [默认：当前文件夹的题目]";
    run_approach = "运行这种解法；写 `oracle` 则运行本题的标程 [默认：第一种]";
    run_case = "使用这个已保存测试点的输入";
    run_save = "把标程的答案存为该测试点的期望输出；该测试点必须还没有期望输出";
    trace_problem = "要追踪的题目 [默认：当前文件夹的题目]";
    trace_case = "要运行的测试点 [默认：标准输入中的输入，否则为第一个样例]";
    trace_approach = "追踪这种解法 [默认：第一种]";
    trace_search = "有多个搜索时，画出使用这个函数或队列的那个";
    trace_play = "在终端里逐步播放访问过程，可前进和后退";
    trace_json = "以 JSON 输出访问的顺序和次数";

    // `generate`, `stress` and their tools.
    generate_problem = "要生成输入的题目 [默认：当前文件夹的题目]";
    generate_count = "生成多少组输入";
    generate_size = "输入的规模，或 `max` [默认：小规模]";
    seed = "用这个随机种子重现之前的一次运行 [默认：新的随机种子]";
    json = "输出一个 JSON 对象";
    generate_copy = "同时把输入复制到剪贴板，以便粘贴到网站的自测框";
    stress_problem = "要对拍的题目 [默认：当前文件夹的题目]";
    stress_approach = "只对拍这种解法 [默认：除故意写错的以外的全部解法]";
    stress_command = "对拍这个程序（语言不限），代替各个解法";
    stress_runs = "恰好尝试这么多组输入，不限用时";
    stress_time = "大约对拍这么多秒 [默认：不到 10]";
    stress_size = "最大输入的规模 [默认：max，即题目的上界]";
    stress_generator = "用 `CMD SEED SIZE` 生成输入";
    stress_oracle = "用这个程序作为标程";
    stress_save = "存疑的反例也保存下来";
    validate_problem = "按哪道题的规则检查 [默认：当前文件夹的题目]";
    validate_cases = "检查这个文件夹中的测试点 [默认：标准输入中的输入，否则为已保存的测试点]";
    ask_problem = "要提问的题目 [默认：当前文件夹的题目]";
    ask_copy = "同时把提问复制到剪贴板";
    ask_reply = "从标准输入读取 AI 助手的回复，保留其中通过检查的文件";
    ask_clipboard = "从剪贴板读取回复，而不是标准输入";
    ask_command = "向这个程序提问：它从标准输入读取提问，并输出回复";
    settle_problem = "题目 [默认：当前文件夹的题目，否则为上一个反例的题目]";
    settle_case = "一个已保存的测试点 [默认：上次显示的反例]";
    settle_legal = "题面允许这组输入：把它存为测试点";
    settle_illegal = "题面不允许这组输入：停用它";
    references_folder = "存放 Python、C++、Java 或 Rust 题解的文件夹，题解的路径中要有题号";
    references_off = "不再使用该文件夹，其中的文件不会删除";

    // `bench`, `show` and `watch`.
    bench_problem = "要测量用时的题目 [默认：当前文件夹的题目]";
    bench_size = "要测量的规模，单位与数据生成器相同 [默认：题目的最大规模]";
    show_problem = "要查看的题目，或要列出的比赛 [默认：当前文件夹的题目，否则为全部]";
    show_case = "要画出的测试点 [默认：列出测试点，并画出第一个样例]";
    show_tag = "只列出带这个标签的题目；可以写多次";
    watch_problem = "立即评测这道题或这场比赛，并且只监视它 [默认：当前文件夹的题目，否则为全部]";

    // clap's words. In English it prints its own.
    usage = "用法:";
    commands = "命令";
    arguments = "参数";
    options = "选项";
    help_command = "显示本帮助，或指定命令的帮助";
    print_help = "显示帮助";
    short_help = "显示帮助（`--help` 更详细）";
    long_help = "显示帮助（`-h` 更简短）";
    print_version = "显示版本";
    default_value = "[默认：{value}]";
    possible_values = "可选的值：{values}";
    try_help = "运行 `{command} --help` 可以查看用法";
    did_you_mean = "你是不是想写 {name}？";
    unknown_command = "没有 `{name}` 这个命令";
    unknown_argument = "无法识别的选项或多余的参数：`{argument}`";
    missing_value = "`{argument}` 缺少值";
    invalid_value = "`{argument}` 的值不能是“{value}”";
    extra_value = "`{argument}` 后面多了一个值“{value}”";
    repeated = "`{argument}` 只能写一次";
    conflict = "`{argument}` 不能和 {others} 同时使用";
    missing_arguments = "缺少必需的参数：{argument}";
    not_utf8 = "有参数不是 UTF-8 编码";
    invalid_line = "命令的写法有误";
    zero = "这个值必须大于 0";
    too_large = "这个数太大了";
    not_whole = "这里需要一个非负整数";
    not_number = "这里需要一个数";
    out_of_range = "{value} 不在 {least} 到 {most} 之间";
    not_size = "这里需要一个非负整数或 `max`";
}
