//! Compiles what cargo does not: a paste, a stranger's Rust, and a testlib checker.

mod compiler;
mod confined;
mod cpp;
mod libraries;
mod migration;
mod own_lines;
mod paste;
mod pinned;
mod rustc;
mod too_new;
mod toolchain;

pub use confined::{confined_compiler, cpp_folders, installed};
pub use cpp::{
    SYSTEM_CPP_FLAGS, cache_part, compile_cpp, cpp_compiler, users_cpp_flags, users_header_folders,
};
pub use judge_core::build::{
    Builds, MachineFault, Profile, Target, build, build_one, parse_command, sources, target_folder,
};
pub use libraries::{Dependency, Edges, Libraries, Library, dependencies, libraries, own_library};
pub use migration::migrated;
pub use paste::Paste;
pub use rustc::{build_paste, build_pastes, wrapped};
pub use toolchain::{rustc_version, toolchain};
