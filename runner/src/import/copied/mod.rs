//! What a user copies off a problem's page: code, examples and prose, in any order.

mod code;
mod interface;
mod settings;

use std::cmp::Reverse;

use anyhow::{Context, Result, ensure};
use itertools::iproduct;
use messages::{message, say};
use notation::apis::APIS;
use notation::{Signature, Type};
use page::leetcode::{self, Example};
use page::{Powers, Statement, stdin, title};

use super::companion;
use crate::problem::{Config, Problem, Site, signature, sites};
use crate::rust_source;
use crate::scaffold::{Draft, names, templates};
use code::Parts;

const DEFAULT_APPROACH: &str = "solution";

pub fn leetcode_draft(text: &str, approach: Option<&str>) -> Result<Draft> {
    let Parts { code, prose, note } = code::separate(text)?;
    let mut draft = draft(leetcode::url(text), &prose, &code, approach, Powers::Lost)?;
    draft.notes.extend(note);
    Ok(Draft { statement: markdown(&prose), ..draft })
}

pub fn fetched_draft(url: &str, prose: &str, code: &str, approach: Option<&str>) -> Result<Draft> {
    draft(Some(url.into()), prose, &code::separate(code)?.code, approach, Powers::Kept)
}

/// Whether `text` is a LeetCode page that names its problem.
pub fn has_title(text: &str) -> bool {
    title::of_leetcode(text).is_some()
}

/// A copied page is fenced, since its `*`, `_` and line ends are not meant as Markdown.
fn markdown(page: &str) -> String {
    let page = page.trim_matches(['\n', ' ']);
    if page.is_empty() || page.starts_with("# ") || page.contains("```") {
        return page.lines().flat_map(|line| [line, "\n"]).collect();
    }
    format!("```text\n{page}\n```\n")
}

fn draft(
    url: Option<String>,
    prose: &str,
    code: &str,
    approach: Option<&str>,
    powers: Powers,
) -> Result<Draft> {
    let approach = approach.unwrap_or(DEFAULT_APPROACH);
    names::check_approach(approach)?;
    let examples = leetcode::examples(prose);
    let api = APIS.iter().find(|api| api.is_used_by(code));
    let file = rust_source::parse(code)?;
    let guess = api
        .map_or_else(|| interface::signature(code, &file, &examples), |api| Ok(api.signature()))?;

    let signature = best_fit(guess, &examples);
    let mut statement = leetcode::read(prose, &signature, api.is_some(), powers);

    let gives_only_length = |(_, answer): &(String, String)| !answer.starts_with('[');
    if signature.returns_length() && statement.samples.iter().any(gives_only_length) {
        statement.sample_notes.push(say!(import.only_length));
    }
    let mut config = Config { url, judge: Some(sites::LEETCODE), ..Config::default() };
    // A hidden API calls the solution with the starter's types itself.
    if api.is_none() {
        config.signature = Some(templates::declarations(&signature));
    }
    let has_inner_lists = signature.answer().item().and_then(Type::item).is_some();
    let draft = without_sources(statement, config, has_inner_lists);
    let solution = templates::leetcode_approach(&draft.config, &code::completed(code, &signature)?);
    let main = templates::leetcode_main(&signature, api, approach);
    let sources = vec![(approach.into(), solution), ("main".into(), main)];
    Ok(Draft { sources, ..draft })
}

/// A copy with no example has missed a part of the page, unless the problem is interactive.
pub fn copied_draft(
    text: &str,
    site: &'static Site,
    url: Option<&str>,
    is_interactive: bool,
) -> Result<Draft> {
    let draft = program_draft(text, site, url);
    let needs_example = !(text.trim().is_empty() || is_interactive || draft.is_interactive);
    ensure!(!needs_example || !draft.samples.is_empty(), say!(import.no_example));
    Ok(draft)
}

pub fn program_draft(text: &str, site: &'static Site, url: Option<&str>) -> Draft {
    let statement = stdin::read(text, site.name == "luogu");
    let is_interactive = statement.is_interactive;
    let config = Config { judge: Some(site), url: url.map(Into::into), ..Config::default() };
    let has_prose = statement.constraints.is_some();
    let Draft { name, config, samples, mut notes, .. } = without_sources(statement, config, false);
    match &config.layout {
        _ if is_interactive => {}
        Some(layout) => notes.push(say!(import.layout, layout = format!("{layout:?}"))),
        None if has_prose => notes.push(say!(import.no_layout)),
        None => {}
    }
    Draft {
        name: url.and_then(|url| companion::identify(url, "").1).or(name),
        notes,
        statement: markdown(text),
        is_interactive,
        ..Draft::program(config, samples)
    }
}

/// A draft with all that the statement gives, added to `config`.
fn without_sources(statement: Statement, mut config: Config, has_inner_lists: bool) -> Draft {
    let mut name = None;
    if let Some(title) = statement.title {
        config.title = Some(title.text);
        name = title.name;
    }
    let mut notes = statement.sample_notes;
    notes.extend(settings::apply(statement.settings, has_inner_lists, &mut config));
    notes.extend(settings::apply_limits(statement.limits, &mut config));
    config.layout = statement.layout;
    notes.extend(statement.unread.iter().map(settings::unread_note));
    if let Some(constraints) = statement.constraints {
        notes.extend(settings::apply_constraints(constraints, &mut config));
    }
    Draft { name, config, samples: statement.samples, notes, ..Draft::default() }
}

