//! Counts how many real Luogu, AtCoder and Codeforces pages are read well.
//!
//! ```text
//! cargo run -p judge-page --example stdin_census -- PAGES.jsonl [FILTER…] [OPTION…]
//! ```
//!
//! A filter is a part (`develop`, `report`), a judge, a form (`browser`, `tex_ja`…) or an id.
//! `--verbose` shows what was read and what failed, `--text` shows the tidied sections, and
//! `--samples` makes no inputs. Only pages of the `develop` part are ever shown.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use generate::{Inputs, Recipe};
use itertools::Itertools;
use page::Statement;
use page::constraints::{Topic, topic};
use page::stdin::{self, Page};
use serde::Deserialize;
use spec::Format;

/// The least percentages on a whole part: samples, inputs, and every constraint.
const FLOORS: [(&str, &str, [f64; 3]); 8] = [
    ("atcoder", "browser", [98.0, 85.0, 65.0]),
    ("atcoder", "browser_ja", [95.0, 75.0, 55.0]),
    ("atcoder", "tex", [99.0, 90.0, 70.0]),
    ("atcoder", "tex_ja", [95.0, 80.0, 60.0]),
    ("codeforces", "browser", [98.0, 70.0, 50.0]),
    ("codeforces", "tex", [98.0, 70.0, 50.0]),
    ("luogu", "browser", [99.0, 70.0, 33.0]),
    ("luogu", "markdown", [99.0, 70.0, 33.0]),
];
const COLUMNS: [&str; 3] = ["samples", "inputs", "constraints"];
const OPTIONS: [&str; 3] = ["--verbose", "--text", "--samples"];
/// Some problems allow no input of the smallest sizes, so one of these is enough.
const SMALL_SIZES: [usize; 4] = [2, 3, 5, 8];
const LARGER_SIZE: usize = 50;
const SEEDS: u64 = 3;

#[derive(Deserialize)]
struct Problem {
    judge: String,
    id: String,
    part: String,
    /// By form.
    pages: BTreeMap<String, String>,
    samples: Vec<(String, String)>,
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
}

#[derive(Default)]
struct Outcome {
    /// For each of [`COLUMNS`].
    passes: [bool; 3],
    /// The samples are wrong, and no note says to check them.
    is_wrong_in_silence: bool,
    /// The samples are right, and a note says to check them.
    is_needless_note: bool,
    has_wrong_limits: bool,
    details: String,
}

