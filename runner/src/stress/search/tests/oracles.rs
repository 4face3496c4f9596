//! How the search uses an oracle that fails, or is slow.

use super::*;

#[test]
fn an_oracle_that_fails_excuses_a_doubt_but_never_weakens_the_check() {
    let program: Program = |texts, _| crash_if(last(texts) == "7");
    let oracle = |text: &str| if text == "7" { Reply::Fails } else { Reply::Answer("0".into()) };
    let outcome = Fake { program, oracle, restriction: |_| Some(Topic::Input), ..right() }.search();
    assert!(outcome.failures.is_empty() && outcome.ignored > 0);
    assert_eq!(found(&Fake { program, oracle, ..right() }.search()), [("7".into(), true)]);
}

#[test]
fn an_oracle_that_fails_on_all_long_inputs_excuses_none() {
    let fake = Fake {
        program: |texts, _| crash_if(last(texts).len() == 300),
        oracle: |text| if text.len() > 31 { Reply::Fails } else { Reply::Answer("0".into()) },
        restriction: |_| Some(Topic::Input),
        ..right()
    };
    assert_eq!(fake.search().failures.len(), 1);
}

#[test]
fn a_slow_oracle_gets_the_sizes_that_it_can_do_and_costs_no_run() {
    let oracle =
        |text: &str| if text.len() > 10 { Reply::TooSlow } else { Reply::Answer("0".into()) };
    let fake = Fake { oracle, ..right() };
    let outcome = fake.search();
    assert_eq!((outcome.tried.count, outcome.checked.largest.unwrap().text.len()), (600, 10));
    // Each shape has shown it twice.
    assert!(fake.clock.get() < 600 + 2 * 3 * 100 + 2 * 60 + 1);
}

#[test]
fn an_oracle_that_is_slow_on_every_input_still_sees_long_ones() {
    let oracle = |_: &str| Reply::Answer("0".into());
    let outcome = Fake { oracle, oracle_time: |_| 100, ..right() }.search();
    assert!(outcome.checked.count < 150, "{}", outcome.checked.count);
    assert_eq!(outcome.checked.largest.unwrap().text.len(), 300);
}

#[test]
fn a_slow_oracle_gets_the_short_inputs_of_a_size_first() {
    let oracle_time = |text: &str| if text.len() > 201 { 200 } else { 1 };
    let fake = Fake { oracle: |_| Reply::Answer("0".into()), oracle_time, ..right() };
    let input = |seed: u64| {
        let recipe = Recipe { shape: 0, size: 200, is_exact: true, seed };
        Input { text: "1".repeat(200 + seed as usize % 10), recipe, form: Form::Made }
    };
    let mut reach = oracle::Reach::new(&fake, &fake, Duration::from_secs(1));
    reach.allow(Budget { work: Some(MILLISECOND), time: Some(Duration::from_millis(500)) });
    let tests = reach.ask((0..100).map(input).collect(), oracle::Wave::default()).unwrap();
    let (short, long): (Vec<_>, Vec<_>) = tests.iter().partition(|it| it.input.text.len() <= 201);
    assert!(short.iter().all(|test| test.expected().is_some()));
    assert!(long.iter().filter(|test| test.expected().is_some()).count() <= 3);
}

#[test]
fn one_slow_reply_costs_one_answer() {
    thread_local!(static WAS_SLOW: Cell<bool> = const { Cell::new(false) });
    let oracle =
        |_: &str| if WAS_SLOW.replace(true) { Reply::Answer("0".into()) } else { Reply::TooSlow };
    assert_eq!(Fake { oracle, ..right() }.search().checked.count, 599);
}
