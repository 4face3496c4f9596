//! Compiles what cargo does not: a paste, a stranger's Rust, and a testlib checker.

mod cache;
mod compiler;
mod confined;
mod cpp;
mod cpp_compiler;
mod libraries;
mod migration;

mod paste;
mod pinned;
mod rustc;
mod too_new;
mod toolchain;

pub use cache::cached;
pub use compiler::as_on_site;
pub use confined::{confined_compiler, installed};
pub use cpp::compile_cpp;
pub use cpp_compiler::{CppCompiler, SYSTEM_CPP_FLAGS};
pub use judge_core::build::{
    Builds, MachineFault, Profile, Target, build, build_one, parse_command, sources, target_folder,
};
pub use libraries::{Dependency, Edges, Libraries, Library, dependencies, libraries, own_library};
pub use migration::migrated;
pub use paste::Paste;
pub use rustc::{build_paste, build_pastes, wrapped};
pub use toolchain::{rustc_version, toolchain};
