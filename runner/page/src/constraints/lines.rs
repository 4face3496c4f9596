//! The constraints found so far, and the test that a new one must pass.

use notation::{Type, camel_case};
use spec::read::{Reading, read};
use spec::{Data, Format, item_of};

use crate::phrases::has;
use crate::sentences::words;

/// Each try reads all of the lines again. No real page needs a tenth of these.
const MAX_TRIES: usize = 1000;

/// A parameter, spelled as the page spells it.
pub struct Parameter {
    pub name: String,
    /// A list, a string or a tree.
    pub has_items: bool,
}

pub struct Lines<'a> {
    format: &'a Format,
    examples: &'a [Data],
    pub parameters: Vec<Parameter>,
    pub all: Vec<String>,
    tries: usize,
}

impl<'a> Lines<'a> {
    pub fn new(format: &'a Format, examples: &'a [Data], all: Vec<String>) -> Self {
        let mut parameters: Vec<Parameter> = Vec::new();
        for (name, path) in &format.names {
            let name = camel_case(name);
            if parameters.iter().all(|known| known.name != name) {
                let has_items = format.kind_at(path).and_then(item_of).is_some();
                parameters.push(Parameter { name, has_items });
            }
        }
        Self { format, examples, parameters, all, tries: 0 }
    }

    pub fn reading(&self) -> Reading {
        read(self.format, &self.all, self.examples)
    }

    /// The names of the parameters that have items.
    pub fn lists(&self) -> Vec<String> {
        let lists = self.parameters.iter().filter(|parameter| parameter.has_items);
        lists.map(|list| list.name.clone()).collect()
    }

    /// The parameters that `text` names, in the order of the signature.
    pub fn named_in(&self, text: &str) -> Vec<&Parameter> {
        // Neither the English article nor the ending of "node's" is a parameter.
        let text = text.replace("'s", "");
        let is_article = text.is_ascii()
            && !text.ends_with(" a")
            && !has(&text, "a and |a,|a[|a.|a is |a of |a with ");
        let is_named = |name: &str| {
            words(&text).any(|word| word.eq_ignore_ascii_case(name)) && !(name == "a" && is_article)
        };
        self.parameters.iter().filter(|parameter| is_named(&parameter.name)).collect()
    }

    /// Whether the examples have a string with a syntax that random characters would break. One of
    /// only letters, or of only digits, has none, and a line may have stated the syntax.
    pub fn has_syntax(&self) -> bool {
        let is_text = |kind: &Type| kind.item().unwrap_or(kind) == &Type::Text;
        let facts = self.reading().facts;
        for (index, (_, path)) in self.format.names.iter().enumerate() {
            let is_stated = facts.iter().any(|fact| fact.states_syntax_of(path));
            if is_stated || !self.format.kind_at(path).is_some_and(is_text) {
                continue;
            }
            // A method's argument is not at a fixed place in an example.
            if path.len() > 1 {
                return true;
            }
            let strings = self.examples.iter().filter_map(|example| example.items().get(index));
            let codes: Vec<i64> = strings.flat_map(Data::numbers).collect();
            let are_all = |class: fn(&u8) -> bool| {
                codes.iter().all(|&code| u8::try_from(code).is_ok_and(|byte| class(&byte)))
            };
            if !are_all(u8::is_ascii_alphabetic) && !are_all(u8::is_ascii_digit) {
                return true;
            }
        }
        false
    }

    /// Whether a line with one of the phrases is read as an idiom.
    pub fn has_idiom(&self, phrases: &str) -> bool {
        self.all.iter().any(|line| has(line, phrases))
            && self.reading().idioms.iter().any(|line| has(line, phrases))
    }

    pub fn has_binary_tree(&self) -> bool {
        let mut kinds = self.format.names.iter().filter_map(|(_, path)| self.format.kind_at(path));
        kinds.any(|kind| kind.item().unwrap_or(kind) == &Type::Tree)
    }

    /// The same as [`Self::add`], for a line that is one of the grammar's idioms. Those take no
    /// topic from elsewhere and pass over no claim, so any piece of prose may be tried.
    pub fn add_idiom(&mut self, line: &str) -> bool {
        let all = [&self.all[..], &[line.to_owned()]].concat();
        self.tries += 1;
        self.tries <= MAX_TRIES
            && read(self.format, &all, self.examples).idioms.iter().any(|idiom| idiom == line)
            && self.add(line)
    }

    /// Says whether the line is understood and every example keeps it. It is added if it also says
    /// something new.
    pub fn add(&mut self, line: &str) -> bool {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return false;
        }
        let before = self.reading().facts;
        self.all.push(line.to_owned());
        let after = self.reading();
        let is_kept = after.unread.iter().all(|(unread, _)| unread != line);
        if !is_kept || after.facts.iter().all(|fact| before.contains(fact)) {
            self.all.pop();
        }
        is_kept
    }
}
