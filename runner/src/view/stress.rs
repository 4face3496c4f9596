//! What a stress test finds and tries, in words.

use std::path::Path;

use generate::{Bound, Size};
use itertools::Itertools;
use messages::{explained, list, message, say, sentences};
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
use crate::text::with_commas;

const SHOWN_DOUBTS: usize = 6;

/// What to call the oracle. Its path is long, so it is shown only once.
type Naming = fn(&Identity) -> String;

pub fn heading(problem: &str, approaches: &[&str], oracle: Option<&Identity>, seed: u64) -> String {
    let approaches = list(approaches);
    match oracle.map(name) {
        Some(oracle) => say!(stress.heading_with_oracle, problem, approaches, oracle, seed),
        None => say!(stress.heading, problem, approaches, seed),
    }
}

/// The label and the text for an event that is told on stderr.
pub fn notice(event: &Event<'_>) -> Option<(&'static str, String)> {
    let note = message!(common.note);
    let (label, text) = match event {
        Event::Starts { .. } => return None,
        Event::UsesTool(notice) => (note, (*notice).into()),
        Event::PassesOver { used, unused } => {
            (note, say!(stress.passed_over, unused = short_path(unused), used = short_path(used)))
        }
        Event::SetsAside(tool) => (message!(stress.set_aside), set_aside(tool)),
        Event::AsksAlone(oracle) => (note, say!(stress.keeps_state, oracle = name(oracle))),
        Event::Finds { approach, verdict, is_overflow, is_certain, sizes } => {
            let fault = if *is_overflow { say!(stress.an_overflow) } else { verdict.to_string() };
            let found = match named(sizes) {
                Some(sizes) => say!(stress.finds_at, fault, approach, sizes),
                None => say!(stress.finds, fault, approach),
            };
            let next = (!is_certain).then(|| say!(stress.goes_on));
            (message!(stress.found), sentences([found].into_iter().chain(next)))
        }
    };
    Some((label.text(), text))
}

/// The end of the short check that `paste` and `watch` make.
pub fn of_check(stressed: &anyhow::Result<Stressed>) -> Vec<String> {
    let why = match stressed {
        Ok(Stressed::Ran(report)) => return describe(report, name),
        Ok(Stressed::DoesNotCompile(approach, _)) => say!(tools.does_not_compile, name = approach),
        Err(error) => explained(error),
    };
    styled(NOTABLE, &say!(stress.not_checked, why))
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
        lines.extend(styled(NOTABLE, &say!(stress.none_legal)));
    } else if report.findings.is_empty() {
        let is_weak = validation.is_some_and(|it| it.refuses_nearly_all());
        lines.extend(styled(if is_weak { NOTABLE } else { GOOD }, &nothing_found(report)));
        for claim in claims(report, name) {
            lines.extend(styled(FAINT, &claim));
        }
    }
    let lacks_oracle =
        report.oracle.is_none() && report.checked.count == 0 && can_compare(&report.suite.judge);
    if lacks_oracle && !report.findings.is_empty() && !report.has_certain_finding() {
        let how = how_to_add(&report.suite.name);
        lines.extend(styled(FAINT, &say!(stress.needs_oracle, how)));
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
    let message = message_naming(finding, name);
    let mut lines =
        failure::of_finding(row, &finding.case, &finding.judgement, &message, is_stored);
    for text in finding.doubts.iter().take(SHOWN_DOUBTS).map(doubt) {
        let wrapped = wrap(&say!(stress.doubt, text), columns() - 2);
        lines.extend(wrapped.iter().map(|line| format!("  {}", paint(NOTABLE, line))));
    }
    if let Some(asked) = finding.validator.as_ref().filter(|it| it.trust == Trust::Stranger) {
        lines.extend(styled(NOTABLE, &validator::rests_on(&asked.path)));
    }
    if let Some(file) = &finding.asked_generator {
        lines.extend(styled(FAINT, &from_asked_generator(file)));
    }
    let is_by_file = matches!(finding.judgement.answered_by, Some(Identity::File(_)));
    if is_stored && finding.judgement.is_wrong_answer() && is_by_file {
        lines.extend(styled(FAINT, &say!(stress.oracle_may_be_wrong)));
    }
    let path = short_path(&finding.case.input);
    let stored = match finding.storage {
        Storage::Saved => say!(common.saved_as, path),
        Storage::AlreadyStored => say!(common.already_stored, path),
        Storage::NotStored => return lines,
    };
    lines.extend(wrap(&stored, usize::MAX));
    lines
}

