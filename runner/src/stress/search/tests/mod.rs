//! The policy, on lists of digits and programs that are closures.

mod guided;
mod oracles;

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use exec::{Fault, Panic};
use generate::{Recipe, Size};
use notation::random::Random;
use page::constraints::Topic;

use super::meter::Meter;
use super::trials::Outcome;
use super::*;
use crate::judge::{Cause, Judgement, Overflow, Refusal};

/// A program gets the text of each call in its process so far.
type Program = fn(&[&str], bool) -> Option<Judgement>;

struct Fake {
    program: Program,
    oracle: fn(&str) -> Reply,
    restriction: fn(&str) -> Option<Topic>,
    /// In milliseconds. Each input takes one, and a slow reply a hundred.
    clock: Cell<u64>,
    /// How many times as long everything takes.
    slowness: u64,
    steps: fn(&str) -> u64,
    /// The milliseconds that the oracle takes for an answer.
    oracle_time: fn(&str) -> u64,
}

fn right() -> Fake {
    Fake {
        program: |_, _| None,
        oracle: |_| Reply::NotAsked,
        restriction: |_| None,
        clock: Cell::new(0),
        slowness: 1,
        steps: |_| 0,
        oracle_time: |_| 0,
    }
}

impl Fake {
    fn spend(&self, milliseconds: u64) {
        self.clock.set(self.clock.get() + self.slowness * milliseconds);
    }

    fn run(&self, subject: Subject, tests: &[Test]) -> Option<Judgement> {
        self.spend(1);
        let texts: Vec<&str> = tests.iter().map(|test| &*test.input.text).collect();
        (self.program)(&texts, subject.wraps)
    }

    fn search(&self) -> Outcome {
        self.search_with(&mut |_| {}).by_approach.remove(0)
    }

    fn search_with(&self, on_event: &mut dyn FnMut(Event<'_>)) -> Outcomes {
        let second = Duration::from_secs(1);
        let ten_seconds = Budget { work: Some(10_000 * MILLISECOND), time: Some(10 * second) };
        let schedule = Schedule {
            approaches: 1,
            shapes: 3,
            largest: 300,
            runs: 600,
            seed: 1,
            budget: ten_seconds,
            oracle_budget: ten_seconds,
            oracle_limit: second,
            shrinking: ten_seconds,
            is_guided: false,
        };
        run(self, self, None, &schedule, on_event).unwrap()
    }
}

impl Source for Fake {
    fn price(&self) -> Price {
        Price::default()
    }

    fn make(&self, recipes: &[Recipe], _: Stop) -> Result<Vec<Input>> {
        let make = |&recipe: &Recipe| {
            let digits = Random::new(recipe.seed).list(recipe.size, 0..=9);
            Input { text: digits.iter().map(i32::to_string).collect(), recipe, form: Form::Made }
        };
        Ok(recipes.iter().map(make).collect())
    }

    fn smaller(&self, input: &Input, start: usize) -> Result<Smaller> {
        if start >= input.text.len() {
            return Ok(Smaller::default());
        }
        let mut smaller = Input { form: Form::Steps(Vec::new()), ..input.clone() };
        smaller.text.remove(start);
        Ok(Smaller { inputs: vec![(start, smaller)], next: Some(start + 1) })
    }

    fn restrictions(&self, input: &Input) -> Vec<Restriction> {
        let promise = |topic| Restriction { text: "a promise".into(), gap: Gap::Promise, topic };
        (self.restriction)(&input.text).map(promise).into_iter().collect()
    }

    fn is_like_samples(&self, input: &Input) -> bool {
        input.text.starts_with('1')
    }

    fn sizes(&self, input: &Input) -> Vec<Size> {
        vec![Size { name: "n".into(), amount: input.text.len() as u64 }]
    }

    fn note_refusal(&self, _: &Input, _: &Refusal) -> Result<()> {
        Ok(())
    }
}

impl Tester for Fake {
    fn price(&self, _: usize) -> Price {
        Price { input: MILLISECOND, ..Price::default() }
    }

    fn oracle_price(&self) -> Option<Price> {
        Some(Price::default())
    }

    fn can_count(&self, _: usize) -> Result<bool> {
        Ok(true)
    }

    fn count(&self, _: usize, inputs: &[&str], limit: StepLimit) -> Result<Vec<Option<Counts>>> {
        let steps = |text: &str| Some((self.steps)(text)).filter(|steps| *steps <= limit.steps);
        Ok(inputs.iter().map(|it| Some(Counts { steps: steps(it), ..Counts::default() })).collect())
    }

