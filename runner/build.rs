//! Gathers the files that `judge init` puts into a new workspace.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    let runner = env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it");
    let root = Path::new(&runner).parent().expect("the runner is in a workspace");
    let mut table = String::new();
    // Every new problem changes the lock file, which must not rebuild the runner. So these two are
    // read again only with the rest.
    for path in ["Cargo.toml", "Cargo.lock"] {
        add(root, path, &mut table);
    }
    println!("cargo::rerun-if-changed=Cargo.toml");
    for path in ["harness/Cargo.toml", "harness/src", "notation/Cargo.toml", "notation/src"] {
        println!("cargo::rerun-if-changed={path}");
        add(root, &format!("runner/{path}"), &mut table);
    }
    // An unoptimised judge has 60,000 addresses to relocate, at its own start and each launcher's.
    let has = |name: &str, part: &str| env::var(name).is_ok_and(|value| value.contains(part));
    if has("OPT_LEVEL", "0")
        && has("TARGET", "linux-gnu")
        && !has("CARGO_CFG_TARGET_FEATURE", "crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("shipped.rs"), format!("&[{table}]"))
        .expect("OUT_DIR is writable");
}

fn add(root: &Path, path: &str, table: &mut String) {
    if let Ok(entries) = fs::read_dir(root.join(path)) {
        let mut names: Vec<String> =
            entries.flatten().flat_map(|entry| entry.file_name().into_string()).collect();
        names.sort();
        let sources = names.iter().filter(|name| {
            !name.starts_with('.') && (name.ends_with(".rs") || !name.contains('.'))
        });
        sources.for_each(|name| add(root, &format!("{path}/{name}"), table));
    } else {
        let text =
            fs::read_to_string(root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"));
        let _ = writeln!(table, "({path:?}, {text:?}),");
    }
}