pub fn from_asked_generator(file: &Path) -> String {
    say!(stress.asked_generator, path = short_path(file))
}

pub fn message(finding: &Finding) -> String {
    message_naming(finding, name)
}

fn message_naming(finding: &Finding, name: Naming) -> String {
    let reason = reason_naming(&finding.judgement, name);
    match &finding.scaling {
        Some(Scaling { sizes, law }) => {
            let slow = match named(sizes) {
                Some(sizes) => say!(stress.too_slow_at, sizes, reason),
                None => say!(stress.too_slow, reason),
            };
            // It would be the law of the prints.
            let law = law.as_ref().filter(|_| !finding.judgement.prints_too_much());
            sentences([slow].into_iter().chain(law.map(of_law)))
        }
        None if finding.judgement.verdict() == Verdict::Tle => {
            sentences([reason, say!(stress.endless_loop)])
        }
        None => reason,
    }
}

fn of_law(law: &Law) -> String {
    match law {
        Law::Exponential { sizes, seconds } => {
            let seconds = format!("{seconds:.1}");
            match named(sizes) {
                Some(sizes) => say!(stress.exponential_at, seconds, sizes),
                None => say!(stress.exponential, seconds),
            }
        }
        Law::Power { size, power, seconds } => {
            let time = rough_time(*seconds);
            match power {
                1.0 => say!(stress.linear, size, time),
                1.5 => say!(stress.power_1_5, size, time),
                2.0 => say!(stress.square, size, time),
                3.0 => say!(stress.cube, size, time),
                _ => say!(stress.power_4, size, time),
            }
        }
    }
}

/// In the largest unit of which there are three.
fn rough_time(seconds: f64) -> String {
    let in_units_of = |unit: f64| with_commas((seconds / unit).ceil() as usize);
    match seconds / 3.0 {
        86_400.0.. => say!(stress.days, count = in_units_of(86_400.0)),
        3600.0.. => say!(stress.hours, count = in_units_of(3600.0)),
        60.0.. => say!(stress.minutes, count = in_units_of(60.0)),
        _ => say!(stress.seconds, count = in_units_of(1.0)),
    }
}

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Restriction(restriction) => of_restriction(restriction),
        Doubt::Overflow => say!(stress.may_wrap),
        Doubt::SeenOnce => say!(stress.seen_once),
        Doubt::Peer(peer) => say!(stress.peer, peer),
        Doubt::NotRepeated => say!(stress.not_repeated),
        Doubt::Disputed(other) => say!(stress.disputed, other = name(other)),
        Doubt::LikeIllegal(case) => say!(stress.like_illegal, case),
        Doubt::MayBeFree(feature) => say!(stress.may_be_free, feature = feature.name()),
        Doubt::Invariant => say!(stress.untrue_invariant),
    }
}

pub fn of_restriction(Restriction { text, gap, .. }: &Restriction) -> String {
    let quoted = shorten(&text.split_whitespace().join(" "), 200);
    match gap {
        Gap::Unread(why) => say!(stress.may_break_line, quoted, why),
        Gap::Promise => say!(stress.may_break_promise, quoted),
        Gap::Unlimited(Bound::Lower) => say!(stress.below_samples, name = text),
        Gap::Unlimited(Bound::Upper) => say!(stress.beyond_samples, name = text),
        Gap::Unlimited(Bound::Alphabet) => say!(stress.new_character, name = text),
        Gap::UnlikeSamples => say!(stress.unlike_samples, text),
        Gap::Broken => say!(stress.generator_breaks, quoted),
        Gap::Unchecked => say!(stress.generator_unchecked),
        Gap::OtherLayout => say!(stress.generator_layout),
    }
}