    fn ask_oracle(&self, inputs: &[&str], effort: Effort) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        for input in inputs {
            replies.push((self.oracle)(input));
            if replies.last() == Some(&Reply::TooSlow) {
                self.spend(100);
                break;
            }
            self.spend((self.oracle_time)(input));
            if effort.stop.is_some_and(|stop| self.time_used() > stop) {
                break;
            }
        }
        Ok(replies)
    }

    fn try_all(&self, subject: Subject, tests: &[Test], _: Effort) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        for (earlier, test) in tests.iter().enumerate() {
            if let Some(judgement) = self.run(subject, &tests[..=earlier]) {
                trials.push(Trial::Failed { judgement: judgement.into(), earlier });
                break;
            }
            trials.push(Trial::Passed {
                is_checked: test.expected().is_some(),
                time: Duration::ZERO,
            });
        }
        Ok(trials)
    }

    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        Ok((1..=tests.len()).find_map(|end| self.run(subject, &tests[..end])))
    }

    fn runs_on_samples(&self, _: Subject) -> Result<bool> {
        Ok(true)
    }

    fn may_keep_state(&self) -> bool {
        true
    }

    fn time_used(&self) -> Duration {
        Duration::from_millis(self.clock.get())
    }
}

fn last<'a>(texts: &[&'a str]) -> &'a str {
    texts[texts.len() - 1]
}

fn crash_if(condition: bool) -> Option<Judgement> {
    condition.then(|| Cause::Fault(Fault::Exit(1)).into())
}

fn wrong_if(condition: bool) -> Option<Judgement> {
    condition.then(|| Cause::NoAnswer.into())
}

fn overflow_if(condition: bool) -> Option<Judgement> {
    let panic = Panic { place: "a.rs:1:1".into(), message: "attempt to add with overflow".into() };
    let overflow = Some(Overflow { panic, wrapped: None });
    Some(Judgement { overflow, ..crash_if(condition)? })
}

/// The texts of each failure, and whether it is certain.
fn found(outcome: &Outcome) -> Vec<(String, bool)> {
    let describe = |failure: &Failure| {
        let texts: Vec<&str> = failure.tests.iter().map(|test| &*test.input.text).collect();
        (texts.join(" "), failure.is_certain())
    };
    outcome.failures.iter().map(describe).collect()
}

#[test]
fn a_right_program_gets_every_run_up_to_the_largest_size() {
    let outcome = right().search();
    assert_eq!((outcome.tried.count, outcome.checked.count, outcome.failures.len()), (600, 0, 0));
    assert_eq!(outcome.tried.largest.unwrap().text.len(), 300);
}

#[test]
fn a_failure_is_announced_before_it_is_shrunk() {
    let fake =
        Fake { program: |texts, _| crash_if(last(texts).matches('7').count() > 3), ..right() };
    let mut announced = String::new();
    let outcomes = fake.search_with(&mut |event| {
        if let Event::Found(failure) = event {
            announced.clone_from(&failure.tests[0].input.text);
        }
    });
    assert!(announced.len() > 4, "{announced}");
    assert_eq!(found(&outcomes.by_approach[0]), [("7777".into(), true)]);
}

#[test]
fn shrinking_ends_with_its_budget() {
    let fake =
        Fake { program: |texts, _| crash_if(last(texts).matches('7').count() > 3), ..right() };
    let input = Input {
        text: "17".repeat(20_000),
        recipe: Recipe { shape: 0, size: 1, is_exact: false, seed: 0 },
        form: Form::Made,
    };
    let tests = vec![Test { input, reply: Reply::NotAsked }];
    let failure = triage::triage(
        &fake,
        Subject { approach: 0, wraps: false },
        tests,
        crash_if(true).unwrap(),
    );
    let mut meter = Meter::start(&fake, Budget { work: Some(100 * MILLISECOND), time: None });
    let shrunk = shrink::shrink(&fake, &fake, failure.unwrap(), &mut meter).unwrap();
    assert_eq!((shrunk.tests[0].input.text.len(), fake.clock.get()), (39_900, 101));
}

#[test]
fn a_failure_that_needs_earlier_calls_comes_with_them() {
    let fake = Fake {
        program: |texts, _| crash_if(texts.iter().filter(|it| it.len() == 3).count() == 4),
        ..right()
    };
    let outcome = fake.search();
    let [failure] = &outcome.failures[..] else { panic!() };
    assert!(failure.is_certain() && failure.judgement.needs_earlier_calls);
    assert_eq!(Vec::from_iter(failure.tests.iter().map(|test| test.input.text.len())), [3; 4]);
}

