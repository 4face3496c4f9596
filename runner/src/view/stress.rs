//! What a stress test finds and tries, in words.

use std::path::Path;

use generate::{Bound, Size};
use itertools::Itertools;
use notation::shorten;

use super::cause::{reason_naming, short_oracle_name};
use super::layout::{FAINT, GOOD, NOTABLE, columns, paint, wrap};
use super::oracle::{how_to_add, name, one_line, set_aside};
use super::{failure, settle, validator};
use crate::files::short_path;
use crate::foreign::Trust;
use crate::judge::Row;
use crate::problem::{Identity, Verdict};
use crate::stress::{
    Doubt, Event, Finding, Gap, Law, Limitation, Report, Restriction, Scaling, SetAside, Storage,
    Stressed, can_compare,
};
use crate::text::{count, with_commas};

const SHOWN_DOUBTS: usize = 6;

/// What to call the oracle. Its path is long, so it is shown only once.
type Naming = fn(&Identity) -> String;

pub fn heading(problem: &str, approaches: &[&str], oracle: Option<&Identity>, seed: u64) -> String {
    let against = oracle.map(|oracle| format!(" against {}", name(oracle))).unwrap_or_default();
    format!("{problem}: {}{against}, seed {seed}", approaches.join(", "))
}

/// The label and the text for an event that is told on stderr.
pub fn notice(event: &Event<'_>) -> Option<(&'static str, String)> {
    match event {
        Event::Starts { .. } => None,
        Event::UsesTool(notice) => Some(("note:", (*notice).into())),
        Event::PassesOver { used, unused } => Some((
            "note:",
            format!("{} is not used, since {} comes first", short_path(unused), short_path(used)),
        )),
        Event::SetsAside(tool) => Some(("set aside:", set_aside(tool))),
        Event::AsksAlone(oracle) => Some((
            "note:",
            format!(
                "{} keeps something from one call to the next, such as a static or a global. \
                 It now gets a process for each input, which is slower",
                name(oracle)
            ),
        )),
        Event::Finds { approach, verdict, is_overflow, is_certain, sizes } => {
            let what = if *is_overflow { "an overflow".into() } else { verdict.to_string() };
            let next = if *is_certain { "" } else { ". It is in doubt, so the search goes on" };
            Some(("found:", format!("{what} in {approach}{}{next}", at(sizes))))
        }
    }
}

/// The end of the short check that `paste` and `watch` make.
pub fn of_check(stressed: &anyhow::Result<Stressed>) -> Vec<String> {
    let why = match stressed {
        Ok(Stressed::Ran(report)) => return describe(report, name),
        Ok(Stressed::DoesNotCompile(approach, _)) => format!("{approach} does not compile"),
        Err(error) => format!("{error:#}"),
    };
    styled(NOTABLE, &format!("not checked on generated inputs: {why}"))
}

/// What follows the [`heading`], which has named the oracle.
pub fn of_report(report: &Report) -> Vec<String> {
    describe(report, short_oracle_name)
}