fn nothing_found(report: &Report) -> String {
    let count = report.tried.count;
    let distinct = report.distinct;
    let has_uncounted_failures = report.ignored > 0 || !report.likely_illegal.is_empty();
    let claim = match (has_uncounted_failures, distinct < count) {
        (false, false) => say!(stress.no_failure, count),
        (false, true) => say!(stress.no_failure_with_repeats, count, distinct),
        (true, false) => say!(stress.no_finding, count),
        (true, true) => say!(stress.no_finding_with_repeats, count, distinct),
    };
    up_to(claim, &report.tried.sizes)
}

/// How far answers were compared, where not all of them were in full.
fn comparison(report: &Report, name: Naming) -> Option<String> {
    let judge = &report.suite.judge;
    let problem = &report.suite.name;
    let count = report.checked.count;
    Some(match report.oracle.as_ref().map(name) {
        Some(oracle) if count > 0 && judge.compares_in_part() => {
            let features = list(judge.shared.features().map(|it| it.name()));
            let compared = if features.is_empty() {
                say!(stress.share_nothing)
            } else {
                say!(stress.compared_in_part, count, oracle, features)
            };
            sentences([compared, say!(stress.write_checker, problem)])
        }
        _ if count == report.tried.count => return None,
        Some(oracle) if count > 0 => {
            up_to(say!(stress.compared_on_some, count, oracle), &report.checked.sizes)
        }
        Some(oracle) => say!(stress.oracle_silent, oracle),
        None if judge.compares_in_part() => say!(stress.needs_checker, problem),
        None if report.set_aside.iter().any(|tool| matches!(tool, SetAside::Oracle(..))) => {
            say!(stress.oracle_set_aside)
        }
        None => say!(stress.needs_oracle, how = how_to_add(problem)),
    })
}

/// What a result with no finding says was checked.
fn claims(report: &Report, name: Naming) -> Vec<String> {
    let mut claims = vec![match comparison(report, name) {
        Some(comparison) => sentences([say!(stress.checked_limits), comparison]),
        None => say!(stress.checked_all),
    }];
    for line in report.invariants.tried.iter().unique() {
        claims.push(say!(stress.invariant_holds, line));
    }
    if let Some(validation) = &report.validation {
        claims.push(validator::summary(validation));
        return claims;
    }
    for Restriction { text, gap, .. } in &report.open_restrictions {
        if let Gap::Unread(_) = gap {
            claims.push(say!(stress.unread, line = shorten(text, 200)));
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
        caveats.push(say!(stress.cut_short));
    }
    for line in report.invariants.dismissed.iter().unique() {
        caveats.push(say!(stress.invariant_dismissed, line));
    }
    for finding in &report.likely_illegal {
        let approach = &report.suite.submissions[finding.submission].approach;
        let input = one_line(&finding.input);
        let verdict = finding.judgement.verdict();
        let doubts =
            finding.doubts.iter().take(2).map(doubt).join(message!(stress.doubt_separator).text());
        caveats.push(say!(stress.likely_illegal, approach, verdict, input, doubts));
    }
    if report.ignored > 0 && report.findings.is_empty() {
        caveats.push(say!(stress.ignored, count = report.ignored));
    }
    caveats
}

pub fn limitation(limitation: &Limitation) -> String {
    match limitation {
        Limitation::Size { allowed, made } => say!(stress.size_limited, allowed, made),
        Limitation::UnfitLayout(why) => say!(stress.layout_set_aside, why),
        Limitation::NearestForm { line, form } => {
            say!(stress.nearest_form, line = shorten(line, 60), form)
        }
        Limitation::UnreadInvariant { line, why } => {
            say!(stress.unread_invariant, line = shorten(line, 200), why)
        }
    }
}

/// Such as "n = 1,000, m = 5".
fn named(sizes: &[Size]) -> Option<String> {
    let one = |Size { name, amount }: &Size| format!("{name} = {}", with_commas(*amount as usize));
    (!sizes.is_empty()).then(|| list(sizes.iter().map(one)))
}

fn up_to(claim: String, sizes: &[Size]) -> String {
    named(sizes).map(|sizes| say!(stress.up_to, claim, sizes)).unwrap_or(claim)
}

fn styled(style: anstyle::Style, text: &str) -> Vec<String> {
    let lines = text.lines().flat_map(|line| wrap(line, columns()));
    lines.map(|line| paint(style, line)).collect()
}
