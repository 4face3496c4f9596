//! Inputs for `judge stress` and `judge bench`.
//!
//! A problem's generator is the file `examples/NAME_generator.rs`. It makes typed values; shrinking
//! and printing follow from the types.
//!
//! ```no_run
//! use harness::generator::Generator;
//!
//! Generator::up_to(10_000)
//!     .shape("random", |random, size| (random.list(size, -9..=9), random.number(-18..=18)))
//!     .valid(|(nums, _target)| nums.len() >= 2)
//!     .run();
//! ```
//!
//! A tuple is one argument for each field. Values may be integers, `f64`, `bool`, `char`, `String`,
//! `Vec` (also for a linked list), arrays, [`Grid`], [`Tree`] and [`Calls`].

mod calls;
mod grid;
mod shrink;
mod tree;

pub use calls::Calls;
pub use grid::Grid;
pub use notation::random::Random;
pub use tree::Tree;

use notation::protocol::NO_INPUT;
use notation::{Write, message};

use crate::program::{Program, adopt_language};
use shrink::Shrink;

type Shape<T> = Box<dyn Fn(&mut Random, usize) -> T>;

pub struct Generator<T> {
    largest: usize,
    shapes: Vec<(&'static str, Shape<T>)>,
    is_valid: Box<dyn Fn(&T) -> bool>,
}

impl<T: Shrink + 'static> Generator<T> {
    /// `largest` is the size of the judge's largest input. What a size counts is the shapes' choice.
    pub fn up_to(largest: usize) -> Self {
        Self { largest, shapes: Vec::new(), is_valid: Box::new(|_| true) }
    }

    /// Adds a kind of input. `make` gets sizes from 1 up, and `judge bench --size` may exceed the
    /// largest.
    pub fn shape(
        mut self,
        name: &'static str,
        make: impl Fn(&mut Random, usize) -> T + 'static,
    ) -> Self {
        self.shapes.push((name, Box::new(make)));
        self
    }

    /// What the statement promises. Inputs without it, made or shrunk, are passed over.
    pub fn valid(self, is_valid: impl Fn(&T) -> bool + 'static) -> Self {
        Self { is_valid: Box::new(is_valid), ..self }
    }

    /// Serves inputs in LeetCode's format.
    pub fn run(self)
    where
        T: Write,
    {
        self.run_with(|input| {
            let mut text = String::new();
            input.write_arguments(&mut text);
            text
        });
    }

    /// Serves inputs as `print` writes them, such as for a stdin judge.
    ///
    /// Each call of the program gives one input, so that the runner can treat it like any other:
    /// - With no arguments, it prints the largest size and the shapes' names, one a line.
    /// - `SHAPE SIZE SEED` prints an input. The shape is an index.
    /// - Further numbers are shrinking steps, each the index of a smaller input. The last is only
    ///   where the search for a valid one starts; the index that it found goes to stderr.
    pub fn run_with(self, print: impl Fn(&T) -> String) {
        adopt_language();
        let program = Program { name: "generator", approach: 0, timing: false };
        let numbers: Result<Vec<u64>, _> =
            std::env::args().skip(1).map(|word| word.parse()).collect();
        let input = match numbers.as_deref() {
            Ok([]) => {
                let names: Vec<&str> = self.shapes.iter().map(|(name, _)| *name).collect();
                return program.print(&format!("{}\n{}\n", self.largest, names.join("\n")));
            }
            Ok([shape, size, seed, steps @ ..]) if (*shape as usize) < self.shapes.len() => self
                .make(*shape as usize, *size as usize, *seed)
                .and_then(|made| self.shrink(made, steps)),
            _ => program.refuse(message!(program.generator_usage)),
        };
        let Some(input) = input else { std::process::exit(NO_INPUT) };
        program.print(&(print(&input).trim_end_matches('\n').to_owned() + "\n"));
    }

    fn make(&self, shape: usize, size: usize, seed: u64) -> Option<T> {
        const ATTEMPTS: usize = 200;
        let mut random = Random::new(seed);
        let (_, make) = &self.shapes[shape];
        (0..ATTEMPTS).map(|_| make(&mut random, size)).find(&self.is_valid)
    }

    fn shrink(&self, mut input: T, steps: &[u64]) -> Option<T> {
        let Some((&start, taken)) = steps.split_last() else { return Some(input) };
        for &step in taken {
            let smaller = input.smaller().nth(step as usize)?;
            input = smaller;
        }
        let mut candidates = input.smaller().enumerate().skip(start as usize);
        let (index, found) = candidates.find(|(_, candidate)| (self.is_valid)(candidate))?;
        eprintln!("{index}");
        Some(found)
    }
}
