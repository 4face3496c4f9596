//! Builds a copy of an approach with probes in it, runs that, and makes the trace.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use exec::{Fault, Launcher, Limits, Program, Stream, scratch};
use itertools::Itertools;
use messages::say;
use notation::Value;
use syn::visit::Visit;

use super::hook::{Hook, Site};
use super::input::{Grid, Input};
use super::instrument::{Detail, instrument};
use super::log::Log;
use super::names::{Names, Uses};
use super::sites;
use super::tally::{Record, Tally};
use super::{End, Figure, Kind, Place, Search, SourceLine, Trace, starts, visits};
use crate::build::{Paste, Profile, build_paste};
use crate::bundle::bundle;
use crate::judge::Judge;
use crate::problem::{Case, Problem, unknown};
use crate::rust_source;

/// Probes take time and stack, so a traced run gets more of both than the judge gives.
const EXTRA_TIME: Duration = Duration::from_secs(4);
const MEMORY_BYTES: u64 = 1 << 30;
const PRINTED_BYTES: u64 = 4 << 20;
/// A search with more visits for each place than this is the likely cause of a slow run.
pub const MANY_REPEATS: usize = 10;

pub struct Request<'a> {
    pub approach: &'a str,
    pub case: &'a Case,
    /// The name of the search to draw.
    pub search: Option<&'a str>,
}

pub enum Traced {
    Drawn(Box<Trace>),
    /// No search carried a place. `candidates` are the names of the recursions and queues in the code.
    NoSearch {
        candidates: Vec<String>,
        end: End,
    },
}

fn walks(problem: &Problem, site: &Site) -> bool {
    problem.takes_a_tree() || !site.uses.cells.is_empty() || !site.uses.with_neighbours.is_empty()
}

pub fn run(problem: &Arc<Problem>, request: &Request<'_>) -> Result<Traced> {
    let judge = Judge::of(problem)?;
    ensure!(judge.interactor.is_none(), say!(trace.interactive));
    let paste = bundle(problem, request.approach)?;
    let file = rust_source::parse(&paste.text)?;
    let mut uses = Uses::default();
    uses.visit_file(&file);
    uses.lowers |= paste.text.contains("Usize1");
    let (text, input) = first_input(&judge, request.case, &uses)?;
    let mut sites = sites::find(&file);
    let program = compile(problem, &paste, &file, &sites)?;

    let log_file = scratch::file(&[])?;
    let input_file = scratch::file(text.as_bytes())?;
    let program = program.with_variable("JUDGE_TRACE", log_file.path());
    let limits = Limits {
        time: judge.limits.time + EXTRA_TIME,
        memory_bytes: judge.limits.memory_bytes.max(MEMORY_BYTES),
        stack_bytes: None,
        output_bytes: PRINTED_BYTES.max(8 * text.len() as u64),
        kept_stderr_bytes: usize::MAX,
        ..judge.limits
    };
    let mut launcher = Launcher::start()?;
    let run = judge.solver(&program).run(&mut launcher, input_file.path(), limits)?;
    let answer = run.answers.as_ref().map_or_else(|| launcher.stdout().to_vec(), std::fs::read)?;

    let recorded = std::fs::read_to_string(log_file.path())?;
    let line = paste.text.lines().position(|line| line.contains("eprintln!")).unwrap_or(0) + 1;
    let printing = Site::new("eprintln", line, Hook::Printed, Names::default());
    sites.push(Site { search: sites.len(), ..printing });
    let mut log = Log::read(&recorded);
    let before = log.states.len();
    log.add_printed(sites.len() - 1, &run.outcome.stderr);
    let printed = log.states[before..].iter().map(|state| state.visits).sum();
    let end = match (log.cut_off, run.outcome.fault()) {
        (Some(steps), _) => End::CutOff { steps },
        (_, Some(Fault::Output { stream: Stream::Stderr, .. })) if printed > 0 => {
            End::CutOff { steps: printed }
        }
        (_, Some(Fault::Panic(mut panic))) => {
            panic.place = paste.with_own_lines(problem, &panic.place);
            End::Fault(Fault::Panic(panic))
        }
        (_, fault) => fault.map_or(End::Finished, End::Fault),
    };

    let record = Record { log: &log, sites: &sites, uses: &uses, input: &input };
    let firsts = sites.iter().map(|site| site.search).unique();
    let mut tallies = Vec::from_iter(firsts.filter_map(|search| record.tally(search)));
    // A search may have nothing to visit, as in an empty tree.
    if tallies.is_empty()
        && (log.states.is_empty() || (problem.takes_a_tree() && log.trees.is_empty()))
        && let Some(site) = sites.iter().find(|it| it.kind != Kind::Printed && walks(problem, it))
    {
        tallies.push(record.without_visits(site.search));
    }
    add_placeless(&mut tallies, &record);
    if tallies.is_empty() {
        let searches = sites.iter().filter(|site| site.kind != Kind::Printed);
        let candidates = searches.map(|site| site.name.clone()).unique().collect();
        return Ok(Traced::NoSearch { candidates, end });
    }
    let searches = describe(&tallies, &record);
    let chosen = match request.search {
        Some(name) => {
            let names = Vec::from_iter(searches.iter().map(|search| search.name.clone()));
            let found = names.iter().position(|known| known == name);
            found.ok_or_else(|| unknown(say!(problem.search), name, &names))?
        }
        None => most_telling(&tallies, &record),
    };
    let mut tally = tallies.swap_remove(chosen);
    let first = problem.first_index();
    let mut offset = if matches!(tally.figure, Figure::Grid { .. }) { first.row } else { 0 };
    let from_zero = Input { counts_from_zero: true, ..input.clone() };
    if first.node == 1
        && starts::lowers_nodes(&record, &tally)
        && let Some(lowered) = (Record { input: &from_zero, ..record }).tally(tally.search)
    {
        tally = lowered;
        offset = 1;
    }
    let (passes, passes_overlap) = starts::passes(&record, &tally);
    let visits = visits::of(&record, &tally);
    let steps = tally.steps(&log, searches[chosen].kind);
    let Tally { mut figure, order, counts, .. } = tally;
    if let Figure::Graph { nodes } = &mut figure {
        nodes.iter_mut().for_each(|node| *node = node.saturating_add(offset as i64));
    }
    let input = input_beside(&figure, &judge, &text);
    let wrong = match end {
        End::Finished => wrong_cells(&judge, request.case, &figure, &answer).unwrap_or_default(),
        _ => Vec::new(),
    };
    let line = |site: &Site| SourceLine {
        location: paste.own_place(problem, site.line).unwrap_or_default(),
        text: paste.text.lines().nth(site.line - 1).unwrap_or_default().trim().into(),
    };
    let lines = sites.iter().map(line).collect();
    let trace = Trace {
        figure,
        searches,
        chosen,
        lines,
        steps,
        order,
        counts,
        wrong,
        end,
        passes,
        passes_overlap,
        offset,
        input,
        visits,
    };
    Ok(Traced::Drawn(Box::new(trace)))
}

