//! Oracles, validators, generators and `ask`.

notation::catalogue! {
    // Oracles that are set aside. `name` is that of a program, such as "the oracle brute".
    how_to_add = "请把一份正确的 Python、C++ 或 Java 题解交给 `judge new {problem} --oracle`，或运行 `judge new {problem} --approach brute` 自己写一个暴力";
    generator_replaced = "{error}\n改为根据数据范围生成输入";
    the_oracle = "标程 {name}";
    references = "参考题解：{error}";
    no_reference_passes = "没有一份参考题解能通过样例。已尝试：{files}";
    does_not_compile = "{name} 无法通过编译";
    unsteady = "{name} 对同一组输入两次给出的答案不同，输入是 {input}";
    and = " 和 ";
    outvoted = "{name} 与多数程序的答案不同。输入为 {input} 时，它的答案是 {answer}，而 {winners} 的答案是 {theirs}";
    cannot_be_compared = "{name} 无法使用：本题是交互题，或者是有多个正确答案却没有检查器的设计类题目";
    silent = "{name} 没有算出任何一组生成的输入";
    fails_sample = "{name} 在 {case} 上 {verdict}：{reason}";

    // Why a program in any language cannot be used. `what` is a thing, and `remedy` a sentence.
    lacks = "{name} 需要 {what}：{remedy}";
    compiler_says = "{name} 无法通过编译：";
    may_be_too_new = "{name} 在本机无法通过编译。本机是 {installed}，评测机是 {judges}。如果评测机能编译这份代码：{remedy}";
    unreadable = "{name} 无法读取：{why}";
    unsupported = "{name} 无法使用，因为不支持{what}";
    oracle_unconfined = "{name} 没有运行，因为本系统无法在沙箱中运行别人的代码（{why}）。你读过这个文件之后，可以用 `judge new --oracle FILE` 把它设为本题的标程";
    cannot_be_run = "{name} 无法运行：{error}";
    it = "该程序";
    hidden_api = "题目的隐藏 API";
    unknown_types = "第一个解法有语法错误，所以无法得知参数和返回值的类型";
    unknown_language = "无法判断这个文件用的是哪种编程语言";
    the_type = "类型 {kind}";
    compiling = "正在编译标程";
    cannot_keep = "无法保存编译好的标程";
    compiler_stopped = "编译器被终止";
    needs_network = "第一次使用某个 crate 时需要联网。{error}";
    unbuilt_libraries = "cargo 未能构建的库";
    working_build = "能正常工作的构建环境";
    atcoder_library = "AtCoder 的算法库（ACL）";
    get_atcoder_library = "请从 https://github.com/atcoder/ac-library 下载，把其中的 `atcoder` 文件夹放进 /usr/local/include，或放进 CXX 指定的文件夹：CXX='c++ -I/my/headers'";
    the_header = "头文件 {header}";
    get_header = "请把它放在源文件旁边、/usr/local/include 中，或 CXX 指定的文件夹中：CXX='c++ -I/my/headers'";
    get_cpp_on_windows = "请安装 MinGW-w64 的 g++（例如通过 MSYS2），并把它加入 PATH 或用 CXX 指定";
    get_cpp = "请安装 g++（`sudo apt install g++`，macOS 上用 `xcode-select --install`），或用 CXX 指定一个编译器";
    cpp_compiler = "C++ 编译器";
    part_of_cpp_23 = "{name} {major}（只支持部分 C++23）";
    newer_cpp = "请安装更新的编译器，并用 CXX 指定";
    get_jdk_on_windows = "请安装（例如从 adoptium.net 下载），或用 JAVA_HOME 指定它所在的文件夹";
    get_jdk = "请安装（`sudo apt install default-jdk`，macOS 上用 `brew install openjdk`），或用 JAVA_HOME 指定它所在的文件夹";
    jdk = "JDK";
    newer_jdk = "请安装更新的 JDK，并用 JAVA_HOME 指定它所在的文件夹";
    newer_python_on_windows = "请安装更新的 Python，并让它的 python 排在 PATH 的最前面";
    newer_python = "请安装更新的 Python，并让它的 python3 排在 PATH 的最前面";
    get_python_on_windows = "请从 python.org 下载安装";
    get_python = "请安装，例如用 `sudo apt install python3` 或 `brew install python`";
    python = "3.8 或更高版本的 python3";
    python_version = "Python {version}（用到了 {name}，而本机是 3.{installed}）";
    get_pypy = "请安装，并让它的 python3 排在 PATH 的最前面";
    python_package = "Python 包 {package}";
    get_package = "请安装，例如用 `{python} -m pip install {package}`";

    // Asking the oracle for one answer.
    no_fitting_answer = "它没有给出符合题目格式的答案";
    fails_on_input = "它在这组输入上出错";

    // The folder of references.
    folder_moved = "{error}。如果文件夹移动过，请重新运行 `judge references DIR`；不想再用它，请运行 `judge references --off`";
    odd_folder_name = "路径 {path} 必须是 UTF-8 且不含换行；请给文件夹改名";
    no_folder = "文件夹 {place} 不存在";
    cannot_read_folder = "无法读取文件夹 {place}";
    not_a_folder = "{place} 是文件，而参考题解要放在文件夹里";

    // Generators.
    from_command = "来自命令";
    generator_unconfined = "{name} 没有运行，因为本系统无法在沙箱中运行别人的代码（{why}）。你读过这个文件之后，可以把它移到 {folder}，当作你自己的文件使用";
    the_generator = "数据生成器 {name}";
    generator_does_not_compile = "数据生成器无法通过编译：\n{message}";
    no_shapes = "{path} 必须运行一个 `harness::generator::Generator`，并给出规模和至少一种形态";
    shape_at_size = "形态“{shape}”，规模 {size}";
    too_many_inputs = "这些输入会超过 {limit} MiB；请少生成一些";
    no_input_found = "找不到满足全部数据范围的输入；数据范围可能自相矛盾";
    no_inputs = "无法为 {name} 生成输入（可以运行 `judge new {name} --generator`，自己写一个数据生成器）";
    generator_cannot_run = "数据生成器无法运行";
    generator_fails = "数据生成器出错：{fault}\n{said}";
    same_input = "无论随机种子和规模是多少，数据生成器都给出同一组输入";
    prints_nothing = "数据生成器没有任何输出";
    input_refused = "生成的输入不符合本题的格式：{why}\n这组输入是：\n{input}";

    // Validators.
    validator_unconfined = "数据校验器 {file} 没有运行，因为本系统无法在沙箱中运行别人的代码（{why}）。你读过这个文件之后，可以用 `judge new --validator {file}` 把它当作你自己的文件使用";
    the_validator = "数据校验器 {file}";
    refuses_sample = "数据校验器 {file} 认为 {name} 不合法，所以不使用这个校验器：\n{said}";
    breaks_on_sample = "数据校验器 {file} 在 {name} 上出错，所以不使用这个校验器：{why}";
    python_2 = "这份代码像是 Python 2，但运行它的是 Python 3。请把 `print x` 改成 `print(x)`，`raw_input` 改成 `input`，`xrange` 改成 `range`";
    refused_none = "{file} 校验了 {checked} 组输入，全部合法";
    refused_some = "{file} 校验了 {checked} 组输入，其中 {refused} 组不合法，未计入结果";
    not_all_validated = "时间有限，没有出错的输入只校验了一部分；估计其余的还有约 {likely_illegal} 组不合法";
    needs_generator = "需要一个遵守这些规则的数据生成器：请运行 `judge new {problem} --generator` 并写好它";
    refuses_nearly_all = "数据校验器 {file} 认为生成的输入几乎都不合法（{checked} 组中有 {refused} 组）。{remedy}";
    refuses_large = "数据校验器 {file} 认为所有大规模输入都不合法，所以时间和内存几乎没有测到。{remedy}";
    validator_broke = "数据校验器 {file} 在 {count} 组输入上超时或超出内存，所以不知道这些输入是否合法";
    asked_validator = "认定这组输入合法的是 AI 助手写的 {file}。如果题面不允许这样的输入，请修改或删除这个文件";

    // What `validate` finds.
    other_layout = "不符合输入格式：{why}";
    breaks = "违反了数据范围“{line}”";
    refused = "数据校验器 {file} 认为它不合法：{said}";
    unknown = "数据校验器 {file} 未能完成校验：{why}";
    unchecked_constraints = "数据范围（{why}）";
    unchecked_line = "“{line}”这一条（{why}）";
    unchecked_promise = "题面保证“{promise}”";
    no_lower_bound = "数据范围没有给出 {name} 的下界";
    no_upper_bound = "数据范围没有给出 {name} 的上界";
    no_alphabet = "数据范围没有说明 {name} 由哪些字符组成";
    all_legal = "全部合法";
    seem_legal = "就能检查的部分而言，全部合法";
    some_illegal = "{illegal} 组不合法";
    cases_checked = "校验了 {inputs} 个已保存的测试点：{result}";
    inputs_checked = "校验了 {inputs} 组输入：{result}";

    // Asking a chat assistant. What the assistant reads is English, and is not here.
    no_page = "本题没有 statement.md，所以提问中只有 problem.toml 里的信息。请把题面保存为题目文件夹中的 statement.md，再重新提问";
    no_files = "回复中没有找到文件。每个文件都要放在 ``` 代码块里，并在前一行写上文件名：validator.py、generator.py、oracle.py 或 checker.py。";
    how_to_copy = "如果回复里确实有这些文件，请用聊天页面自带的复制按钮来复制，这样才能保留代码块的标记";
    next_step = "请把标准输出中的文字发给 AI 助手，再把它的回复交给 `judge ask {name} --reply`";
    saved_second = "{path} 通过了检查，已保存。但对拍仍使用你自己的同类文件；想改用这一份，请删掉你自己的";
    saved = "{path} 通过了检查，已保存";
    reply_unconfined = "本系统无法在沙箱中运行别人的代码（{why}），所以这些文件没有运行，也没有检查。它们在 {folder} 中。请逐个阅读，信得过的就移到 {own}，在那里它会以你的全部权限运行。checker.py 则要移到 {data}，并在那里的 problem.toml 中设置 `checker = \"python3 checker.py\"`";
    files_cannot_run = "无法运行这些文件";

    // Reading the layout of an input from problem.toml, or from `input!`.
    leetcode_has_no_layout = "力扣题目使用函数签名，没有输入格式";
    misfits_layout = "{sample} 不符合输入格式：{cause}";
    misfits_code = "{sample} 与 main.rs 中 `input!` 读入的格式不符：{cause}";
    no_layout = "problem.toml 中没有 `layout`（输入格式），写法如 \"n; a[n]\"";
    odd_declaration = "未能识别 `input!` 中的 `{code}`";
    no_type = "`input!` 中有变量没写类型";
    odd_length = "长度 `{tokens}` 不是由前面读入的值算出的式子";
    odd_type = "无法生成 {name} 类型的输入";
    conditional = "`input!` 读入的内容取决于某个条件，而 judge 只能分析遍历区间的 `for` 循环";
    no_input_macro = "main.rs 没有用 `input!` 读入";
    recursive_reader = "`{name}` 既读入数据又递归调用自己，无法分析";
    too_many_calls = "main.rs 调用读入函数的次数太多，无法分析";
    odd_range = "区间 `{range}` 不是由前面读入的值算出的式子";
    nested_length = "内层循环中的某个长度取决于外层循环的循环变量";
    other_reader = "main.rs 还通过 `{name}` 读取标准输入，而 judge 只能分析 `input!`";
}
