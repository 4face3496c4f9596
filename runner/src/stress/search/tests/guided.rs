//! The guided search, on real inputs and a program whose cost is a formula.

use std::time::Duration;

use anyhow::Result;
use exec::Fault;
use generate::{Inputs, Recipe, Size};
use notation::{Function, Parameter, Signature, Type};
use spec::Format;

use crate::judge::{Cause, Judgement, Refusal};
use crate::stress::search::*;

struct Fake {
    inputs: Inputs,
    /// The steps that the program takes. More than a billion are a timeout.
    cost: fn(&str) -> u64,
    /// How many of its branches it gets through. It crashes in the sixth.
    depth: fn(&str) -> usize,
    seed: u64,
}

impl Fake {
    fn new(cost: fn(&str) -> u64, depth: fn(&str) -> usize) -> Self {
        let parameters = vec![Parameter { name: "s".into(), kind: Type::Text, in_place: false }];
        let function = Function { name: "f".into(), parameters, returns: Type::Bool, answer_in: 0 };
        let format = Format::leetcode(&Signature::Function(function)).unwrap();
        let lines = ["1 <= s.length <= 100000".into(), "s consists of digits".into()];
        let inputs = Inputs::new(format, &lines, &[], &[]).unwrap();
        Self { inputs, cost, depth, seed: 1 }
    }

    fn run(&self, input: &Input) -> Option<Judgement> {
        if (self.depth)(&input.text) >= 6 {
            return Some(Cause::Fault(Fault::Exit(1)).into());
        }
        let limit = Duration::from_secs(2);
        ((self.cost)(&input.text) > 1 << 30).then(|| Cause::Fault(Fault::Time { limit }).into())
    }

    /// The text that it fails on.
    fn search(&self, is_guided: bool) -> Option<String> {
        let schedule = Schedule {
            approaches: 1,
            shapes: generate::SHAPES.len(),
            largest: 100_000,
            runs: 30,
            seed: self.seed,
            budget: Budget { work: Some(5000 * MILLISECOND), time: None },
            oracle_budget: Budget::default(),
            oracle_limit: Duration::ZERO,
            shrinking: Budget::default(),
            is_guided,
        };
        let outcomes = run(self, self, Some(&self.inputs), &schedule, &mut |_| {}).unwrap();
        Some(outcomes.by_approach[0].failures.first()?.tests[0].input.text.clone())
    }
}

impl Source for Fake {
    fn price(&self) -> Price {
        Price::default()
    }

    fn make(&self, recipes: &[Recipe], _: Stop) -> Result<Vec<Input>> {
        let make = |&recipe: &Recipe| {
            Some(Input {
                text: self.inputs.write(&self.inputs.make(recipe)?),
                recipe,
                form: Form::Made,
            })
        };
        Ok(recipes.iter().filter_map(make).collect())
    }

    fn smaller(&self, _: &Input, _: usize) -> Result<Smaller> {
        Ok(Smaller::default())
    }

    fn restrictions(&self, _: &Input) -> Vec<Restriction> {
        Vec::new()
    }

    fn is_like_samples(&self, _: &Input) -> bool {
        true
    }

    fn sizes(&self, _: &Input) -> Vec<Size> {
        Vec::new()
    }

    fn note_refusal(&self, _: &Input, _: &Refusal) -> Result<()> {
        Ok(())
    }
}

impl Tester for Fake {
    fn price(&self, _: usize) -> Price {
        Price::default()
    }

    fn can_count(&self, _: usize) -> Result<bool> {
        Ok(true)
    }

    fn count(&self, _: usize, inputs: &[&str], limit: StepLimit) -> Result<Vec<Option<Counts>>> {
        let count = |text: &&str| {
            let steps = Some((self.cost)(text)).filter(|steps| *steps <= limit.steps);
            Some(Counts { steps, features: vec![(self.depth)(text) as u32], ..Counts::default() })
        };
        Ok(inputs.iter().map(count).collect())
    }

    fn try_all(&self, _: Subject, tests: &[Test], _: Effort) -> Result<Vec<Trial>> {
        Ok(vec![match self.run(&tests[0].input) {
            Some(judgement) => Trial::Failed { judgement: judgement.into(), earlier: 0 },
            None => Trial::Passed { is_checked: false, time: Duration::ZERO },
        }])
    }

    fn try_as_a_case(&self, _: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        Ok(self.run(&tests[0].input))
    }

    fn runs_on_samples(&self, _: Subject) -> Result<bool> {
        Ok(true)
    }

    fn time_used(&self) -> Duration {
        Duration::ZERO
    }
}

#[test]
fn a_cost_that_no_shape_has_is_climbed_and_grown() {
    // It is quadratic in how often a 7 follows a 2.
    let cost = |text: &str| text.len() as u64 + 2 * (text.matches("27").count() as u64).pow(2);
    assert_eq!(Fake::new(cost, |_| 0).search(false), None);
    // The climb is left to chance, so one seed may miss.
    let search = |seed| Fake { seed, ..Fake::new(cost, |_| 0) }.search(true);
    let found: Vec<String> = (1..=4).filter_map(search).collect();
    assert!(found.len() >= 3);
    assert!(found.iter().all(|text| text.matches("27").count() > 20_000));
    assert_eq!(search(2), search(2));
}

#[test]
fn new_code_leads_on_to_a_crash_behind_it() {
    let depth =
        |text: &str| text.bytes().skip(1).zip("314152".bytes()).take_while(|(a, b)| a == b).count();
    assert_eq!(Fake::new(|_| 1, depth).search(false), None);
    assert!(Fake::new(|_| 1, depth).search(true).unwrap().starts_with("\"314152"));
}