fn main() -> Result<ExitCode> {
    let (options, words): (Vec<String>, Vec<String>) =
        env::args().skip(1).partition(|word| word.starts_with("--"));
    let has = |option: &str| options.iter().any(|given| given == option);
    ensure!(options.iter().all(|it| OPTIONS.contains(&&**it)), "the options are {OPTIONS:?}");
    let (path, filters) = words.split_first().context("name the file of pages")?;
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let problems: Vec<Problem> = text.lines().map(serde_json::from_str).try_collect()?;
    let pages = chosen(&problems, filters)?;

    let judge_all = |pages: &[(&Problem, &str)]| {
        let judge = |&(problem, form): &(&Problem, &str)| {
            let panicked =
                |_| Outcome { details: "  FAILED: a panic\n".into(), ..Outcome::default() };
            catch_unwind(|| outcome(problem, form, !has("--samples"))).unwrap_or_else(panicked)
        };
        pages.iter().map(judge).collect_vec()
    };
    let (even, odd): (Vec<_>, Vec<_>) = (
        pages.iter().copied().step_by(2).collect(),
        pages.iter().copied().skip(1).step_by(2).collect(),
    );
    let outcomes = thread::scope(|scope| {
        let other = scope.spawn(|| judge_all(&odd));
        judge_all(&even).into_iter().interleave(other.join().unwrap()).collect_vec()
    });

    let mut rows: BTreeMap<_, Vec<&Outcome>> = BTreeMap::new();
    for (&(problem, form), outcome) in pages.iter().zip(&outcomes) {
        rows.entry((&*problem.part, &*problem.judge, form)).or_default().push(outcome);
        if problem.part == "develop" && (has("--verbose") || has("--text")) {
            println!("== {} {} {form}", problem.judge, problem.id);
            if has("--text") {
                show_text(&Page::of(&problem.pages[form]));
            }
            if has("--verbose") {
                print!("{}", outcome.details);
            }
        }
    }
    let names_pages = problems.iter().any(|problem| filters.contains(&problem.id));
    let is_below = show_table(&rows) && !names_pages && !has("--samples");
    Ok(if is_below { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// A page is chosen if it matches one filter of each kind that is given.
fn chosen<'a>(problems: &'a [Problem], filters: &[String]) -> Result<Vec<(&'a Problem, &'a str)>> {
    let keys = |&(problem, form): &(&'a Problem, &'a str)| {
        [&*problem.part, &*problem.judge, form, &*problem.id]
    };
    let mut pages = Vec::new();
    for problem in problems {
        pages.extend(problem.pages.keys().map(|form| (problem, form.as_str())));
    }
    let mut wanted: [Vec<&str>; 4] = Default::default();
    for filter in filters {
        let kind = pages.iter().find_map(|page| keys(page).iter().position(|key| key == filter));
        wanted[kind.with_context(|| format!("no page matches {filter}"))?].push(filter);
    }
    pages.retain(|page| {
        keys(page)
            .iter()
            .zip(&wanted)
            .all(|(key, wanted)| wanted.is_empty() || wanted.contains(key))
    });
    Ok(pages)
}

fn outcome(problem: &Problem, form: &str, makes_inputs: bool) -> Outcome {
    let read = stdin::read(&problem.pages[form], problem.judge == "luogu");
    // No judge looks at the blanks at the end of a line, and the source is loose about them.
    let lines = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
    let cases = |cases: &[(String, String)]| {
        cases.iter().map(|(input, answer)| (lines(input), lines(answer))).unique().collect_vec()
    };
    let stored = cases(&read.samples);
    let mut wanted = cases(&problem.samples);
    // The source keeps Luogu's word for "no input".
    wanted.iter_mut().filter(|(input, _)| input == "无").for_each(|(input, _)| input.clear());
    let differs = |wanted: Option<u32>, read: Option<u32>| wanted.is_some() && wanted != read;
    let mut outcome = Outcome {
        passes: [stored == wanted, false, false],
        is_wrong_in_silence: stored != wanted && read.sample_notes.is_empty(),
        is_needless_note: stored == wanted && !read.sample_notes.is_empty(),
        has_wrong_limits: differs(problem.time_limit_ms, read.limits.time_ms)
            || differs(problem.memory_limit_mb, read.limits.memory_mb),
        details: String::new(),
    };
    let mut show =
        |label: &str, text: &str| writeln!(outcome.details, "  {label}: {text}").unwrap();
    for pair in stored.iter().zip_longest(&wanted) {
        let (stored, wanted) = pair.left_and_right();
        if stored != wanted {
            show("FAILED sample", &format!("stored {stored:?}, wanted {wanted:?}"));
        }
    }
    read.sample_notes.iter().for_each(|note| show("note", note));
    read.settings.several_answers.iter().for_each(|sentence| show("several answers", sentence));
    read.settings.float_tolerance.iter().for_each(|error| show("tolerance", &error.to_string()));
    if read.settings.ignores_case {
        show("letter case", "ignored");
    }
    if makes_inputs {
        [outcome.passes[1], outcome.passes[2]] = inputs_and_constraints(&read, &mut show);
    }
    outcome
}

/// Whether inputs can be made, and whether every constraint is read as well.
fn inputs_and_constraints(read: &Statement, show: &mut dyn FnMut(&str, &str)) -> [bool; 2] {
    let empty = page::Constraints::default();
    let found = read.constraints.as_ref().unwrap_or(&empty);
    read.layout.iter().for_each(|layout| show("layout", layout));
    found.constraints.iter().for_each(|line| show("line", line));
    let casts_doubt = |text: &&String| !matches!(topic(text), Topic::AnswerFits | Topic::ValuesFit);
    let promises = found.promises.iter().filter(casts_doubt).collect_vec();
    promises.iter().for_each(|promise| show("PROMISE", promise));
    let Some(layout) = &read.layout else {
        show("FAILED", "no layout");
        return [false; 2];
    };
    let samples = read.samples.iter().map(|(input, _)| input.clone()).collect_vec();
    let made = Format::of_layout(layout).and_then(|format| {
        let inputs = Inputs::new(format.clone(), &found.constraints, &samples, &found.constants)?
            .with_words(&found.words);
        make_some(&inputs, &format)?;
        Ok(inputs)
    });
    let inputs = match made {
        Ok(inputs) => inputs,
        Err(cause) => {
            show("FAILED inputs", &cause);
            return [false; 2];
        }
    };
    let unread = inputs.unread.iter().filter(|(line, _)| casts_doubt(&line)).collect_vec();
    unread.iter().for_each(|(line, why)| show("UNREAD", &format!("{line} [{why}]")));
    inputs.guessed.iter().for_each(|name| show("GUESSED", name));
    [true, promises.is_empty() && unread.is_empty() && inputs.guessed.is_empty()]
}

fn make_some(inputs: &Inputs, format: &Format) -> Result<(), String> {
    for sizes in [&SMALL_SIZES[..], &[LARGER_SIZE]] {
        let mut made = 0;
        for (&size, seed) in sizes.iter().cartesian_product(0..SEEDS) {
            let recipe = Recipe { shape: 0, size, is_exact: seed == 0, seed };
            let Some(data) = inputs.make(recipe) else { continue };
            let text = inputs.write(&data);
            if let Some(misfit) = format.misfit(&text) {
                return Err(format!("{text:?} is not read back: {misfit}"));
            }
            made += 1;
        }
        if made == 0 {
            return Err(format!("none at the sizes {sizes:?}"));
        }
    }
    Ok(())
}

fn show_text(page: &Page) {
    let Page { description, constraints, input, output, notes, .. } = page;
    let names = ["description", "constraints", "input", "output", "notes"];
    for (name, text) in names.iter().zip([description, constraints, input, output, notes]) {
        text.lines().for_each(|line| println!("  {name}| {line}"));
    }
}

/// Gives whether a share is below its floor.
fn show_table(rows: &BTreeMap<(&str, &str, &str), Vec<&Outcome>>) -> bool {
    let mut is_below = false;
    println!(
        "part    judge      form       pages samples  inputs constraints | \
         wrong in silence, needless notes, wrong limits"
    );
    for (&(part, judge, form), outcomes) in rows {
        let count = |is: &dyn Fn(&Outcome) -> bool| outcomes.iter().filter(|it| is(it)).count();
        let share =
            |column: usize| 100.0 * count(&|it| it.passes[column]) as f64 / outcomes.len() as f64;
        println!(
            "{part:7} {judge:10} {form:10} {:5} {:6.1}% {:6.1}% {:10.1}% | {}, {}, {}",
            outcomes.len(),
            share(0),
            share(1),
            share(2),
            count(&|it| it.is_wrong_in_silence),
            count(&|it| it.is_needless_note),
            count(&|it| it.has_wrong_limits),
        );
        for (_, _, floors) in FLOORS.iter().filter(|floor| (floor.0, floor.1) == (judge, form)) {
            for (column, floor) in floors.iter().enumerate().filter(|it| share(it.0) < *it.1) {
                println!("  {} are below the floor of {floor}%", COLUMNS[column]);
                is_below = true;
            }
        }
    }
    is_below
}
