//! What went wrong, for a person: a few failures in full, and the others by name.

use itertools::Itertools;
use messages::{message, say};
use notation::examples::clean_text;
use notation::protocol::{EXACT_INPUT, PASTED_BYTES};

use super::cause::reason;
use super::evidence::{self, Room};
use super::layout::{
    BAD, FAINT, GOOD, NOTABLE, STRONG, columns, known_columns, paint, width, wrap,
};
use super::table::usage;
use crate::files::{read_text, short_path};
use crate::judge::{Judgement, Protocol, Report, Row};
use crate::problem::{Case, Verdict};
use crate::rust_source::search::has_search;
use crate::text::{escape, listing, redirected, shell_word, titled, with_stdin};

const SHOWN_IN_FULL: usize = 2;
const COMPILER_LINES: usize = 60;

/// With `include_declared`, also the failures of approaches that are wrong on purpose.
pub fn all(report: &Report, include_declared: bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last_compiler_message = None;
    for row in report.rows() {
        let name = &row.suite.name;
        match &row.submission.program {
            Ok(_) if row.suite.judge.is_verbose => {
                lines.extend(row.results().flat_map(|(case, it)| describe(row, case, it)));
                lines.extend(row.unmet_declaration().map(|why| escape(&titled(name, why))));
            }
            Ok(_) => lines.extend(of_row(row, include_declared)),
            // Approaches of one binary fail together.
            Err(message)
                if last_compiler_message.replace((name, message)) == Some((name, message)) => {}
            Err(message) => {
                lines.extend(heading(Verdict::Ce, name, message!(verdict.does_not_compile).text()));
                let shown = if row.suite.judge.is_verbose { usize::MAX } else { COMPILER_LINES };
                lines.extend(message.trim_end().lines().take(shown).map(escape));
                lines.extend(remedy(message).map(|remedy| paint(NOTABLE, remedy)));
                lines.push(String::new());
            }
        }
    }
    lines
}

/// For the two errors that an editor or a keyboard makes, and not the code.
fn remedy(compiler_says: &str) -> Option<String> {
    if compiler_says.contains("did not contain valid UTF-8") {
        return Some(say!(verdict.save_as_utf8));
    }
    let is_lookalike = compiler_says.contains("help: Unicode character");
    is_lookalike.then(|| say!(verdict.type_ascii))
}

fn of_row(row: Row<'_>, include_declared: bool) -> Vec<String> {
    let is_shown = |(_, judgement): &(&Case, &Judgement)| {
        judgement.verdict() != Verdict::Ac
            && (include_declared
                || judgement.verdict() == Verdict::Unsure
                || !row.submission.is_expected(judgement))
    };
    let mut failed: Vec<_> = row.results().filter(is_shown).collect();
    // The smallest input is the easiest to think about, and each verdict deserves a look.
    failed.sort_by_cached_key(|(case, _)| case.input.metadata().map_or(0, |data| data.len()));
    let mut lines = Vec::new();
    let mut shown = Vec::<&Judgement>::new();
    let mut others = Vec::new();
    for (case, judgement) in failed {
        let is_new_verdict = shown.iter().all(|other| other.verdict() != judgement.verdict());
        // One look at a crash is enough, where wrong answers differ by their input.
        let is_same_crash = judgement.verdict() == Verdict::Re
            && shown.iter().any(|other| other.cause == judgement.cause);
        if is_new_verdict || (shown.len() < SHOWN_IN_FULL && !is_same_crash) {
            shown.push(judgement);
            lines.extend(describe(row, case, judgement));
        } else {
            others.push(format!("{} ({})", case.name, judgement.verdict()));
        }
    }
    let prints = |(_, judgement): &(&Case, &Judgement)| {
        judgement.verdict() == Verdict::Ac && !judgement.printed.is_empty()
    };
    let printing =
        row.results().filter(prints).take(if shown.is_empty() { SHOWN_IN_FULL } else { 0 });
    for (case, judgement) in printing {
        lines.extend(heading(Verdict::Ac, &title(row, case), &say!(verdict.prints_are_ignored)));
        lines.extend(indented(&evidence::prints(Room::of(&row.suite.judge), judgement)));
        lines.push(String::new());
    }
    let name = format!("{} {}", row.suite.name, row.submission.approach);
    let others = (!others.is_empty()).then(|| {
        if row.failures().next().is_none() && !include_declared {
            say!(verdict.also_differs, name, cases = listing(&others))
        } else {
            say!(verdict.also_fails, name, cases = listing(&others))
        }
    });
    for remark in others.into_iter().chain(row.unmet_declaration().map(|why| titled(&name, why))) {
        lines.extend(wrap(&remark, columns()));
        lines.push(String::new());
    }
    lines
}

fn indented(lines: &[String]) -> impl Iterator<Item = String> {
    lines.iter().map(|line| format!("  {line}"))
}

fn title(row: Row<'_>, case: &Case) -> String {
    format!("{} {} {}", row.suite.name, row.submission.approach, case.name)
}

fn heading(verdict: Verdict, title: &str, reason: &str) -> Vec<String> {
    let title = wrap(title, columns() - verdict.name().len().max(3) - 1);
    let mut lines = title.iter().map(|line| paint(STRONG, line)).collect_vec();
    let style = match verdict {
        Verdict::Ac => GOOD,
        Verdict::Unsure => NOTABLE,
        _ => BAD,
    };
    lines[0] = format!("{} {}", paint(style, verdict), lines[0]);
    let reason = if reason.is_empty() { Vec::new() } else { wrap(reason, columns() - 2) };
    lines.extend(indented(&reason).take(12));
    lines
}

