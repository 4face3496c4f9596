//! Design problems: a list of method names, then a list of their argument lists.

use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

use notation::protocol::PANICKED_CALL;
use notation::{InputError, OpenList, Parsed, Parser, Write, quoted, same_name, say};

use crate::driver::Session;
use crate::program::is_judged;

/// The number of the call that runs, from 1.
static RUNNING_CALL: AtomicUsize = AtomicUsize::new(0);

/// It takes a hook, because a panic may abort without dropping anything.
fn name_the_call_on_panic() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let number = RUNNING_CALL.load(Ordering::Relaxed);
        if is_judged() {
            eprintln!("{PANICKED_CALL}{number}");
        } else {
            eprintln!("{}", say!(program.panicked_call, number));
        }
    }));
}

struct MethodName<'text> {
    text: String,
    /// Where it stands in the input, for an error.
    place: Parser<'text>,
}

pub struct CallList<'a, 'text> {
    session: &'a mut Session<'text>,
    names: Vec<MethodName<'text>>,
    /// How many calls have been started.
    started: usize,
    all_arguments: OpenList,
}

impl<'a, 'text> CallList<'a, 'text> {
    pub fn read(session: &'a mut Session<'text>, class: &str) -> Parsed<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(name_the_call_on_panic);
        let cases = &mut session.cases;
        let names = cases.argument(|parser| {
            parser.list(|name| Ok(MethodName { place: *name, text: name.string()? }))
        })?;
        if names.first().is_none_or(|name| !same_name(&name.text, class)) {
            return Err(cases.broken_rule(say!(input.first_call, class = format!("{class:?}"))));
        }
        // Move to the lists of arguments, which are then read one call at a time.
        cases.parser = cases.argument(|parser| Ok(*parser))?;
        let all_arguments = cases.parser.open_list()?;
        Ok(Self { session, names, started: 0, all_arguments })
    }

    /// Moves to the next call; after the last, completes the answer.
    pub fn next_call(&mut self) -> Parsed<bool> {
        let has_arguments = self.session.cases.parser.next_item(&mut self.all_arguments)?;
        let calls = self.names.len();
        if has_arguments != (self.started < calls) {
            let cause = match has_arguments {
                true => say!(input.more_lists, calls),
                false => say!(input.fewer_lists, calls),
            };
            return Err(self.session.cases.parser.error(cause));
        }
        self.session.answers.push_str(match self.started {
            0 => "[null",
            _ if has_arguments => ",",
            _ => "]\n",
        });
        self.started += 1;
        Ok(has_arguments)
    }

    pub fn is(&self, method: &str) -> bool {
        same_name(&self.names[self.started - 1].text, method)
    }

    pub fn unknown_method(&self) -> Box<InputError> {
        let name = &self.names[self.started - 1];
        name.place.error(say!(input.unknown_method, name = quoted(&name.text)))
    }

    pub fn open_arguments(&mut self) -> Parsed<OpenList> {
        self.session.cases.parser.open_list()
    }

    pub fn argument<T>(
        &mut self,
        list: &mut OpenList,
        read: impl FnOnce(&mut Parser<'text>) -> Parsed<T>,
    ) -> Parsed<T> {
        let parser = &mut self.session.cases.parser;
        if parser.next_item(list)? { read(parser) } else { Err(self.wrong_count(false)) }
    }

    pub fn close_arguments(&mut self, mut list: OpenList) -> Parsed<()> {
        // Some statements write `[null]` for no arguments.
        while self.session.cases.parser.next_item(&mut list)? {
            if !self.session.cases.parser.eat_null() {
                return Err(self.wrong_count(true));
            }
        }
        Ok(())
    }

    fn wrong_count(&self, has_too_many: bool) -> Box<InputError> {
        let number = self.started;
        let name = quoted(&self.names[self.started - 1].text);
        self.session.cases.parser.error(match has_too_many {
            true => say!(input.many_arguments, number, name),
            false => say!(input.few_arguments, number, name),
        })
    }

    pub fn timed<T>(&mut self, call: impl FnOnce() -> T) -> T {
        RUNNING_CALL.store(self.started, Ordering::Relaxed);
        self.session.timed(call)
    }

    pub fn answer(&mut self, result: impl Write) {
        self.session.write(result);
    }
}
