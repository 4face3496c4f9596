//! The structure that docs/architecture.md describes.

use std::path::{Path, PathBuf};

use crate::scratch::repository;

/// From the top down.
const LAYERS: [&str; 19] = [
    "cli",
    "view",
    "tasks",
    "paste",
    "stress",
    "trace",
    "bundle",
    "import",
    "scaffold",
    "foreign",
    "format",
    "test_data",
    "methods",
    "judge",
    "build",
    "problem",
    "files",
    "rust_source",
    "text",
];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file's path below `folder`, and its tokens without comments and literals.
fn sources(folder: &str) -> Vec<(PathBuf, Vec<String>)> {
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
    let root = repository().join(folder);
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
fn each_layer_uses_only_those_below_it() {
    let level = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for (file, tokens) in sources("runner/src") {
        let own = file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main"].contains(&own) {
            continue;
        }
        assert!(level(own).is_some(), "{own} is not a layer");
        for path in tokens.windows(4).filter(|path| path[..3] == ["crate", ":", ":"]) {
            assert!(level(&path[3]) >= level(own), "{file:?} uses {}", path[3]);
        }
        let escapes = tokens.windows(4).any(|path| path == ["super", ":", ":", "super"]);
        assert!(!escapes, "{file:?} must name other layers from `crate`");
    }
}

#[test]
fn printing_colour_and_unix_stay_in_their_places() {
    let places: [(&[&str], &str); 4] = [
        (&["cli"], "print println eprint eprintln"),
        (&["cli", "view"], "anstyle anstream paint"),
        (&["unix"], "libc rustix signal_hook unsafe os"),
        (&[], "harness"),
    ];
    for (file, tokens) in [sources("runner/src"), sources("runner/exec/src")].concat() {
        for (_, words) in
            places.iter().filter(|(folders, _)| !folders.iter().any(|f| file.starts_with(f)))
        {
            let found = words.split(' ').find(|word| tokens.iter().any(|token| token == word));
            assert_eq!(found, None, "in {file:?}");
        }
    }
}
