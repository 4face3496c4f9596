//! The two catalogues agree with each other, and with every call.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

use super::{CRATES, files_in, folder_of};

/// The text of each key, such as `common.error`.
type Catalogue = BTreeMap<String, String>;
type Arguments = BTreeSet<String>;

fn tokens_of(file: &Path) -> TokenStream {
    std::fs::read_to_string(file).unwrap().parse().unwrap()
}

fn catalogue(language: &str) -> Catalogue {
    fn add(tokens: TokenStream, mut part: String, catalogue: &mut Catalogue) {
        let tokens = Vec::from_iter(tokens);
        for window in (0..tokens.len()).map(|start| &tokens[start..]) {
            match window {
                [TokenTree::Ident(word), name, ..] if word == "mod" => part = name.to_string(),
                [TokenTree::Group(group), ..] => add(group.stream(), part.clone(), catalogue),
                [TokenTree::Ident(key), _, TokenTree::Literal(text), _, ..] => {
                    let text: syn::LitStr = syn::parse_str(&text.to_string()).unwrap();
                    let earlier = catalogue.insert(format!("{part}.{key}"), text.value());
                    assert_eq!(earlier, None, "{part}.{key} is there twice");
                }
                _ => {}
            }
        }
    }
    let mut files = files_in(&folder_of("messages").join("src").join(language));
    files.push(folder_of("notation").join(format!("src/messages/{language}.rs")));
    let mut catalogue = Catalogue::new();
    for file in files {
        add(tokens_of(&file), file.file_stem().unwrap().to_str().unwrap().into(), &mut catalogue);
    }
    catalogue
}

/// `None` if a brace or a plural is not whole.
fn arguments_in(text: &str) -> Option<Arguments> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:\{\{|\}\}|[^{}]+|\{(\w+)(?:\|[^{|}]*\|[^{|}]*)?\})").unwrap()
    });
    let mut arguments = Arguments::new();
    let mut rest = text;
    while !rest.is_empty() {
        let found = PIECE.captures(rest)?;
        arguments.extend(found.get(1).map(|name| name.as_str().to_owned()));
        rest = &rest[found[0].len()..];
    }
    Some(arguments)
}

struct Call {
    file: PathBuf,
    key: String,
    /// `None` for `message!`, whose text is used as it stands.
    arguments: Option<Arguments>,
}

fn add_calls(tokens: TokenStream, file: &Path, calls: &mut Vec<Call>) {
    let tokens = Vec::from_iter(tokens);
    for window in (0..tokens.len()).map(|start| &tokens[start..]) {
        match window {
            [TokenTree::Group(group), ..] => add_calls(group.stream(), file, calls),
            [TokenTree::Ident(name), TokenTree::Punct(sign), TokenTree::Group(group), ..]
                if sign.as_char() == '!' && (name == "say" || name == "message") =>
            {
                let inner = Vec::from_iter(group.stream().into_iter().map(|it| it.to_string()));
                let mut parts = inner.split(|token| token == ",");
                let key = parts.next().unwrap().concat();
                let is_named =
                    |part: &&[String]| part.len() == 1 || part.get(1) == Some(&"=".into());
                let names = parts.filter(is_named).map(|part| part[0].clone());
                let arguments = (name == "say").then(|| names.collect());
                calls.extend((!key.starts_with('$')).then(|| Call {
                    file: file.into(),
                    key,
                    arguments,
                }));
            }
            _ => {}
        }
    }
}

fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for file in CRATES.split(' ').flat_map(|name| files_in(&folder_of(name).join("src"))) {
        if file.extension().is_some_and(|end| end == "rs") {
            add_calls(tokens_of(&file), &file, &mut calls);
        }
    }
    calls
}

#[test]
fn each_call_gives_the_arguments_that_both_languages_take() {
    let calls = calls();
    let mut faults = Vec::new();
    for language in ["en", "zh"] {
        let catalogue = catalogue(language);
        for Call { file, key, arguments } in &calls {
            let text = &catalogue[key];
            let fits = match arguments {
                Some(_) => arguments_in(text) == *arguments,
                None => !text.contains(['{', '}']),
            };
            if !fits {
                faults.push(format!("{file:?} gives {arguments:?} to {key}: {text:?}"));
            }
        }
        let unused = catalogue.keys().filter(|key| calls.iter().all(|call| call.key != **key));
        faults.extend(unused.map(|key| format!("{key} in {language} is never used")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_sentence_is_left_in_english() {
    // Code stands in backquotes or quotes, and an argument in braces.
    let code = Regex::new(r#"`[^`]*`|"[^"]*"|\{\w+\}"#).unwrap();
    let words = Regex::new(r"[a-z]{2,}").unwrap();
    let is_han = |character: char| ('一'..='鿿').contains(&character);
    let mut untranslated = catalogue("zh");
    untranslated
        .retain(|_, text| !text.contains(is_han) && words.is_match(&code.replace_all(text, "")));
    assert_eq!(untranslated, Catalogue::new());
}

#[test]
fn a_translation_names_the_same_flags() {
    let flag = Regex::new(r"--[a-z][a-z-]*").unwrap();
    let flags =
        |text: &str| BTreeSet::from_iter(flag.find_iter(text).map(|it| it.as_str().to_owned()));
    let mut english = catalogue("en");
    let chinese = catalogue("zh");
    english.retain(|key, text| !flags(text).is_subset(&flags(&chinese[key])));
    assert_eq!(english, Catalogue::new());
}

#[test]
fn a_broken_placeholder_is_found() {
    assert_eq!(arguments_in("{{{a}}} {n|# x|# xs}"), Some(["a".into(), "n".into()].into()));
    for text in ["{a", "a}", "{}", "{a:?}", "{n|x}", "{n|{a}|b}"] {
        assert_eq!(arguments_in(text), None, "{text}");
    }
}
