//! Starting and confining programs.

notation::catalogue! {
    // The console.
    titled = "{title}：{text}";
    not_found = "找不到文件或文件夹（{cause}）";
    not_permitted = "没有权限（{cause}）";
    cannot_print = "无法写入标准输出：{error}";
    progress = "{activity}{steps}，{seconds} 秒";
    judging = "正在评测";

    // Checkers and interactors.
    generator = "数据生成器";
    validator = "数据校验器";
    checker = "检查器";
    interactor = "交互器";
    asked_checker_not_run = "没有运行 {name}，因为本系统无法把它放进沙箱（{why}）。读过代码、确认没问题后，把它移到 problem.toml 旁边，并在 problem.toml 中设置 `checker = \"python3 checker.py\"`";
    checker_fails_on_answer = "出错的是检查器，不是你的程序：连保存的答案也通不过检查：{said}";
    checker_at_fault = "检查器出错";
    one_answer_a_call = "每次调用都必须恰好有一个答案";
    no_interactor = "没有交互器";
    no_dialogue = "没有进行交互";
    tool_does_not_compile = "{name} 的{role}编译失败：\n{message}";
    rests_on_asked_checker = "输出与期望输出不同时，评测结果取决于 AI 助手写的检查器 {file}";
    tool_is_confined = "{file} 是{role}，在沙箱中运行：不能联网，也不能访问你的文件";
    tool_is_free = "{file} 是{role}。这里无法使用沙箱（{why}），所以它运行时拥有你的全部权限";
    tool_at_fault = "出错的是{role}，不是你的程序";

    // Starting programs.
    bad_command = "命令 {command} 是空的，或者引号没有配对";
    cannot_create_scratch = "无法创建临时文件";
    cannot_write_scratch = "无法写入临时文件";
    no_output_file = "没有用来存放输出的文件";
    empty_command = "命令是空的";
    judge_cannot_confine = "这个 judge 不支持沙箱";
    cannot_start = "无法启动 {program}";
    interrupted = "已中断";
    cannot_start_launcher = "无法创建用来启动程序的进程";
    launcher_stopped = "用来启动程序的进程已经退出";
    fork_server_ended = "fork 服务进程已经退出";
    no_fork_server = "这个程序不是 fork 服务进程";
    broken_message = "进程之间的消息已损坏";
    no_thread = "这个进程没有线程";
    windows_cannot_confine = "Windows 上没有沙箱";

    // What ends a program.
    signal = "{name}（信号 {number}）";
    a_signal = "未知信号";
    status = "{name}（状态码 {status}）";
    crash = "崩溃";
    access_violation = "非法访问内存";
    stack_overflow = "栈溢出";
    abort = "程序主动中止";
    division_by_zero = "除以零";
    integer_overflow = "整数溢出";
    illegal_instruction = "非法指令";
    corrupted_heap = "堆已损坏";
    breakpoint = "遇到断点";
    bad_dll = "DLL 缺失或不匹配";
    ended_by_judge = "由 judge 结束";
    cpp_exception = "未捕获的 C++ 异常";

    // Why a program cannot be confined.
    needs_linux = "沙箱需要 x86-64 或 ARM64 上的 Linux";
    shell_does_not_start = "沙箱中的 shell 无法启动";
    shell_fails = "沙箱中的 shell 异常结束：{status}";
    no_filter = "无法创建 seccomp 过滤器";
    no_landlock = "系统没有 Landlock，或者没有启用；Linux 从 5.13 起才有这项功能";
}