/// The code in `text`, as another approach to `problem`, and a note on what was left out.
pub fn code_for(problem: &Problem, text: &str) -> Result<(String, Option<String>)> {
    ensure!(problem.is_leetcode(), say!(import.text_needs_leetcode));
    let signature = problem.signature().context(message!(import.no_signature))?;
    let Parts { code, note, .. } = code::separate(text)?;
    let code = code::completed(&code, signature)?;
    if let Some(api) = problem.api() {
        ensure!(api.is_used_by(&code), say!(import.other_signature, starter = api.starter));
        return Ok((code, note));
    }
    rust_source::parse(&code)?;
    let own = signature::of_call(&signature.call(), &code);
    let starter = templates::starter(signature);
    let fits = own.is_some_and(|own| templates::starter(&own) == starter);
    ensure!(fits, say!(import.other_signature, starter));
    Ok((code, note))
}

/// The reading of the signature under which the most examples can be read, with the fewest guesses.
fn best_fit(guess: Signature, examples: &[Example]) -> Signature {
    let misfit = |signature: &Signature| {
        let reading = leetcode::read_each(examples, signature);
        (Reverse(reading.cases.len()), reading.notes.len())
    };
    match other_readings(&guess).into_iter().min_by_key(misfit) {
        Some(other) if misfit(&other) < misfit(&guess) => other,
        _ => guess,
    }
}

/// Rust's types cannot tell a tree from a node of one, so the examples choose among these.
fn other_readings(guess: &Signature) -> Vec<Signature> {
    let Signature::Function(function) = guess else { return Vec::new() };
    if function.parameters.first().is_none_or(|first| first.kind != Type::Tree) {
        return Vec::new();
    }
    let choices = [Type::Tree, Type::Node];
    let reading = |(given, answered): (&Type, &Type)| {
        let mut function = function.clone();
        let later = function.parameters[1..].iter_mut().map(|it| (&mut it.kind, given));
        for (kind, choice) in later.chain([(&mut function.returns, answered)]) {
            if choices.contains(kind) {
                *kind = choice.clone();
            }
        }
        Signature::Function(function)
    };
    iproduct!(&choices, &choices).map(reading).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::problem::Mode;

    #[test]
    fn the_statement_chooses_the_comparison() {
        let code = "impl Solution {\n    pub fn f(n: i32) -> Vec<Vec<i32>> {}\n}\n";
        for (prose, output, mode) in [
            ("Return all subsets in **any order**.", "[[1,2],[3]]", Some(Mode::UnorderedDeep)),
            ("返回所有组合，可以按 任意顺序 返回。", "[[1,2],[2,1]]", Some(Mode::Unordered)),
            ("Return the rows.", "[[1]]", None),
        ] {
            let draft =
                leetcode_draft(&format!("{prose}\nInput: 2\nOutput: {output}\n{code}"), None)
                    .unwrap();
            assert_eq!(draft.config.compare, mode);
            assert_eq!(draft.samples, [("2\n".into(), format!("{output}\n"))]);
        }
    }

    fn cases(prose: &str, code: &str) -> String {
        let draft = leetcode_draft(&format!("{prose}\n{code}"), None).unwrap();
        let all: String =
            draft.samples.iter().map(|(input, answer)| format!("{input}{answer}")).collect();
        all.trim_end().replace('\n', " ")
    }

    #[test]
    fn an_example_is_read_in_any_of_its_forms() {
        let code = "impl Solution {\npub fn f(box: Vec<i32>,\n type: i32) -> i32 {}\n}";
        for prose in [
            "Input: box = [1,2], type = 3\nOutput: 4\nExplanation:\nexpected: 5",
            "Input: [1,2], 3\nOutput: 4\nInput: [1,2, 3\nOutput: 5",
            "数一数。 **示例 1：** >输入：`box = [1,2]` > `type = 3` > >输出：`4` > >解释：略",
            "示例：\n给定 box = [1,2]，以及 type = 3。\n因此，返回个数 4。",
            "输入：1->2 和 type = 3（或者 0b11）\n输出：4",
        ] {
            assert_eq!(cases(prose, code), "[1,2] 3 4", "{prose}");
        }
    }

    #[test]
    fn an_output_may_name_the_argument_that_holds_it() {
        let page = "Input: A = [1], B = []\nOutput: B = [1]\n\
                    impl Solution {\npub fn pour(a: &mut Vec<i32>, b: &mut Vec<i32>) {}\n}";
        let draft = leetcode_draft(page, None).unwrap();
        assert!(draft.sources[1].1.contains("pour(a, b) -> b"));
        assert_eq!(draft.samples[0].1, "[1]\n");
    }

    #[test]
    fn an_item_may_go_on_below_its_first_line() {
        let code = "use each once;\n#[derive(Clone)]\nstruct A;\nconst B: i32 =\n1;\nimpl Solution\n{\n}\n";
        let Parts { code, prose, .. } = code::separate(code).unwrap();
        assert_eq!((code.lines().count(), &*prose), (7, "use each once;\n"));
    }

    #[test]
    fn calls_are_read_from_lists_or_from_java() {
        let code = "struct Jar {}\nimpl Jar {\nfn new() -> Self {}\n\
                    fn put(&self, n: i32) {}\nfn is_full(&self) -> bool {}\n}";
        let wanted = r#"["jar","put","isFull"] [[],[2],[]] [null,null,true]"#;
        for prose in [
            "Input\n[\"jar\",\"put\",\"isFull\"]\n[[],[2],[]]\nOutput\n[null,null,true]",
            "示例：\nJar a = new jar();\na.put(2); // 放入 2\na.isFull(); // 有 2 个，返回 true，已满",
        ] {
            assert_eq!(cases(prose, code), wanted);
        }
    }
}