#[test]
fn large_inputs_also_run_in_one_process() {
    // The large stage gives them two at a time.
    let fake = Fake {
        program: |texts, _| crash_if(texts.iter().filter(|it| it.len() == 300).count() == 3),
        ..right()
    };
    assert_eq!(fake.search().failures[0].tests.len(), 3);
}

#[test]
fn a_failure_that_does_not_happen_again_is_still_reported() {
    thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });
    let fake = Fake { program: |_, _| wrong_if(!HAS_FAILED.replace(true)), ..right() };
    assert_eq!(fake.search().failures[0].doubts, [Doubt::SeenOnce]);
}

#[test]
fn the_search_goes_past_a_doubt_and_the_certain_failure_leads() {
    let fake = Fake {
        program: |texts, _| crash_if(last(texts) == "3").or(wrong_if(last(texts).len() >= 250)),
        restriction: |text| (text.len() < 2).then_some(Topic::Input),
        ..right()
    };
    let failures = found(&fake.search());
    assert_eq!((failures[0].0.len(), failures[0].1), (250, true));
    assert_eq!(failures[1..], [("3".into(), false)]);
}

#[test]
fn shrinking_adds_no_doubt_and_stays_like_the_samples() {
    let program: Program = |texts, _| wrong_if(last(texts).contains('7'));
    let bounded =
        Fake { program, restriction: |text| (text.len() < 3).then_some(Topic::Input), ..right() };
    let failures = found(&bounded.search());
    assert_eq!((failures[0].0.len(), failures[0].1), (3, true));
    let promised = Fake { program, restriction: |_| Some(Topic::Input), ..right() };
    assert_eq!(found(&promised.search()), [("17".into(), false)]);
}

#[test]
fn steps_decide_how_much_is_tried_and_the_clock_only_says_that_it_cut_in() {
    let search = |slowness: u64| {
        let steps = |text: &str| (text.len() as u64).pow(3);
        let outcomes = Fake { steps, slowness, ..right() }.search_with(&mut |_| {});
        let tried = &outcomes.by_approach[0].tried;
        assert_eq!(tried.largest.as_ref().unwrap().text.len(), 300);
        (tried.count, outcomes.was_cut_short)
    };
    let (count, was_cut_short) = search(1);
    assert!(count < 600 && !was_cut_short, "{count}");
    assert_eq!(search(5), (count, false));
    let (fewer, was_cut_short) = search(1000);
    assert!(fewer < count && was_cut_short);
}

#[test]
fn a_promise_that_numbers_fit_matters_only_after_an_overflow() {
    let fits: fn(&str) -> Option<Topic> = |_| Some(Topic::AnswerFits);
    let crashes = Fake {
        program: |texts, _| crash_if(last(texts).contains('7')),
        restriction: fits,
        ..right()
    };
    assert_eq!(found(&crashes.search()), [("7".into(), true)]);

    let program: Program = |texts, wraps| overflow_if(!wraps && last(texts).contains('7'));
    let excused = Fake { program, restriction: fits, ..right() }.search();
    assert_eq!((excused.failures.len(), excused.tried.count), (0, 600));
    let oracle = |_: &str| Reply::Answer("0".into());
    let answered = Fake { program, oracle, restriction: fits, ..right() }.search();
    assert_eq!(answered.failures[0].doubts, [Doubt::Overflow]);
}

#[test]
fn after_an_overflow_the_search_goes_on_with_wrapping() {
    let program: Program =
        |texts, wraps| overflow_if(!wraps).or(crash_if(last(texts).contains("77")));
    assert_eq!(found(&Fake { program, ..right() }.search())[0], ("77".into(), true));
}

#[test]
fn a_common_crash_under_a_promise_is_blamed_on_the_inputs_and_a_rare_one_is_not() {
    let restriction: fn(&str) -> Option<Topic> = |_| Some(Topic::Input);
    let common =
        Fake { program: |texts, _| crash_if(last(texts).contains('0')), restriction, ..right() }
            .search();
    assert!(common.failures.is_empty() && common.likely_illegal.is_some());
    let rare =
        Fake { program: |texts, _| crash_if(last(texts).len() == 1), restriction, ..right() }
            .search();
    assert_eq!(found(&rare), [("1".into(), false)]);
}