fn input_beside(figure: &Figure, judge: &Judge, text: &str) -> Vec<String> {
    let is_drawn = match figure {
        Figure::Grid { cells, .. } => cells.iter().any(|cell| !cell.is_empty()),
        Figure::Tree { .. } => true,
        Figure::Graph { .. } => false,
    };
    let lines = text.trim_end().lines().filter(|_| !is_drawn);
    let Some(signature) = judge.signature() else { return lines.map(String::from).collect() };
    signature.inputs().iter().zip(lines).map(|(it, line)| format!("{} = {line}", it.name)).collect()
}

/// Every recursion that ran is a search. A queue without places is one if there is no other.
fn add_placeless<'a>(tallies: &mut Vec<Tally<'a>>, record: &Record<'a>) {
    let Record { log, sites, .. } = *record;
    let calls = log.steps.iter().filter(|step| sites[step.site].kind == Kind::Recursion);
    let mut searches = Vec::from_iter(calls.map(|step| sites[step.site].search).unique());
    if tallies.is_empty() && searches.is_empty() {
        let items = log.steps.iter().filter(|step| step.carried.iter().any(|it| !it.is_opaque));
        searches.extend(items.map(|step| sites[step.site].search).unique());
    }
    searches.retain(|&search| tallies.iter().all(|known| known.search != search));
    tallies.extend(searches.into_iter().map(|search| record.without_places(search)));
}

/// A LeetCode file may hold several calls, of which only the first is traced.
fn first_input(judge: &Judge, case: &Case, uses: &Uses) -> Result<(String, Input)> {
    let text = judge.open(&case.input)?.span().to_text()?;
    let Some(signature) = judge.signature() else {
        let input = Input::of_text(&text);
        return Ok((text, input));
    };
    let call =
        signature.read_cases(&text)?.into_iter().next().with_context(|| say!(trace.empty_input))?;
    let input = Input::of_call(signature, &call, uses);
    Ok((call, input))
}

