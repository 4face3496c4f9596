//! Building solutions and tools.

notation::catalogue! {
    // Cargo.
    building = "building";
    cannot_start_cargo = "cannot start cargo: {error}";
    cannot_begin = "cargo could not start the build:\n{complaint}";
    copied_crate = "problems/{culprit} is a copy of another crate: give it its own `name` in problems/{culprit}/Cargo.toml, or move the folder away. Until then, `cargo run` fails for every problem";
    broken_crate = "problems/{culprit} is not a crate that cargo can load ({cause}): mend its Cargo.toml, or move the folder away. Until then, `cargo run` fails for every problem";
    no_target_folder = "cargo names no target folder";
    cannot_clean = "cannot remove an outdated build:\n{complaint}";
    cannot_copy_program = "cannot copy the program";
    cannot_copy = "cannot copy {path}";
    no_program = "cargo built no program from src/main.rs\n{complaint}";

    // The judge's crates.
    adding_crate = "adding a crate";
    added_crates = "added {crates} to {file}, since the judge has it";
    added_other_versions = "added {added} to {file}. The judge has {wanted}, which cargo cannot get for this workspace";
    cannot_get_crates = "cannot add {crates} to {file}, so nothing was changed. The judge has it, but its first use here needs a network. Cargo says:\n{complaint}";
    crate_separator = " and ";
    cannot_add_crate = "cannot add a crate to {path}";
    bad_dependencies = "`dependencies` in Cargo.toml is not a table";

    // Faults of the machine.
    machine_fault = "the build failed because of this machine, not your code: {cause}";
    no_memory = "the compiler or the linker ran out of memory. Close other programs";
    killed = "a build tool was killed or crashed, perhaps for lack of memory";
    tool_missing = "a build tool is missing or cannot start";
    no_crate = "cargo cannot get a crate";
    no_space = "the disk is full. Free some space";
    no_linker_on_windows = "the linker is missing. Install Visual Studio's C++ build tools, as rustup offers to do";
    no_linker = "the linker is missing. Install a C compiler, such as gcc or clang";
    linker_failed = "the linker failed";
    no_library = "the compiler cannot load a library, for lack of memory or a damaged file";
    file_error = "the compiler cannot write its files";
}