/// For `judge run`: what it printed besides its answer, how it ended, and what it used.
pub fn of_run(judgement: &Judgement) -> Vec<String> {
    let mut lines = evidence::prints(Room::ALL, judgement);
    let [time, memory] = usage(judgement.usage.cpu, judgement.usage.memory_bytes);
    let used = say!(verdict.usage, time = time.trim(), memory = memory.trim());
    if judgement.verdict().is_failure() {
        lines.extend(heading(judgement.verdict(), &used, &reason(judgement)));
    } else {
        lines.push(paint(FAINT, used));
    }
    lines
}

/// A failure with its evidence. A case that is not stored has no command to repeat it.
pub fn of_finding(
    row: Row<'_>,
    case: &Case,
    judgement: &Judgement,
    message: &str,
    is_stored: bool,
) -> Vec<String> {
    let judge = &row.suite.judge;
    let mut title = title(row, case);
    if judge.is_verbose {
        let [time, memory] = usage(judgement.usage.cpu, judgement.usage.memory_bytes);
        title += &format!(" ({}, {})", time.trim(), memory.trim());
    }
    let mut lines = heading(judgement.verdict(), &title, message);
    lines.extend(indented(&evidence::print_places(row, judgement)));
    let evidence = evidence::of_failure(judge, case, judgement);
    lines.extend(indented(&evidence));
    // After evidence that has paragraphs, the command needs one of its own.
    lines.extend(evidence.into_iter().find(String::is_empty));
    if is_stored {
        lines.extend(how_to_repeat(row, case, judgement));
    }
    lines
}

fn describe(row: Row<'_>, case: &Case, judgement: &Judgement) -> Vec<String> {
    of_finding(row, case, judgement, &reason(judgement), true)
}

fn how_to_repeat(row: Row<'_>, case: &Case, judgement: &Judgement) -> Vec<String> {
    let judge = &row.suite.judge;
    let can_be_piped = judge.interactor.is_none() && !matches!(judge.protocol, Protocol::Files(_));
    if !can_be_piped || judgement.verdict() == Verdict::Ac {
        return vec![String::new()];
    }
    let mut lines = vec![format!("  {}", paint(FAINT, message!(verdict.repeat_with)))];
    let [start, end] = repeat_command(row, case, judgement);
    let command = format!("    {start} {end}");
    if known_columns().is_some_and(|columns| width(&command) > columns) {
        // This keeps the two lines one command.
        let joint = if cfg!(windows) { '`' } else { '\\' };
        lines.extend([format!("    {start} {joint}"), format!("      {end}")]);
    } else {
        lines.push(command);
    }
    if let Some(command) = trace_command(row, case, judgement) {
        lines.push(format!("  {}", paint(FAINT, message!(verdict.trace_with))));
        lines.push(format!("    {command}"));
    }
    lines.push(String::new());
    lines
}

fn trace_command(row: Row<'_>, case: &Case, judgement: &Judgement) -> Option<String> {
    let problem = row.suite.judge.problem.as_ref()?;
    let approach = &row.submission.approach;
    let is_useful = matches!(judgement.verdict(), Verdict::Wa | Verdict::Tle | Verdict::Mle)
        && !judgement.needs_earlier_calls
        && row.suite.archive.is_none()
        && problem.entry.approaches.contains(approach)
        && read_text(&problem.source_file(approach))
            .is_ok_and(|source| has_search(&source, problem.takes_a_tree()));
    if !is_useful {
        return None;
    }
    let choice = match problem.entry.approaches.len() {
        1 => String::new(),
        _ => format!(" --approach {approach}"),
    };
    let command = format!("judge trace {}", shell_word(&problem.name));
    if case.input.starts_with(&problem.data_folder) && !case.name.is_empty() {
        return Some(format!("{command} {}{choice}", shell_word(&case.name)));
    }
    Some(with_stdin(&(command + &choice), &shell_word(&short_path(&case.input))))
}

/// In two parts, between which a line may break.
fn repeat_command(row: Row<'_>, case: &Case, judgement: &Judgement) -> [String; 2] {
    let word = |path: &std::path::Path| shell_word(&short_path(path));
    let program = escape(&row.submission.typed_command);
    let earlier = judgement.evidence.as_ref().map_or(&[][..], |evidence| &evidence.earlier);
    if !earlier.is_empty() && row.suite.archive.is_none() {
        let mut inputs = earlier.iter().tail(8).chain([&case.input]).map(|input| word(input));
        let inputs = inputs.join(if cfg!(windows) { ", " } else { " " });
        return [format!("cat {inputs}"), format!("| {program}")];
    }
    // Run by hand, the harness would take data that looks like pasted text for that.
    let start =
        || row.suite.judge.open(&case.input).ok()?.span().part(0, PASTED_BYTES).to_text().ok();
    let looks_pasted = row.suite.judge.has_stdin_harness()
        && start().is_some_and(|text| clean_text(&text, false).0 != text);
    let program = match looks_pasted {
        false => program,
        // PowerShell would keep the variable for all later commands.
        true if cfg!(windows) => format!("cmd /c 'set {EXACT_INPUT}=1&& {program}'"),
        true => format!("{EXACT_INPUT}=1 {program}"),
    };
    if let Some(archive) = &row.suite.archive
        && let Some(member) = archive.member(&case.input)
    {
        let unzip = if cfg!(windows) { "tar -xOf" } else { "unzip -p" };
        let unpack = format!("{unzip} {} {}", word(&archive.zip), word(member));
        return [unpack, format!("| {program}")];
    }
    redirected(&program, &word(&case.input))
}
