//! The structure that docs/architecture.md describes.

mod catalogues;
mod imports;
mod manual;

use std::path::{Path, PathBuf};

use crate::scratch::repository;
use imports::Crate;

/// The folder of each crate, from the top down.
const CRATES: &str =
    "runner page generate spec confine core case_files compare exec messages harness notation";

/// The rooms of the larger crates, from the top down. `lib` is what lib.rs itself defines.
/// Rooms that are joined by `+` are on one floor.
const ROOMS: [(&str, &str); 5] = [
    (
        "runner",
        "cli view tasks ask paste stress trace bundle import scaffold foreign format test_data \
         methods build rust_source lib",
    ),
    ("core", "console view tasks judge build problem files rust_source text lib"),
    (
        "page",
        "leetcode stdin+constraints+lib panel several settings limits title markdown html sentences \
         tex tidy facts",
    ),
    (
        "generate",
        "derive lib open rules patterns invariant likeness size seen mutate wrap grow shrink relabel nodes recount cut_trees edit generate",
    ),
    ("spec", "lib spec print read check+rare paths format formula words fact expr data"),
];

fn folder_of(name: &str) -> PathBuf {
    repository().join("runner").join(if name == "runner" { "" } else { name })
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file's path below `folder`, and its tokens without comments and literals.
fn sources(name: &str) -> Vec<(PathBuf, Vec<String>)> {
    fn flatten(stream: proc_macro2::TokenStream) -> Vec<String> {
        let tokens = stream.into_iter().flat_map(|token| match token {
            proc_macro2::TokenTree::Group(group) => {
                [vec!["(".into()], flatten(group.stream())].concat()
            }
            proc_macro2::TokenTree::Literal(_) => Vec::new(),
            token => vec![token.to_string()],
        });
        tokens.collect()
    }
    let root = folder_of(name).join("src");
    let read = |file: PathBuf| {
        let tokens = flatten(std::fs::read_to_string(&file).unwrap().parse().unwrap());
        (file.strip_prefix(&root).unwrap().to_owned(), tokens)
    };
    // The stand-in is text for pastes, and no part of the runner.
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|end| end == "rs") && !file.ends_with("stand_in.rs")
    };
    files_in(&root).into_iter().filter(is_code).map(read).collect()
}

#[test]
fn each_crate_uses_only_those_below_it() {
    let crates: Vec<&str> = CRATES.split(' ').collect();
    for entry in folder_of("runner").read_dir().unwrap().map(Result::unwrap) {
        let is_listed = crates.iter().any(|name| entry.file_name() == *name);
        assert_eq!(entry.path().join("Cargo.toml").is_file(), is_listed, "{entry:?}");
    }
    for (level, name) in crates.iter().enumerate() {
        let manifest = std::fs::read_to_string(folder_of(name).join("Cargo.toml")).unwrap();
        let manifest: toml::Table = manifest.parse().unwrap();
        let packages = manifest.get("dependencies").and_then(|it| it.as_table());
        for package in packages.into_iter().flat_map(|table| table.keys()) {
            let used = package.trim_start_matches("judge-");
            assert!(!crates[..level].contains(&used), "{name} uses {used}");
            let is_for_inputs = ["page", "generate", "spec", "confine"].contains(&used);
            assert!(!is_for_inputs || level < 4, "{name} must not wait for {used}");
        }
    }
}

#[test]
fn each_room_uses_only_those_below_it() {
    for (name, rooms) in ROOMS {
        let level = |module: &[String]| {
            let room = module.first().map_or("lib", String::as_str);
            let level =
                rooms.split_whitespace().position(|floor| floor.split('+').any(|it| it == room));
            level.unwrap_or_else(|| panic!("{room} has no place in {name}"))
        };
        for (module, used) in Crate::read(&folder_of(name).join("src")).uses() {
            for other in used {
                assert!(level(&other) >= level(module), "in {name}, {module:?} uses {other:?}");
            }
        }
    }
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    for name in CRATES.split(' ') {
        let files = Crate::read(&folder_of(name).join("src"));
        assert_eq!(files.circles(), [].into(), "in {name}");
    }
}

#[test]
fn a_circle_is_found_through_a_module_that_passes_a_name_on() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("lib.rs", "mod a; mod b; pub use a::A;");
    write("a.rs", "pub struct A(crate::b::B);");
    write("b.rs", "pub struct B;");
    assert!(Crate::read(folder.path()).circles().is_empty());
    write("b.rs", "use super::A; pub struct B(Box<A>);");
    assert_eq!(Crate::read(folder.path()).circles().len(), 1);
}

#[test]
fn printing_colour_and_system_calls_stay_in_their_places() {
    let places: [(&[&str], &str); 7] = [
        (&["cli", "console"], "println eprint eprintln"),
        (&["cli", "console", "view"], "anstyle anstream paint"),
        (&["unix"], "libc rustix signal_hook"),
        (&["unix", "windows"], "os"),
        (&["windows"], "windows_sys"),
        (&["unix/calls.rs", "unix/preloaded.rs", "windows/calls.rs"], "unsafe"),
        (&[], "harness"),
    ];
    for name in ["runner", "page", "generate", "spec", "core", "exec"] {
        for (file, tokens) in sources(name) {
            let is_elsewhere = |folders: &[&str]| !folders.iter().any(|it| file.starts_with(it));
            for (_, words) in places.iter().filter(|(folders, _)| is_elsewhere(folders)) {
                let found = words.split(' ').find(|word| tokens.iter().any(|token| token == word));
                assert_eq!(found, None, "in {name}, {file:?}");
            }
        }
    }
}
