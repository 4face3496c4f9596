//! The start of `main` in a problem that reads stdin itself.

use std::io::{self, IsTerminal, Seek, Write};
use std::process::{Command, ExitCode, Stdio, Termination};

use notation::encoding::decode;
use notation::examples::clean_text;

use crate::program::{Program, stdin_file};
use crate::rules::{Rules, Tokens};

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
            [$($expects,)? "its input, as in the statement's examples"][0],
        )
    };
}

/// Set for the copy of the process that gets the cleaned input.
const ALREADY_CLEAN: &str = "HARNESS_INPUT_IS_CLEAN";

/// Returns the approach's index and whether to time it, once stdin holds clean input.
pub fn prepare(
    name: &'static str,
    names: &[&str],
    rules: &[Rules],
    expects: &str,
) -> (usize, bool) {
    let program = Program::start(name, names);
    if std::env::var_os(ALREADY_CLEAN).is_none() {
        clean_stdin(&program, rules.first().copied(), expects);
    }
    (program.approach, program.timing)
}

fn clean_stdin(program: &Program, rules: Option<Rules>, expects: &str) {
    let position = stdin_file().and_then(|mut file| Some((file.stream_position().ok()?, file)));
    let original = match (io::stdin().is_terminal(), rules) {
        (false, _) => program.read_all(),
        (true, Some(rules)) => program.read_typed(expects, |typed| {
            let (text, _) = clean_text(&String::from_utf8_lossy(typed), true);
            !Tokens::check(&text, rules).is_err_and(|error| error.incomplete)
        }),
        // Without rules, only the program itself knows when the input is complete.
        (true, None) => return eprintln!("{} expects {expects}", program.name),
    };
    let input = decode(original.clone()).unwrap_or_else(|cause| program.refuse(cause));
    let (text, skipped_lines) = clean_text(&input.text, rules.is_some());
    if input.lossy && text.contains(char::REPLACEMENT_CHARACTER) {
        program.refuse("the input is not UTF-8 or UTF-16 text; save it as UTF-8");
    }
    if let Some(Err(mut error)) = rules.map(|rules| Tokens::check(&text, rules)) {
        error.line += skipped_lines;
        program.refuse(error);
    }
    let rewind = |(start, mut file): (u64, std::fs::File)| file.seek(io::SeekFrom::Start(start));
    if text.as_bytes() != original || position.is_none_or(|position| rewind(position).is_err()) {
        let error = restart_with(&text);
        program.refuse(format!("cannot start again with the cleaned input: {error}"));
    }
}

/// Safe Rust cannot replace its own stdin, so this runs the program again and ends as that does.
fn restart_with(input: &str) -> io::Error {
    let status = std::env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).env(ALREADY_CLEAN, "1").stdin(Stdio::piped());
        let mut child = command.spawn()?;
        // A program need not read all of its input.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        child.wait()
    });
    match status.map(|status| (status.code(), status)) {
        Ok((Some(code), _)) => std::process::exit(code),
        Ok((None, status)) => {
            eprintln!("ended by {status}");
            std::process::abort()
        }
        Err(error) => error,
    }
}

/// Ends the process after an approach that is a whole program.
pub fn finish(result: impl Termination, stopwatch: crate::program::Stopwatch) -> ! {
    drop(stopwatch);
    std::process::exit(i32::from(result.report() != ExitCode::SUCCESS))
}
