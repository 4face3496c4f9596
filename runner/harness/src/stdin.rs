//! The start of `main` in a problem that reads stdin itself.

use std::process::{ExitCode, Termination};

use crate::program::Program;
use crate::rules::Rules;
use crate::tidying::tidy_stdin;

/// Chooses the approach and cleans stdin, before `main` reads it with proconio or anything else.
///
/// Where `main` reads and prints for all approaches, the call gives the chosen one's function, and
/// `judge paste` writes that function's path in its place:
///
/// ```text
/// let fill = harness::stdin! {
///     fill(grid: &mut [Vec<u8>]),
///     approaches: [padded_flood, backtrack],
///     rules: rules::check,
///     expects: "n, then n rows of n cells",
/// };
/// ```
///
/// Where each approach is a whole program with a `pub fn main`, it is a local-only statement, and
/// `main` names the rest of this function:
///
/// ```text
/// #[cfg(feature = "local")]
/// harness::stdin!(approaches: [main, brute]);
/// ```
///
/// `rules` is an optional `fn(&mut Tokens) -> Result<(), String>`; see [`Tokens`]. `expects` is
/// what someone who types the input is told.
#[macro_export]
macro_rules! stdin {
    (
        $function:ident($($name:ident: $type:ty),* $(,)?),
        approaches: [$($approach:ident),+ $(,)?] $($options:tt)*
    ) => {{
        let (approach, timing) = $crate::__prepare!([$($approach)+] $($options)*);
        let solve = [$($approach::$function),+][approach];
        move |$($name: $type),*| {
            let _stopwatch = $crate::internal::Stopwatch::start(timing);
            solve($($name),*)
        }
    }};
    (approaches: [main $(, $approach:ident)* $(,)?] $($options:tt)*) => {
        let (approach, timing) = $crate::__prepare!([main $($approach)*] $($options)*);
        let stopwatch = $crate::internal::Stopwatch::start(timing);
        let others: &[fn($crate::internal::Stopwatch) -> !] =
            &[$(|stopwatch| $crate::internal::finish($approach::main(), stopwatch)),*];
        if approach > 0 {
            others[approach - 1](stopwatch);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __prepare {
    ([$($approach:ident)+] $(, rules: $rules:path)? $(, expects: $expects:literal)? $(,)?) => {
        $crate::internal::prepare(
            env!("CARGO_PKG_NAME"),
            &[$(stringify!($approach)),+],
            &[$($rules)?],
            &[$($expects)?],
        )
    };
}

/// Returns the approach's index and whether to time it, once stdin holds clean input.
pub fn prepare(
    name: &'static str,
    names: &[&str],
    rules: &[Rules],
    expects: &[&str],
) -> (usize, bool) {
    let program = Program::start(name, names);
    tidy_stdin(program, rules.first().copied(), expects.first().copied());
    (program.approach, program.timing)
}

/// Ends the process after an approach that is a whole program.
pub fn finish(result: impl Termination, stopwatch: crate::program::Stopwatch) -> ! {
    drop(stopwatch);
    std::process::exit(i32::from(result.report() != ExitCode::SUCCESS))
}
