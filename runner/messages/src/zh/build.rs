//! Building solutions and tools.

notation::catalogue! {
    // Cargo.
    building = "正在编译";
    cannot_start_cargo = "无法启动 cargo：{error}";
    cannot_begin = "cargo 无法开始编译：\n{complaint}";
    copied_crate = "problems/{culprit} 是另一个 crate 的副本：请在 problems/{culprit}/Cargo.toml 中给它换一个 `name`，或者把这个文件夹移走。在此之前，所有题目的 `cargo run` 都会失败";
    broken_crate = "cargo 无法加载 problems/{culprit}（{cause}）：请修正它的 Cargo.toml，或者把这个文件夹移走。在此之前，所有题目的 `cargo run` 都会失败";
    no_target_folder = "cargo 没有给出 target 文件夹";
    cannot_clean = "无法删除过期的编译结果：\n{complaint}";
    cannot_copy_program = "无法复制编译好的程序";
    cannot_copy = "无法复制 {path}";
    no_program = "cargo 没有从 src/main.rs 编译出程序\n{complaint}";

    // The judge's crates.
    adding_crate = "正在添加 crate";
    added_crates = "评测机提供 {crates}，已添加到 {file}";
    added_other_versions = "已把 {added} 添加到 {file}。评测机上的是 {wanted}，但 cargo 无法为这个工作区获取该版本";
    cannot_get_crates = "无法把 {crates} 添加到 {file}，没有做任何改动。评测机提供它，但第一次在这里使用时需要联网。Cargo 的输出：\n{complaint}";
    crate_separator = "、";
    cannot_add_crate = "无法向 {path} 添加 crate";
    bad_dependencies = "Cargo.toml 中的 `dependencies` 不是一个表";

    // Faults of the machine.
    machine_fault = "编译失败是这台电脑的问题，与你的代码无关：{cause}";
    no_memory = "编译器或链接器内存不足。请关闭其他程序";
    killed = "编译工具被终止或崩溃了，可能是内存不足";
    tool_missing = "缺少编译工具，或者它无法启动";
    no_crate = "cargo 无法获取某个 crate";
    no_space = "磁盘已满。请清理出一些空间";
    no_linker_on_windows = "缺少链接器。请按 rustup 的提示安装 Visual Studio 的 C++ 生成工具";
    no_linker = "缺少链接器。请安装一个 C 编译器，例如 gcc 或 clang";
    linker_failed = "链接器出错";
    no_library = "编译器无法加载某个库，可能是内存不足或文件损坏";
    file_error = "编译器无法写入文件";
}