/// A probe that the compiler refuses is left out, with the others of its kind. Results go first,
/// and then values.
fn compile(problem: &Problem, paste: &Paste, file: &syn::File, sites: &[Site]) -> Result<Program> {
    let build = |text: String| {
        let packages = paste.packages.clone();
        let hints = paste.hints.clone();
        let copy = Ok(Paste { text, packages, hints, notes: Vec::new() });
        build_paste(problem, &copy, Profile::Wrapping)
    };
    let with = |detail: Detail, wanted: fn(&Site) -> bool| {
        build(instrument((&paste.text, file), problem.signature(), sites, detail, wanted))
    };
    if let Ok(program) = with(Detail::Results, |_| true)? {
        return Ok(program);
    }
    let plain = match build(paste.text.clone())? {
        Ok(program) => program,
        Err(message) => bail!(say!(trace.does_not_compile, report = message.trim_end())),
    };
    for detail in [Detail::Values, Detail::Places] {
        if let Ok(program) = with(detail, |_| true)? {
            return Ok(program);
        }
    }
    if let Ok(program) =
        with(Detail::Places, |site| matches!(site.hook, Hook::Call { .. } | Hook::Pop { .. }))?
    {
        return Ok(program);
    }
    Ok(with(Detail::Places, |site| site.kind == Kind::Recursion)?.unwrap_or(plain))
}

fn describe(tallies: &[Tally<'_>], record: &Record<'_>) -> Vec<Search> {
    let mut searches = Vec::new();
    for (index, tally) in tallies.iter().enumerate() {
        let Site { name, kind, .. } = &record.sites[tally.search];
        let earlier =
            tallies[..index].iter().filter(|it| record.sites[it.search].name == *name).count();
        let name = if earlier == 0 { name.clone() } else { format!("{name}-{}", earlier + 1) };
        // The `pop` that finds the queue empty takes no item.
        let in_vain = record.steps(tally.search).filter(|(_, step)| step.carried.is_empty());
        let visits = match kind {
            _ if !tally.is_placeless => tally.visits(),
            Kind::Recursion => record.visits(tally.search),
            _ => record.visits(tally.search).saturating_sub(in_vain.count()),
        };
        searches.push(Search { name, kind: *kind, line: tally.search, visits });
    }
    searches
}

/// The search that repeats itself, or else the last to end, since those before it only prepare.
fn most_telling(tallies: &[Tally<'_>], record: &Record<'_>) -> usize {
    let rank = |tally: &Tally<'_>| {
        let site = &record.sites[tally.search];
        // `find` is that of a union-find, which serves another search.
        let is_main = site.kind != Kind::Printed && site.name != "find";
        let is_on_input = !matches!(tally.figure, Figure::Graph { .. });
        let repeats = tally.visits() > MANY_REPEATS * tally.order.len();
        let has_visits = (!tally.order.is_empty(), tally.is_placeless);
        (has_visits, is_main, repeats, is_on_input, record.log.last_active.get(&tally.search))
    };
    tallies.iter().position_max_by_key(|tally| rank(tally)).unwrap_or(0)
}

/// `None` unless the one right answer and the solution's are both boards of the figure's size.
fn wrong_cells(judge: &Judge, case: &Case, figure: &Figure, answer: &[u8]) -> Option<Vec<Place>> {
    let Figure::Grid { width, cells } = figure else { return None };
    let is_exact = judge.checker.is_none()
        && !judge.several_answers
        && judge.comparison.float_tolerance.is_none()
        && judge.comparison.order() == compare::Order::Fixed;
    if !is_exact {
        return None;
    }
    let expected = judge.open(case.answer.as_ref()?).ok()?;
    let [expected, actual] = if judge.signature().is_some() {
        let texts =
            [judge.expected_values(expected.span()).ok()?, compare::json::compact(answer).ok()?];
        texts.map(|text| Grid::of_value(Value::lines(&text).next()?))
    } else {
        let texts = [expected.span().to_text().ok()?, String::from_utf8_lossy(answer).into()];
        texts.map(|text| Grid::of_lines(&Vec::from_iter(text.trim_end().lines()), *width))
    }
    .map(|grid| grid.filter(|grid| grid.width == *width && grid.cells.len() == cells.len()));
    Some(expected?.cells.iter().zip(&actual?.cells).positions(|(a, b)| a != b).collect())
}