fn describe(report: &Report, mut name: Naming) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in &report.findings {
        lines.extend(of_finding(report, finding, name));
        if finding.judgement.answered_by.is_some() {
            name = short_oracle_name;
        }
    }
    let validation = report.validation.as_ref();
    if report.findings.is_empty() && report.tried.count == 0 {
        lines.extend(styled(NOTABLE, "nothing was tested, since no input was legal"));
    } else if report.findings.is_empty() {
        let different = if report.distinct < report.tried.count {
            format!(" ({} different)", with_commas(report.distinct))
        } else {
            String::new()
        };
        let start = if report.ignored > 0 || !report.likely_illegal.is_empty() {
            "no finding"
        } else {
            "no failure"
        };
        let inputs = count(report.tried.count, "input");
        lines.extend(styled(
            if validation.is_some_and(|it| it.refuses_nearly_all()) { NOTABLE } else { GOOD },
            &format!("{start} on {inputs}{different}{}", up_to(&report.tried.sizes)),
        ));
        for claim in claims(report, name) {
            lines.extend(styled(FAINT, &claim));
        }
    }
    let lacks_oracle =
        report.oracle.is_none() && report.checked.count == 0 && can_compare(&report.suite.judge);
    if lacks_oracle && !report.findings.is_empty() && !report.has_certain_finding() {
        lines.extend(styled(
            FAINT,
            &format!("Answers were not compared; for that, {}", how_to_add(&report.suite.name)),
        ));
    }
    for caveat in caveats(report) {
        lines.extend(styled(NOTABLE, &caveat));
    }
    // The other doubts stay, whether the input is legal or not.
    let can_settle = |doubt: &Doubt| {
        matches!(doubt, Doubt::Restriction(_) | Doubt::LikeIllegal(_) | Doubt::Disputed(_))
    };
    if let Some(finding) = report.last_shown().filter(|it| it.doubts.iter().any(can_settle)) {
        let problem = &report.suite.name;
        let is_of_input = |it: &Doubt| matches!(it, Doubt::Restriction(_) | Doubt::LikeIllegal(_));
        if report.has_illegal_inputs && finding.doubts.iter().any(is_of_input) {
            lines.extend(styled(FAINT, &settle::how_to_tell_a_rule(problem)));
        }
        lines.extend(settle::question(problem));
    }
    lines
}

fn of_finding(report: &Report, finding: &Finding, name: Naming) -> Vec<String> {
    let row =
        Row { suite: &report.suite, submission: &report.suite.submissions[finding.submission] };
    let is_stored = finding.storage != Storage::NotStored;
    let mut lines = failure::of_finding(
        row,
        &finding.case,
        &finding.judgement,
        &message_naming(finding, name),
        is_stored,
    );
    for text in finding.doubts.iter().take(SHOWN_DOUBTS).map(doubt) {
        let wrapped = wrap(&format!("doubt: {text}"), columns() - 2);
        lines.extend(wrapped.iter().map(|line| format!("  {}", paint(NOTABLE, line))));
    }
    if let Some(asked) = finding.validator.as_ref().filter(|it| it.trust == Trust::Stranger) {
        lines.extend(styled(NOTABLE, &validator::rests_on(&asked.path)));
    }
    if let Some(file) = &finding.asked_generator {
        lines.extend(styled(FAINT, &from_asked_generator(file)));
    }
    let file = short_path(&finding.case.input);
    lines.extend(wrap(
        &match finding.storage {
            Storage::Saved => format!("saved as {file}"),
            Storage::AlreadyStored => format!("already stored as {file}"),
            Storage::NotStored => return lines,
        },
        usize::MAX,
    ));
    lines
}

pub fn from_asked_generator(file: &Path) -> String {
    format!("This rests on {}, which an assistant wrote", short_path(file))
}

pub fn message(finding: &Finding) -> String {
    message_naming(finding, name)
}

fn message_naming(finding: &Finding, name: Naming) -> String {
    let mut text = reason_naming(&finding.judgement, name);
    match &finding.scaling {
        Some(Scaling { sizes, law }) => {
            text = format!("too slow{}: {text}", at(sizes));
            // It would be the law of the prints.
            if let Some(law) = law.as_ref().filter(|_| !finding.judgement.prints_too_much()) {
                text += &format!(". {}", of_law(law));
            }
        }
        None if finding.judgement.verdict() == Verdict::Tle => {
            text += ". On so small an input, a loop never ends, or counts through a large number"
        }
        None => {}
    }
    text
}

