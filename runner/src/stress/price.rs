//! What each kind of program costs. The kind is told from its command, and never from a measurement.

use std::path::Path;

use exec::Program;
use generate::Inputs;

use super::search::{MICROSECOND, Price, Work};

const NATIVE: Price = Price { start: 1500 * MICROSECOND, input: 3 * MICROSECOND, cell: 25 };
const INTERPRETED: Price =
    Price { start: 24_000 * MICROSECOND, input: 20 * MICROSECOND, cell: 300 };
const JAVA: Price = Price { start: 70_000 * MICROSECOND, input: 10 * MICROSECOND, cell: 150 };

/// A run in a fork, or for Java in a machine that is already running.
const NATIVE_FORK: Work = 400 * MICROSECOND;
const PYTHON_FORK: Work = 1600 * MICROSECOND;
const JAVA_FORK: Work = 3000 * MICROSECOND;

/// Making an input from the constraints, and checking it.
pub fn of_making(inputs: &Inputs) -> Price {
    let cell = if inputs.has_linked_items() { 140 } else { 50 };
    Price { start: 0, input: 6 * MICROSECOND, cell }
}

/// `takes_many` says that one process gets many inputs.
pub fn of(program: &Program, takes_many: bool) -> Price {
    // The program may stand behind another, such as `env`.
    let mut kinds = program.command.iter().filter_map(|word| of_word(Path::new(word)));
    let price = kinds.next().unwrap_or(NATIVE);
    if takes_many {
        return price;
    }
    let run = match price {
        _ if program.server.is_none() => price.start,
        INTERPRETED => PYTHON_FORK,
        JAVA => JAVA_FORK,
        _ => NATIVE_FORK,
    };
    // Two such processes run side by side.
    Price { start: 0, input: run / 2, ..price }
}

fn of_word(word: &Path) -> Option<Price> {
    let name = word.file_name()?.to_str()?.trim_end_matches(".exe");
    let ending = word.extension().and_then(|ending| ending.to_str());
    match (name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'), ending) {
        ("java" | "kotlin" | "scala" | "dotnet" | "node", _) | (_, Some("js")) => Some(JAVA),
        ("python" | "pypy" | "ruby" | "php", _) | (_, Some("py" | "rb")) => Some(INTERPRETED),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_tells_the_kind_of_its_program() {
        for (command, kind) in [
            ("/usr/bin/python3.12 -S a", INTERPRETED),
            ("env A=1 ./slow.py", INTERPRETED),
            ("java -cp out Main", JAVA),
            ("python/a.out", NATIVE),
        ] {
            assert_eq!(of(&Program::parse(command).unwrap(), true).start, kind.start, "{command}");
        }
    }
}
