//! What the `main` of a LeetCode problem does: read stdin, solve each case, print.

use std::fs::File;
use std::io::{BufWriter, IsTerminal, Write as _};
use std::time::{Duration, Instant};

use notation::encoding::decode;
use notation::examples::Cases;
use notation::protocol::{ANSWERS, ANSWERS_MAY_WAIT, RAISED_STACK};
use notation::{Parsed, Parser, Write, say};

use crate::program::{Program, report_time};

/// Reads one case, and solves it with the approach of this index.
type Solve = fn(usize, &mut Session<'_>) -> Parsed<()>;

/// One pass over the input: its cases, and the answers so far.
pub struct Session<'a> {
    pub cases: Cases<'a>,
    pub(crate) answers: String,
    solving_time: Duration,
}

impl Session<'_> {
    pub fn timed<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(call());
        self.solving_time += start.elapsed();
        result
    }

    pub(crate) fn write<T: Write>(&mut self, value: T) {
        value.write(&mut self.answers);
        if T::HAS_NODES {
            std::mem::forget(value);
        }
    }

    /// Answers with `result`, or with the first argument if the solution worked on it in place.
    pub fn answer<R: Write, First: Write>(&mut self, result: R, mut first: Option<First>) {
        let cut =
            |list: &mut First| result.as_length().is_some_and(|length| list.keep_first(length));
        match first.take_if(|first| R::IS_NOTHING || cut(first)) {
            Some(changed) => self.write(changed),
            None => self.write(result),
        }
        self.answers.push('\n');
    }
}

/// This only reserves addresses. Memory is used once recursion reaches it.
const STACK_BYTES: usize = 512 << 20;

pub fn run(name: &'static str, approaches: &[&str], parameters: &[&str], solve: Solve) {
    let program = Program::start(name, approaches);
    let answers = std::env::var_os(ANSWERS).map(File::create).transpose();
    let answers = answers.unwrap_or_else(|error| program.cannot_answer(&error));
    let problem = Problem { program, parameters, solve, answers };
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
    /// Where the judge wants the answers.
    answers: Option<File>,
}

impl Problem<'_> {
    fn answer_stdin(&self) {
        let mut answered = None;
        let bytes = if self.parameters.is_empty() && std::io::stdin().is_terminal() {
            Vec::new()
        } else if std::io::stdin().is_terminal() {
            let names = self.parameters.join(", ");
            let prompt = say!(program.expects_arguments, name = self.program.name, names);
            self.program.read_typed(&prompt, |typed| {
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
            Err(error) => self.program.refuse_input(&error),
        }
    }

    fn decode(&self, bytes: Vec<u8>) -> String {
        decode(bytes).unwrap_or_else(|cause| self.program.refuse(cause))
    }

    /// Answers for stdout are held back, so that bad input never leaves a part of them behind.
    fn solve_all(&self, input: &str, typing: bool) -> Parsed<(String, Duration)> {
        let parser = Parser { typing, ..Parser::new(input) };
        let cases = Cases::new(parser, self.parameters);
        let mut session = Session { cases, answers: String::new(), solving_time: Duration::ZERO };
        let mut file = self.answers.as_ref().map(BufWriter::new);
        let mut written_at = Duration::ZERO;
        let may_wait = std::env::var_os(ANSWERS_MAY_WAIT).is_some();
        while session.cases.next_case() {
            (self.solve)(self.program.approach, &mut session)?;
            let Some(file) = &mut file else { continue };
            let mut written = file.write_all(session.answers.as_bytes());
            // A write takes longer than most small cases do.
            if !may_wait || session.solving_time - written_at > Duration::from_micros(200) {
                (written, written_at) = (written.and_then(|()| file.flush()), session.solving_time);
            }
            written.unwrap_or_else(|error| self.program.cannot_answer(&error));
            session.answers.clear();
        }
        if let Some(Err(error)) = file.map(|mut file| file.flush()) {
            self.program.cannot_answer(&error);
        }
        Ok((session.answers, session.solving_time))
    }

    fn median_time(&self, input: &str) -> Duration {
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
