//! Finds the Rust code among a page's prose, and makes it compile.

use anyhow::{Result, bail, ensure};
use messages::say;
use notation::Signature;
use syn::Item;

use crate::methods::{functions, impls};
use crate::rust_source::tokens::literals;
use crate::rust_source::{self, Edits, lex, range};

const ITEM_STARTS: &str = "use |impl |impl<|struct |enum |fn |pub |pub(|const |static |type |trait |mod |unsafe |extern |#[|/*";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Item,
    /// A comment or a blank line, which belongs to the code if it touches an item.
    Filler,
    Prose,
}

pub struct Parts {
    pub code: String,
    pub prose: String,
    /// Says which lines are valid Rust, and are in the prose all the same.
    pub note: Option<String>,
}

/// Lines of one kind. An item is one piece.
struct Piece {
    kind: Kind,
    text: String,
    line_number: usize,
}

impl Piece {
    fn items(&self) -> Vec<Item> {
        if self.kind != Kind::Item {
            return Vec::new();
        }
        rust_source::parse(&self.text).map(|file| file.items).unwrap_or_default()
    }
}

pub fn separate(text: &str) -> Result<Parts> {
    let is_invisible = |c: char| matches!(c, '\u{200b}' | '\u{feff}');
    let mut in_header = false;
    let line = |line: &str| {
        let line = line.trim_matches(is_invisible);
        in_header |= line.trim_start().trim_start_matches("pub ").starts_with("fn ");
        let line = if in_header { without_keywords(line) } else { line.to_owned() };
        in_header &= line.trim_end().ends_with(['(', ',']);
        line + "\n"
    };
    let lines: Vec<String> = text.lines().map(line).collect();
    let mut pieces = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let (kind, length) = classify(&lines[start..], start + 1)?;
        let text = lines[start..start + length].concat();
        pieces.push(Piece { kind, text, line_number: start + 1 });
        start += length;
    }
    let note = keep_one_block(&mut pieces);
    let mut code = String::new();
    let mut prose = String::new();
    for run in pieces.chunk_by(is_same_block) {
        let is_code = run.iter().any(|piece| piece.kind == Kind::Item);
        let part = if is_code { &mut code } else { &mut prose };
        part.extend(run.iter().map(|piece| piece.text.as_str()));
    }
    ensure!(!code.is_empty(), say!(import.no_code));
    // A web page indents with no-break spaces, which rustc refuses.
    let mut edits = Edits::new(&code);
    let literals = literals(&code);
    for (offset, space) in code.match_indices(['\u{a0}', '\u{3000}']) {
        if !literals.iter().any(|literal| literal.contains(&offset)) {
            edits.replace(offset..offset + space.len(), " ");
        }
    }
    Ok(Parts { code: without_final_docs(edits.apply().trim_start_matches('\n')), prose, note })
}

fn is_same_block(one: &Piece, next: &Piece) -> bool {
    (one.kind == Kind::Prose) == (next.kind == Kind::Prose)
}

/// A statement may have lines that parse as Rust, and they must never be compiled. The code is one
/// block with no prose in it, so the items outside it become prose. Gives a note if there are any.
fn keep_one_block(pieces: &mut [Piece]) -> Option<String> {
    let mut blocks: Vec<&mut [Piece]> = pieces.chunk_by_mut(is_same_block).collect();
    let best = (0..blocks.len()).max_by_key(|&index| likeness(blocks[index]))?;
    let items: Vec<Item> = blocks[best].iter().flat_map(Piece::items).collect();
    let methods: Vec<_> = functions(impls(&items)).collect();
    let is_starter = !methods.is_empty() && methods.iter().all(|it| it.block.stmts.is_empty());
    let mut strays = Vec::new();
    for (index, block) in blocks.iter_mut().enumerate() {
        for piece in block.iter_mut().filter(|piece| piece.kind == Kind::Item) {
            // The statement's last line may touch the starter, which has only a few kinds of item.
            let is_foreign = |item: &Item| is_starter && !fits_starter(item, &items);
            if index != best || piece.items().iter().any(is_foreign) {
                piece.kind = Kind::Prose;
                strays.push(piece.line_number);
            }
        }
    }
    let (first, others) = strays.split_first()?;
    Some(match others.len() {
        0 => say!(import.stray_line, first),
        more => say!(import.stray_lines, first, more),
    })
}

/// Ranks blocks by how much they look like LeetCode's code: first by methods of `Solution`,
/// then by any methods, then by length.
fn likeness(block: &[Piece]) -> (bool, bool, usize) {
    let items: Vec<Item> = block.iter().flat_map(Piece::items).collect();
    let owners: Vec<_> = impls(&items).filter(|(_, block)| !block.items.is_empty()).collect();
    let code = block.iter().filter(|piece| piece.kind == Kind::Item);
    let lines = code.map(|piece| piece.text.lines().count()).sum();
    (owners.iter().any(|(name, _)| name == "Solution"), !owners.is_empty(), lines)
}

fn fits_starter(item: &Item, all: &[Item]) -> bool {
    match item {
        Item::Impl(block) => block.trait_.is_none(),
        Item::Struct(it) => impls(all).any(|(name, _)| it.ident == name),
        Item::Use(it) => matches!(&it.tree, syn::UseTree::Path(path) if path.ident == "std"),
        _ => false,
    }
}

