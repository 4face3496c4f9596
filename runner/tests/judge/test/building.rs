//! Crates, libraries and compilers.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::scratch::{Run, Scratch};

const MAIN: &str = "problems/a/src/main.rs";
const MANIFEST: &str = "problems/a/Cargo.toml";
const PRINTS_SEVEN: &str = "fn main() { println!(\"7\") }";
const MACHINES_FAULT: &str = "because of this machine, not your code";

/// The problem `a`, with one case whose answer is 7.
fn problem(judge: &str, main: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.judge(&format!("new a --judge {judge}")).exits(0);
    scratch.write(MAIN, main);
    scratch.case("judge-data/a/1", "3 4", "7");
    scratch
}

fn script(scratch: &Scratch, name: &str, body: &str) -> PathBuf {
    let path = scratch.root.join("tools").join(name);
    scratch.write(&format!("tools/{name}"), format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn offline(scratch: &Scratch, arguments: &str) -> Run {
    Run::of(scratch.command(arguments).env("CARGO_NET_OFFLINE", "true"))
}

#[test]
fn an_addition_that_fails_or_is_killed_changes_nothing() {
    let scratch = problem("atcoder", PRINTS_SEVEN);
    scratch.plain_problem("b", PRINTS_SEVEN);
    scratch.case("judge-data/b/1", "", "7");
    scratch.judge("test").exits(0);
    let files = || [scratch.read(MANIFEST), scratch.read("Cargo.lock")];
    let before = files();

    // No test fetches this crate.
    scratch.write(MAIN, "fn main() { varisat::Solver::new(); }");
    offline(&scratch, "test").exits(2).says("cannot add varisat").says("1 passed").lacks("CE");
    offline(&scratch, "paste a").exits(2).says("cannot add varisat");
    assert_eq!(files(), before);

    // This cargo kills the judge, its parent, once it has built the new crate.
    let body =
        format!("'{}' \"$@\"\ncase \"$*\" in *ac-library-rs@*) kill -9 $PPID; esac", env!("CARGO"));
    scratch.write(MAIN, "fn main() { println!(\"{}\", ac_library::Dsu::new(7).groups().len()) }");
    Run::of(scratch.command("test a").env("CARGO", script(&scratch, "cargo", &body))).exits(-1);
    assert_eq!(files(), before);

    offline(&scratch, "test").exits(0).says("added ac-library-rs");
    scratch.shell("cargo build --quiet --release --locked --offline -p a -p b").exits(0);
}

#[test]
fn a_crate_is_added_beside_a_broken_problem_and_a_library_outside_the_workspace() {
    let main = "fn main() { println!(\"{}\", ac_library::Dsu::new(far::SEVEN).groups().len()) }";
    let scratch = problem("atcoder", main);
    scratch.write("../far/Cargo.toml", "[package]\nname = 'far'\nedition = '2024'");
    scratch.write("../far/src/lib.rs", "pub const SEVEN: usize = 7;");
    scratch.edit(MANIFEST, "[dependencies]", "[dependencies]\nfar.path = '../../../far'");
    scratch.plain_problem("b", PRINTS_SEVEN);
    scratch.edit("problems/b/Cargo.toml", "2024", "1999");
    scratch.judge("test a").exits(0).says("added ac-library-rs");
}

#[test]
fn a_problems_own_library_is_inlined() {
    let main = "use a::{sums::plus, twice};\n\
                fn main() { proconio::input!(x: i32, y: i32); println!(\"{}\", twice!(plus(x, y)) / 2) }";
    let scratch = problem("codeforces", main);
    let library = "pub mod sums;\nconst ZERO: i32 = 0;\n\
                   #[macro_export]\nmacro_rules! twice { ($x:expr) => { $crate::sums::plus($x, $x) } }\n\
                   #[cfg(feature = \"local\")]\npub fn plus() -> &'static str { \"LOCAL\" }";
    scratch.write("problems/a/src/lib.rs", library);
    scratch.write(
        "problems/a/src/sums.rs",
        "pub fn plus(x: i32, y: i32) -> i32 { x + y + crate::ZERO }",
    );
    scratch.judge("test").exits(0);
    scratch.judge("paste a").exits(0).says("pub mod a {").says("stand-in").lacks("LOCAL");

    // The whole solution is in the library, which has another name and uses crates.
    scratch.edit(MANIFEST, "[dependencies]", "[lib]\nname = 'work'\n[dependencies]");
    scratch.write(MAIN, "fn main() { work::run() }");
    let library = "use itertools::Itertools;\nuse proconio::{fastout, input};\n#[fastout]\n\
                   pub fn run() { input!(x: i32, y: i32); println!(\"{}\", [x + y].iter().join(\"\")); }";
    scratch.write("problems/a/src/lib.rs", library);
    for judge in ["codeforces", "atcoder"] {
        scratch.write("judge-data/a/problem.toml", format!("judge = '{judge}'"));
        scratch.judge("paste a").exits(0).says("pub mod work {");
    }

    let library = "pub fn run() { println!(\"{}\", ac_library::Dsu::new(7).groups().len()) }";
    scratch.write("problems/a/src/lib.rs", library);
    scratch.judge("paste a").exits(0).says("added ac-library-rs").lacks("struct Dsu");
}

#[test]
fn a_linker_that_fails_is_the_machines_fault() {
    let scratch = problem("luogu", PRINTS_SEVEN);
    scratch.judge("test").exits(0);
    let path =
        format!("{}:{}", scratch.root.join("tools").display(), std::env::var("PATH").unwrap());
    for (linker, cause) in [
        ("echo 'ld: final link failed: memory exhausted' >&2; exit 1", "ran out of memory"),
        ("echo 'ld: final link failed: No space left on device' >&2; exit 1", "the disk is full"),
        ("kill -9 $$", "was killed"),
        ("echo 'ld: cannot find crt1.o' >&2; exit 1", "the linker failed"),
    ] {
        script(&scratch, "cc", linker);
        scratch.write(MAIN, format!("{PRINTS_SEVEN} // {cause}"));
        for command in ["test", "paste a"] {
            let run = Run::of(scratch.command(command).env("PATH", &path));
            run.exits(2).says(MACHINES_FAULT).says(cause).lacks("CE a");
        }
    }

    let declared = "unsafe extern \"C\" { fn nowhere(); }\nfn main() { unsafe { nowhere() } }";
    for main in [declared, "compile_error!(\"out of memory\");\nfn main() {}"] {
        scratch.write(MAIN, main);
        for command in ["test", "paste a"] {
            scratch.judge(command).exits(1).says("CE a").lacks(MACHINES_FAULT);
        }
    }
}

#[test]
fn a_compiler_that_is_killed_or_missing_is_the_machines_fault() {
    let scratch = problem("luogu", "fn main() { println!(\"{}\", itertools::max([7]).unwrap()) }");
    let body = "case \"$*\" in *main.rs* | *paste.rs*) kill -9 $$; esac\nexec rustc \"$@\"";
    let rustc = script(&scratch, "killed", body);
    for (variable, value, command) in [
        ("RUSTC", &*rustc, "test"),
        ("RUSTC", &*rustc, "paste a"),
        ("JUDGE_RUSTC", &*rustc, "paste a"),
        ("RUSTC", "/no/rustc".as_ref(), "test"),
        ("CARGO", "/no/cargo".as_ref(), "paste a"),
    ] {
        let run = Run::of(scratch.command(command).env(variable, value));
        run.exits(2).says(MACHINES_FAULT).lacks("CE a");
    }
}

#[test]
fn atcoders_crates_have_its_versions_and_features() {
    let main = "use ac_library::*;\nfn main() { println!(\"{}\", Dsu::new(7).groups().len()) }";
    let scratch = problem("atcoder", main);
    offline(&scratch, "paste a").exits(0).says("added ac-library-rs 0.2.0").lacks("compatible");
    assert!(scratch.read(MANIFEST).contains("ac-library-rs = \"=0.2.0\""));
    offline(&scratch, "test").exits(0).lacks("added");

    // A paste gets the judge's features, whatever the manifest asks for.
    let main = "#[proconio::fastout]\n\
                fn main() { println!(\"{}\", itertools::Itertools::counts([7; 7].iter())[&7]) }";
    scratch.write(MAIN, main);
    scratch.edit(
        MANIFEST,
        "itertools.workspace = true",
        "itertools = { version = '0.14', default-features = false }",
    );
    scratch.edit(MANIFEST, "{ workspace = true, features = [\"derive\"] }", "{ workspace = true }");
    offline(&scratch, "test --pasted").exits(0);
}

#[test]
fn a_pin_that_the_workspace_cannot_take_gives_way_to_a_compatible_version() {
    let main = "fn main() { println!(\"{}\", either::Either::<u8, u8>::Left(7).into_inner()) }";
    let scratch = problem("atcoder", main);
    scratch.plain_problem("b", PRINTS_SEVEN);
    scratch.edit("problems/b/Cargo.toml", "[dependencies]", "[dependencies]\neither = '1.16'");
    offline(&scratch, "test a").exits(0).says("added either 1 to").says("has either 1.15.0");
    offline(&scratch, "paste a").exits(0);
    scratch.shell("cargo build --quiet --release --locked --offline -p a -p b").exits(0);
}

#[test]
fn the_users_settings_for_cargo_change_no_verdict() {
    let scratch = Scratch::workspace(&["p199"]);
    // It is right only as a judge builds it, and it overflows.
    let main = r#"fn main() {
        assert!(!cfg!(debug_assertions) && !cfg!(mine) && cfg!(panic = "unwind"));
        assert_ne!(std::env::var("RUST_MIN_STACK").as_deref(), Ok("99999999"));
        println!("{}", std::hint::black_box(255u8) + 8);
    }"#;
    scratch.plain_problem("a", main);
    scratch.case("judge-data/a/1", "", "7");
    let config = "build.rustflags = ['--cfg=mine']\n\
                  [profile.release]\nlto = true\nopt-level = 0\n\
                  package.a = { debug-assertions = true, overflow-checks = false }\n\
                  package.'*'.debug-assertions = true";
    scratch.write(".cargo/config.toml", config);
    let judge = |line: &str| {
        let mut command = scratch.command(line);
        command.env("CARGO_PROFILE_RELEASE_PANIC", "abort").env("RUSTFLAGS", "--cfg=mine");
        Run::of(command.env("RUST_MIN_STACK", "99999999").env("RUSTC_BOOTSTRAP", "1"))
    };
    judge("test a").exits(0).says("overflow");
    scratch.write(".cargo/config.toml", format!("build.target = 'wasm32-wasip1'\n{config}"));
    judge("test p199 --pasted --approach bfs").exits(0);

    scratch.write(".cargo/config.toml", config);
    scratch.write(MAIN, format!("#![feature(never_type)]\n{PRINTS_SEVEN}"));
    judge("test a --pasted").exits(1).says("E0554");
}

#[test]
fn every_command_names_a_missing_prelude() {
    let scratch = Scratch::workspace(&["p199"]);
    let prelude = "#[cfg(feature = \"local\")]\nharness::prelude!();\n";
    scratch.edit("problems/p199/src/bfs.rs", prelude, "");
    for command in ["test", "test --pasted", "stress p199 --runs 10", "paste p199"] {
        let run = scratch.judge(&format!("{command} --approach bfs"));
        run.exits(1).says("bfs.rs lacks the prelude").says("harness::prelude!();");
    }
}

#[test]
fn a_function_that_is_newer_than_the_judges_compiler_is_ce() {
    let scratch = problem("luogu", "fn main() {\n    println!(\"{}\", 3u32.strict_add(4));\n}");
    scratch.judge("paste a").exits(1).says("CE a").says("strict_add").says("src/main.rs:2");
}
