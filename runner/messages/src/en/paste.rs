//! Pastes.

notation::catalogue! {
    // Why a paste is not handed out.
    wrong_on_purpose = "{approach} is wrong on purpose ({verdict})";
    does_not_compile = "the paste does not compile";
    fails_cases = "the paste fails {failed} of {cases|# case|# cases}";
    fails_generated = "it fails on a generated input";

    // Putting the files and libraries together.
    module_cycle = "the modules of {path} include each other";
    too_deep = "its brackets are nested more than {limit} deep";
    reading_library = "reading a library";
    library_does_not_compile = "a library does not compile:\n{report}";
    build_script = "{package} has a build script";
    procedural_macro = "{package} is a procedural macro";
    cannot_be_pasted = "{name} cannot be pasted: {cause}, and {site} does not have it";
    derive_readable = "derive_readable cannot be pasted: it is a procedural macro, and {site} does not have it";
    imports_dropped = "the imports of {name} were dropped, since Cargo.toml does not have it";
    stand_in = "A stand-in for proconio";
    licence = "License: {licence}";

    // Compiling as the judge does.
    not_rustc = "{path} does not run as rustc; check JUDGE_RUSTC";
    other_rustc = "using rustc {used}; for the judges' {judges}, use rustup or set JUDGE_RUSTC";
    cannot_start_rustc = "cannot start rustc: {error}";
    too_long = "the paste has {length} bytes, and {site} takes at most {limit}";
    endless_compiler = "the compiler was stopped: it did not come to an end";
    hint = "note: {hint}";
    cannot_build = "cannot build {crates}, which the judge has";
    other_versions = "cargo cannot get {listing} as the judge has it, so compatible versions were used";
    too_new = "{name} has rustc {version}, which is too old for this code:\n{report}";
    no_sysroot = "rustc does not say where it is installed";
    cannot_copy_library = "cannot copy a library";

    // A checker or an interactor in C++.
    compiling = "compiling";
    compiling_cpp = "compiling C++";
    needs_cpp = "{place} needs a C++ compiler: install g++ or clang, or name one in CXX";
    needs_testlib = "{place} needs testlib.h: put it beside that file, or in the folder above. It is at https://github.com/MikeMirzayanov/testlib";
    cpp_does_not_compile = "{place} does not compile ({fault}):\n{report}";
}