/// LeetCode's starters take their names from other languages, so a parameter may be `type`.
fn without_keywords(header: &str) -> String {
    let (header, body) = header.split_at(header.find('{').unwrap_or(header.len()));
    let is_keyword = |word: &str| {
        let is_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        is_word && word != "self" && (word == "gen" || syn::parse_str::<syn::Ident>(word).is_err())
    };
    let rename = |part: &str| match (part.split_once(':'), part.split_once("fn ")) {
        (Some((name, kind)), _) if is_keyword(name.trim().trim_start_matches("mut ")) => {
            format!("{}_:{kind}", name.trim_end())
        }
        (_, Some((start, name))) if is_keyword(name.trim_end_matches('(')) => {
            format!("{start}fn r#{name}")
        }
        _ => part.to_owned(),
    };
    header.split_inclusive(['(', ',']).map(rename).collect::<String>() + body
}

/// What `lines` start with, and how many lines it takes.
fn classify(lines: &[String], line_number: usize) -> Result<(Kind, usize)> {
    let first = lines[0].trim().replace('\u{a0}', " ");
    if first.is_empty() || first.starts_with("//") {
        return Ok((Kind::Filler, 1));
    }
    if first.starts_with("/*")
        && let Some(last) = lines.iter().position(|line| line.contains("*/"))
        && lines[last].trim_end().ends_with("*/")
    {
        return Ok((Kind::Filler, last + 1));
    }
    let name = first.split_once('!').and_then(|(name, _)| lex(name));
    let is_macro = name.is_some_and(|name| syn::parse2::<syn::Path>(name).is_ok());
    let is_macro = is_macro && first.ends_with(['{', ';']);
    if !is_macro && !ITEM_STARTS.split('|').any(|start| first.starts_with(start)) {
        return Ok((Kind::Prose, 1));
    }
    // A sentence such as "use each once" has a wrong token. The start of an item only lacks its end.
    let is_sentence = (1..=lines.len().min(3)).find_map(|length| {
        let error = syn::parse2::<syn::File>(lex(&lines[..length].concat())?).err();
        error.map_or(Some(false), |error| (!error.span().byte_range().is_empty()).then_some(true))
    });
    if is_sentence == Some(true) && !first.ends_with(['{', '(']) {
        return Ok((Kind::Prose, 1));
    }
    // An item nearly always ends at the indentation where it began, so those ends are tried first.
    let indentation = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let (aligned, others): (Vec<usize>, _) = (1..=lines.len())
        .filter(|&length| lines[length - 1].contains(['}', ';']))
        .partition(|&length| indentation(&lines[length - 1]) <= indentation(&lines[0]));
    let parse = |length: usize| rust_source::parse(&lines[..length].concat());
    if let Some(&length) = aligned.iter().chain(&others).find(|&&length| parse(length).is_ok()) {
        return Ok((Kind::Item, length));
    }
    if first.ends_with(['{', '(']) {
        bail!(match parse(aligned.first().copied().unwrap_or(lines.len())) {
            Err(cause) => say!(import.invalid_code_because, line_number, cause),
            Ok(_) => say!(import.invalid_code, line_number),
        });
    }
    Ok((Kind::Prose, 1))
}

/// `code` with `todo!()` in its empty bodies, and without what only compiles on the judge's page.
pub fn completed(code: &str, signature: &Signature) -> Result<String> {
    let file = rust_source::parse(code)?;
    let mut edits = Edits::new(code);
    let functions: Vec<_> = functions(impls(&file.items)).collect();
    let is_starter = |function: &&syn::ImplItemFn| function.block.stmts.is_empty();
    // In a finished solution, an empty method may be meant.
    let is_finished = !functions.iter().all(is_starter);
    for function in functions {
        let start = range(function).start;
        if let Signature::Function(called) = signature
            && function.sig.ident == called.name
            && matches!(function.vis, syn::Visibility::Inherited)
        {
            edits.insert(range(&function.sig).start, "pub ");
        }
        if is_starter(&function)
            && !(is_finished && matches!(function.sig.output, syn::ReturnType::Default))
        {
            let line = code[..start].rsplit('\n').next().unwrap_or_default();
            let margin = if line.trim().is_empty() { line } else { "" };
            let body = range(&function.block);
            let kept = code[..body.end - 1].trim_end().len();
            edits.replace(kept..body.end - 1, format!("\n{margin}    todo!()\n{margin}"));
        }
    }
    for item in &file.items {
        // Solutions kept outside LeetCode declare it, but the judge has its own.
        if matches!(item, Item::Struct(unit) if unit.ident == "Solution")
            && matches!(signature, Signature::Function(_))
        {
            edits.remove(range(item));
        }
    }
    Ok(edits.apply())
}

/// A design problem's starter ends with a `/** … */`, which here would document nothing.
fn without_final_docs(code: &str) -> String {
    let mut code = code.to_owned();
    while rust_source::parse(&code).is_err()
        && let Some(start) = code.rfind("/**").max(code.rfind("///"))
    {
        code.replace_range(start + 2..start + 3, "");
    }
    code
}
