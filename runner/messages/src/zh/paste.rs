//! Pastes.

notation::catalogue! {
    // Why a paste is not handed out.
    wrong_on_purpose = "{approach} 是故意写错的解法（{verdict}）";
    does_not_compile = "提交代码无法通过编译";
    fails_cases = "提交代码在 {cases} 个测试点中有 {failed} 个未通过";
    fails_generated = "提交代码在一组生成的输入上出错";

    // Putting the files and libraries together.
    module_cycle = "{path} 的模块互相包含";
    too_deep = "括号嵌套超过了 {limit} 层";
    reading_library = "正在读取库";
    library_does_not_compile = "有一个库无法通过编译：\n{report}";
    build_script = "{package} 带有构建脚本";
    procedural_macro = "{package} 是过程宏";
    cannot_be_pasted = "{name} 无法放进提交代码：{cause}，而且 {site} 上没有这个库";
    derive_readable = "derive_readable 无法放进提交代码：它是过程宏，而且 {site} 上没有它";
    imports_dropped = "Cargo.toml 中没有 {name}，所以删去了导入它的语句";
    stand_in = "proconio 的简化替代实现";
    licence = "许可证：{licence}";

    // Compiling as the judge does.
    not_rustc = "{path} 不能作为 rustc 运行；请检查 JUDGE_RUSTC";
    other_rustc = "正在用 rustc {used} 检查，而评测机是 {judges}。这通常没有影响；想完全一致，可以运行 `rustup install {judges}`，或设置 JUDGE_RUSTC";
    cannot_start_rustc = "无法启动 rustc：{error}";
    too_long = "提交代码有 {length} 字节，而 {site} 最多接受 {limit} 字节";
    endless_compiler = "编译迟迟不结束，编译器已被终止";
    hint = "提示：{hint}";
    cannot_build = "无法构建评测机上提供的 {crates}";
    other_versions = "cargo 无法获取与评测机版本相同的 {listing}，所以改用了兼容的版本";
    too_new = "{name} 的 rustc 是 {version}，版本太旧，无法编译这份代码：\n{report}";
    no_sysroot = "rustc 没有给出自己的安装位置";
    cannot_copy_library = "无法复制库文件";

    // A checker or an interactor in C++.
    compiling = "正在编译";
    compiling_cpp = "正在编译 C++";
    needs_cpp = "{place} 需要 C++ 编译器：请安装 g++ 或 clang，或用 CXX 指定一个";
    needs_testlib = "{place} 需要 testlib.h：请把它放在该文件旁边或上一级文件夹中。下载地址：https://github.com/MikeMirzayanov/testlib";
    cpp_does_not_compile = "{place} 无法通过编译（{fault}）：\n{report}";
}
