//! What the `main` of a LeetCode problem does: read stdin, solve each case, print.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use crate::cases::Cases;
use crate::encoding::{Decoded, decode};
use crate::format::parser::{Parsed, Parser};
use crate::program::{Program, RAISED_STACK, report_time};

/// Reads one case, and solves it with the approach of this index.
type Solve = fn(usize, &mut Cases<'_>) -> Parsed<()>;

/// Address space only: pages count once recursion reaches them.
const STACK_BYTES: usize = 512 << 20;

pub fn run(name: &'static str, approaches: &[&str], parameters: &[&str], solve: Solve) {
    let problem = Problem { program: Program::start(name, approaches), parameters, solve };
    if std::env::var_os(RAISED_STACK).is_some() {
        return problem.answer_stdin();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, || problem.answer_stdin()) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => problem.answer_stdin(),
        }
    });
}

struct Problem<'a> {
    program: Program,
    parameters: &'a [&'a str],
    solve: Solve,
}

impl Problem<'_> {
    fn answer_stdin(&self) {
        let mut answered = None;
        let bytes = if self.parameters.is_empty() && std::io::stdin().is_terminal() {
            Vec::new()
        } else if std::io::stdin().is_terminal() {
            let names = self.parameters.join(", ");
            let expected = format!("{names}, written as in LeetCode's examples");
            self.program.read_typed(&expected, |typed| {
                let result = self.solve_all(&self.decode(typed.to_vec()), true);
                answered =
                    Some(result).filter(|result| !result.as_ref().is_err_and(|e| e.incomplete));
                answered.is_some()
            })
        } else {
            self.program.read_all()
        };
        let input = self.decode(bytes);
        match answered.unwrap_or_else(|| self.solve_all(&input, false)) {
            Ok(_) if self.program.timing => report_time(self.median_time(&input)),
            Ok((answers, _)) => self.program.print(&answers),
            Err(error) => self.program.refuse(error),
        }
    }

    fn decode(&self, bytes: Vec<u8>) -> Decoded {
        decode(bytes).unwrap_or_else(|cause| self.program.refuse(cause))
    }

    /// The answers are held back, so that bad input never leaves a part of them behind.
    fn solve_all(&self, input: &Decoded, typing: bool) -> Parsed<(String, Duration)> {
        let parser = Parser { typing, lossy: input.lossy, ..Parser::new(&input.text) };
        let mut cases = Cases::new(parser, self.parameters);
        while cases.next_case() {
            (self.solve)(self.program.approach, &mut cases)?;
        }
        Ok((cases.answers, cases.solving_time))
    }

    fn median_time(&self, input: &Decoded) -> Duration {
        const BUDGET: Duration = Duration::from_millis(15);
        let start = Instant::now();
        let mut times = Vec::new();
        while times.is_empty() || start.elapsed() < BUDGET {
            times.push(self.solve_all(input, false).map_or(Duration::ZERO, |(_, time)| time));
        }
        times.sort_unstable();
        times[times.len() / 2]
    }
}