fn of_law(law: &Law) -> String {
    match law {
        Law::Exponential { sizes, seconds } => {
            format!("Its time grows exponentially, or nearly so: {seconds:.1} s{}", at(sizes))
        }
        Law::Power { size, power, seconds } => {
            let powers = [
                (1.0, "in step with"),
                (1.5, "as the power 1.5 of"),
                (2.0, "as the square of"),
                (3.0, "as the cube of"),
            ];
            let how = powers
                .iter()
                .find(|(known, _)| known == power)
                .map_or("as the power 4 of", |(_, words)| words);
            let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
            let (scale, unit) =
                units.into_iter().find(|(scale, _)| *seconds >= 3.0 * scale).unwrap_or((1.0, "s"));
            let time = with_commas((seconds / scale).ceil() as usize);
            format!("Its time grows {how} {size}, so this input needs about {time} {unit}")
        }
    }
}

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Restriction(restriction) => of_restriction(restriction),
        Doubt::Overflow => "the judge lets an overflow wrap, which does no harm if the answer is still right".into(),
        Doubt::SeenOnce => "it failed once, and passed when it was run again. Its answer may depend on chance, such as the order of a HashMap".into(),
        Doubt::Peer(peer) => format!("{peer} is not the oracle; name it so in problem.toml if you trust it"),
        Doubt::NotRepeated => "the oracle was too slow to give its answer a second time".into(),
        Doubt::Disputed(other) => format!("{} gives another answer than the oracle, so one of them is wrong, or the input is illegal", name(other)),
        Doubt::LikeIllegal(case) => format!("it fails in the same way on {case}, which you have called illegal. This input may break the same rule"),
        Doubt::MayBeFree(feature) => format!("several answers are right, and this may be one. But on the samples and on most inputs, it agrees with the oracle in this. If all right answers must, add \"{}\" to `shared` in problem.toml", feature.name()),
        Doubt::Invariant => "the invariant may be untrue. If it is, remove it from problem.toml".into(),
    }
}

pub fn of_restriction(Restriction { text, gap, .. }: &Restriction) -> String {
    let quoted = shorten(&text.split_whitespace().join(" "), 200);
    match gap {
        Gap::Unread(why) => format!("the input may break \"{quoted}\" ({why})"),
        Gap::Promise => format!("the input may break the promise \"{quoted}\""),
        Gap::Unlimited(bound) => {
            let how = match bound {
                Bound::Lower => "is smaller than in the samples",
                Bound::Upper => "goes beyond the samples",
                Bound::Alphabet => "has one that no sample has",
            };
            format!("{}, and here it {how}", validator::missing_bound(text, *bound))
        }
        Gap::UnlikeSamples => format!(
            "in every sample {text}, but not here. That is seldom chance, so it may be a rule"
        ),
        Gap::Broken => format!("the generator's input breaks \"{quoted}\""),
        Gap::Unchecked => "no constraint and no validator has checked the generator's input".into(),
        Gap::OtherLayout => "the generator's input is not laid out like the samples".into(),
    }
}

/// What a result with no finding says was checked.
fn claims(report: &Report, name: Naming) -> Vec<String> {
    let judge = &report.suite.judge;
    let problem = &report.suite.name;
    let tried = report.tried.count;
    let checked = report.checked.count;
    let limits = "crashes, overflow, time and memory";
    let mut claims = vec![match &report.oracle {
        Some(oracle) if checked > 0 && judge.compares_in_part() => {
            let features = judge.shared.features().map(|it| it.name()).join(", ");
            let rest = format!(
                "To check them fully, write the checker that `judge new {problem} --checker` starts"
            );
            if features.is_empty() {
                format!(
                    "checked: {limits}. Answers were not compared, since several are right, and they seem to share nothing. {rest}"
                )
            } else {
                format!(
                    "checked: {limits}. Since several are right, answers to {} were compared with {} only in: {features}. {rest}",
                    count(checked, "input"),
                    name(oracle)
                )
            }
        }
        _ if checked == tried => format!("checked: answers, {limits}"),
        Some(oracle) if checked > 0 => format!(
            "checked: {limits}. Answers were compared on the {} that {} could answer{}",
            count(checked, "input"),
            name(oracle),
            up_to(&report.checked.sizes)
        ),
        Some(oracle) => format!(
            "checked: {limits}. Answers were not compared, since {} answered no input",
            name(oracle)
        ),
        None if judge.compares_in_part() => format!(
            "checked: {limits}. Answers were not compared, since several are right; for that, write the checker that `judge new {problem} --checker` starts"
        ),
        None if report.set_aside.iter().any(|tool| matches!(tool, SetAside::Oracle(..))) => {
            format!("checked: {limits}. Answers were not compared, since the oracle was set aside")
        }
        None => format!(
            "checked: {limits}. Answers were not compared; for that, {}",
            how_to_add(problem)
        ),
    }];
    for line in report.invariants.tried.iter().unique() {
        claims.push(format!("no answer breaks the invariant \"{line}\""));
    }
    if let Some(validation) = &report.validation {
        claims.push(validator::summary(validation));
        return claims;
    }
    for Restriction { text, gap, .. } in &report.open_restrictions {
        if let Gap::Unread(_) = gap {
            claims.push(format!("unread: {}", shorten(text, 200)));
        }
    }
    claims
}

