//! Fetching pages, and reading test data.

notation::catalogue! {
    // What `new` says of a page.
    no_layout = "未能识别输入格式。这不影响评测样例；但要用 `judge stress` 对拍，需要在 main.rs 中用 `input!` 读入，或在 problem.toml 中写一行输入格式，如 layout = \"n; a[n]\"。";
    layout = "识别出的输入格式是 layout = {layout}。";
    only_length = "有的样例只给出了长度，所以对这些样例只比较长度。";
    no_example = "文本中没有样例。样例应当是“输入”和“输出”两个标题，下面各跟着内容；如果想先不要样例，就不要传入文本";
    text_needs_leetcode = "只有力扣题的解法可以用文本传入";
    no_signature = "在本题的第一种解法中找不到函数签名";
    other_signature = "这段代码不符合本题的函数签名：\n{starter}";
    free_order = "题面允许任意顺序（“{sentence}”），所以 problem.toml 中设置了 compare = \"unordered\"。";
    free_inner_order = "题面允许任意顺序（“{sentence}”），所以 problem.toml 中设置了 compare = \"unordered-inner\"。外层数组仍按顺序比较。";
    free_deep_order = "题面允许任意顺序（“{sentence}”），所以 problem.toml 中设置了 compare = \"unordered-deep\"。如果内层数组的顺序不能变，请改成 \"unordered\"。";
    free_outer_order = "题面允许任意顺序（“{sentence}”），所以 problem.toml 中设置了 compare = \"unordered\"。如果内层数组也可以是任意顺序，请改成 \"unordered-deep\"。";
    limits = "时间限制 {time} ms，内存限制 {memory} MB（取自题目页面）。";
    time_limit = "时间限制 {time} ms（取自题目页面）。";
    memory_limit = "内存限制 {memory} MB（取自题目页面）。";
    quoted = "“{line}”";
    open_order = "题面没有规定顺序（“{sentence}”），所以 problem.toml 中设置了 unsure_compare。仅顺序不同的答案会判为 UNSURE。";
    tolerance = "题面允许误差，所以 problem.toml 中设置了 float_tolerance = {tolerance}。";
    any_case = "题面不区分大小写，所以 problem.toml 中设置了 ignore_case = true。";
    several_answers = "本题答案不唯一（“{sentence}”），所以 problem.toml 中设置了 several_answers = true。与样例不同的答案会判为 UNSURE；用 `--checker` 添加检查器后才能判断对错。";
    shared = "所有正确答案都有共同点，所以 problem.toml 中设置了 shared = {shared}。在这些方面不同的答案会判为 WA。";
    nearest_form = "与“{line}”最接近、且能识别的写法是“{form}”。";
    inferred = "这些数据范围是从题面推断的：{lines}。如果不合题意，请从 problem.toml 中删去。";
    unread = "这条数据范围没有生效（{why}）：{line}";

    // The code in a page.
    stray_line = "第 {first} 行看起来像 Rust 代码，但被当作了题面。如果这是你写的代码，请把它复制到你的程序中。";
    stray_lines = "第 {first} 行（以及另外 {more} 处）看起来像 Rust 代码，但被当作了题面。如果这是你写的代码，请把它复制到你的程序中。";
    invalid_code = "从第 {line_number} 行开始的代码不是合法的 Rust";
    invalid_code_because = "从第 {line_number} 行开始的代码不是合法的 Rust（在这段代码中：{cause}）";
    no_code = "文本中没有 Rust 代码。如果是力扣的题，请把语言切换为 Rust，把初始代码一起复制过来；如果是从标准输入读入的题，请用 --judge 指定 luogu、atcoder 或 codeforces";
    hidden_api = "不支持 {name}：它需要只有评测机才有的隐藏 API";
    named_hidden_api = "不支持 {name}：它需要只有评测机才有的隐藏 API（{api}）";
    no_class = "代码中既没有 `impl Solution`，也没有带 `fn new` 的类型";
    no_function = "`impl Solution` 中没有函数";
    no_constructor = "这个类型没有 `fn new`";
    no_result = "不支持 {function}：它既不返回答案，也不修改参数";
    unknown_type = "不支持 {function}：{name} 是隐藏 API，或是 harness 无法读入的类型";
    unread_parameters = "无法识别 `{function}` 的参数";

    // Fetching.
    cannot_get = "无法从 {site} 获取题目：{cause}。请在浏览器中复制题目页面，再加上 `--clipboard` 或 `< page.txt` 运行同一条命令";
    fetching = "正在获取";
    needs_curl = "获取题目需要 curl";
    reply_too_large = "网站的响应太大，超过了 {most} MiB";
    timed_out = "等待 {seconds} 秒后超时";
    no_network = "无法连接，请检查网络（{said}）";
    connection_failed = "连接失败（{said}）";
    http_refused = "网站拒绝了请求（HTTP {status}）";
    http_not_found = "网站上没有这个页面（HTTP 404）";
    http_rate_limit = "请求过于频繁（HTTP 429），请稍后再试";
    http_status = "网站返回了 HTTP {status}";
    site_says = "{fault}；网站的说明：{text}";
    not_task = "{url} 不是题目的网址；题目的网址形如 {site}/contests/abc300/tasks/abc300_a";
    needs_login = "页面中没有题面。这道题可能需要登录才能查看，例如比赛正在进行时";
    not_problem = "{url} 不是题目的网址；题目的网址形如 {example}";
    not_json = "网站的响应有误：不是 JSON";
    lacks_problem = "网站的响应中没有题目 {id}";
    broken_reply = "网站的响应有误";
    lacks_content = "其中没有题面";
    cannot_get_leetcode = "无法从 {site} 获取题目：{cause}。请在浏览器中复制题面和 Rust 初始代码，再运行 `judge new --clipboard` 或 `{command}`";
    lacks_data = "网站的响应有误：没有数据";
    lacks_question = "网站的响应有误：没有题目";
    lacks_daily = "网站的响应有误：没有每日一题";
    no_problem = "没有 {slug} 这道题";
    paid = "这是会员题，需要登录会员账号";
    lacks_statement = "网站的响应中没有题面";
    lacks_starter = "这道题没有 Rust 初始代码";

    // Competitive Companion.
    unnamed_files = "不支持 {title}：这道题用文件输入输出，却没有给出文件名";
    port_in_use = "端口 {port} 已被占用，可能是另一个 `judge new --listen` 或编辑器的插件在用。请关掉它，或用 --port 换一个端口；扩展会发送到 1327、4244、6174、10042、10043、10045 和 27121";
    cannot_listen = "无法监听端口 {port}";
    refused_request = "拒绝了一个请求：{reason}";
    broken_head = "请求头不完整或太长";
    from_web_page = "请求来自网页 {origin}";
    not_post = "不是 POST 请求";
    no_length = "没有有效的 Content-Length";
    body_too_large = "请求体超过了 {most} MiB";
    not_companion = "这不是 Competitive Companion 的 JSON：{error}";

    // `add`.
    output_is_wrong = "这里的“输出”是错误的答案；请把评测结果中的“预期结果”也复制过来";
    unread_examples = "没有能识别的样例。{notes}";
    needs_example = "文本中要先有“输入”，再有“预期结果”或“输出”；如果只想保存输入，请加上 --no-answer";
    empty_text = "文本是空的；请给出一组输入";
    in_input = "输入有误：{error}";
    unanswered = "这个测试点没有期望输出，所以只检查程序是否崩溃或超限。";
    unknown_types = "第一种解法有语法错误，所以无法得知本题的参数类型";

    // Test data in a zip.
    nothing_stored = "没有保存任何文件：{faults}";
    used_too = "{file} 也会用于评测";
    would_replace = "没有保存任何文件，因为 zip 会覆盖 {files}。请先把这些文件移走，或改用 `judge test {problem} --cases ZIP`";
    like_backup = "没有保存任何文件，因为 {file} 会被当成备份文件。请给它改名，或改用 `judge test --cases ZIP`";
    cannot_write_in = "无法写入文件夹 {folder}";
    lacks_answer = "{file} 没有对应的期望输出";
    cannot_unpack = "无法解压 {zip}";
    broken_zip = "这不是一个完整的 zip";
    too_many_files = "其中的文件超过了 {most} 个";
    zip_too_large = "解压后超过了 {most} MiB";
    leaves_folder = "文件名 {name} 指向了文件夹之外";
    refused_name = "Windows 不允许 {name} 这样的文件名";
    link = "{name} 是一个链接，可能指向文件夹之外";
    needs_password = "{name} 需要密码";
    other_compression = "压缩方式是 {other}，但只支持 Deflate";
    name_twice = "这个文件名出现了两次";
    larger_than_said = "实际大小超过了 zip 中记录的大小";

    // Luogu's `config.yml`.
    unread_settings = "无法识别 {keys}。测试点可以设置 timeLimit、memoryLimit、score、subtaskId 和 isPretest，每项单独一行，冒号后要有空格，如 `score: 10`";
    absent_cases = "这些测试点不存在：{keys}。请补上它们的文件，或删去这些条目";
    ambiguous_cases = "有多个测试点都叫 {keys}。请连同文件夹一起写，如 `secret/1.in`";
    repeated_cases = "{keys} 有两个条目，值却不同。请只保留一个";
    file_too_large = "{fault}：文件超过了 {most} MiB";
    line = "第 {number} 行：{line}";
    odd_space = "第 {number} 行有制表符或特殊的空格。请改用普通的空格";
    text_in_entry = "{key} 中的 `{text}`";
    too_many_brackets = "未闭合的括号超过了 {most} 层";
    too_many_values = "文件中的值超过了 {most} 个";
    value_too_long = "有一个值超过了 {most} 字节";
    is_not = "`{text}` 不是{expected}";
    a_name = "名字";
    a_case = "像 `1.in:` 这样的测试点";
    settings = "像 `score: 10` 这样的设置";
    milliseconds = "正整数（单位为毫秒）";
    kilobytes = "正整数（单位为 KB）";
    whole_number = "非负整数";
    number = "非负数";
}