/// What was left out, with or without a finding.
fn caveats(report: &Report) -> Vec<String> {
    let mut caveats: Vec<String> = report.limits.iter().take(10).map(limitation).collect();
    if let Some(validation) = report.validation.as_ref().filter(|_| !report.has_certain_finding()) {
        caveats.extend(validator::caveats(&report.suite.name, validation));
    }
    if report.was_cut_short {
        caveats.push("The search was cut short by the clock, since a program is very slow. The same seed may try other inputs next time. To search for longer, use `judge stress --time SECONDS`".into());
    }
    for line in report.invariants.dismissed.iter().unique() {
        caveats.push(format!("\"{line}\" fails on a sample and on most inputs, so it is probably untrue. If it is true, the solution is wrong"));
    }
    for finding in &report.likely_illegal {
        let approach = &report.suite.submissions[finding.submission].approach;
        let input = one_line(&finding.input);
        caveats.push(format!(
            "{approach} is {} on many inputs, such as {input}. They are not counted, since {}. If that input is legal, the solution is wrong",
            finding.judgement.verdict(), finding.doubts.iter().take(2).map(doubt).join(", and ")));
    }
    if report.ignored > 0 && report.findings.is_empty() {
        caveats.push(format!("Failures on {} are not counted, since they are probably illegal: you have said so, right programs fail or disagree there, or a number does not fit that the statement says will fit", count(report.ignored, "input")));
    }
    caveats
}

pub fn limitation(limitation: &Limitation) -> String {
    match limitation {
        Limitation::Size { allowed, made } => format!(
            "the constraints allow a size of {}, but at most {} items are made",
            with_commas(*allowed),
            with_commas(*made)
        ),
        Limitation::UnfitLayout(why) => {
            format!("{why}\nThe layout is set aside, and what `input!` reads is used")
        }
        Limitation::NearestForm { line, form } => {
            format!("the nearest known form of \"{}\" is \"{form}\"", shorten(line, 60))
        }
        Limitation::UnreadInvariant { line, why } => {
            format!("the invariant \"{}\" is unread ({why})", shorten(line, 200))
        }
    }
}

/// Such as "n = 1,000, m = 5", behind `lead`. Nothing if there are no sizes.
fn sizes_behind(lead: &str, sizes: &[Size]) -> String {
    let mut named = sizes
        .iter()
        .map(|Size { name, amount }| format!("{name} = {}", with_commas(*amount as usize)));
    if sizes.is_empty() { String::new() } else { format!("{lead} {}", named.join(", ")) }
}

fn at(sizes: &[Size]) -> String {
    sizes_behind(" at", sizes)
}

fn up_to(sizes: &[Size]) -> String {
    sizes_behind(", up to", sizes)
}

fn styled(style: anstyle::Style, text: &str) -> Vec<String> {
    let lines = text.lines().flat_map(|line| wrap(line, columns()));
    lines.map(|line| paint(style, line)).collect()
}
