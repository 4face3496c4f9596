//! The format of one problem's input, whatever it comes from.

use messages::say;
use notation::{Signature, Type, Value};

use super::decimals::Decimals;
use super::declarations::{Declarations, kind_of};
use super::field::Field;
use super::form::form;
use super::kinds::item_of;
use super::parse::parse_layout;
use super::{leetcode, sample, write};
use crate::data::Data;
use crate::fact::{Expr, Fact, Path};

#[derive(Clone)]
enum Layout {
    LeetCode(Signature),
    /// From a program, which does not say where lines end.
    Stdin(Field),
    /// From the `layout` notation, which does.
    Lines(Field),
}

#[derive(Clone)]
pub struct Format {
    layout: Layout,
    /// A tuple of all arguments. A design problem has a list of calls for each method, each call
    /// with its arguments and then its time.
    pub kind: Type,
    /// Several methods may have a parameter of one name.
    pub names: Vec<(String, Path)>,
    /// The list of each method's calls.
    pub methods: Vec<(String, Path)>,
    /// What holds without being said, such as that a list is as long as the number before it.
    pub implied: Vec<Fact>,
    /// The columns that say of which kind a query is.
    pub query_kinds: Vec<Path>,
    decimals: Decimals,
}

impl Format {
    pub fn leetcode(signature: &Signature) -> Result<Self, String> {
        let (kind, declarations) = leetcode::declare(signature)?;
        Ok(Self::new(Layout::LeetCode(signature.clone()), kind, declarations))
    }

    /// The format that a `layout` describes, such as `n m; (u v w)[m]`.
    pub fn of_layout(text: &str) -> Result<Self, String> {
        Self::of_fields(parse_layout(text)?, Layout::Lines)
    }

    /// The format of what a program reads.
    pub fn stdin(fields: Vec<Field>) -> Result<Self, String> {
        Self::of_fields(fields, Layout::Stdin)
    }

    fn of_fields(fields: Vec<Field>, layout: fn(Field) -> Layout) -> Result<Self, String> {
        let whole = Field::Tuple(fields);
        let declarations = Declarations::of_fields(&whole)?;
        let kind = kind_of(&whole);
        Ok(Self::new(layout(whole), kind, declarations))
    }

    fn new(layout: Layout, kind: Type, declarations: Declarations) -> Self {
        let Declarations { names, methods, implied, query_kinds } = declarations;
        Self { layout, kind, names, methods, implied, query_kinds, decimals: Decimals::default() }
    }

    /// Those of a stdin input.
    pub fn fields(&self) -> &[Field] {
        match &self.layout {
            Layout::Stdin(Field::Tuple(fields)) | Layout::Lines(Field::Tuple(fields)) => fields,
            _ => &[],
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.layout, Layout::Stdin(_) | Layout::Lines(_))
    }

    /// Whether it comes from the `layout` notation.
    pub fn has_layout(&self) -> bool {
        matches!(self.layout, Layout::Lines(_))
    }

    /// `None` if the path has a step that the type does not.
    pub fn kind_at(&self, path: &[Expr]) -> Option<&Type> {
        path.iter().try_fold(&self.kind, |kind, step| match kind {
            Type::Tuple(fields) => fields.get(usize::try_from(step.constant()?).ok()?),
            _ => item_of(kind),
        })
    }

    /// A path as a constraint would write it.
    pub fn describe(&self, path: &[Expr]) -> Option<String> {
        let is_start = |named: &Path| {
            named.len() <= path.len()
                && named.iter().zip(path).all(|(a, b)| a.constant() == b.constant())
        };
        let names = self.names.iter().filter(|(_, named)| is_start(named));
        let (name, start) = names.max_by_key(|(_, named)| named.len())?;
        let mut letters = "ijkl".chars().cycle();
        let step = |step: &Expr| match step.constant() {
            Some(at) => format!("[{at}]"),
            None => format!("[{}]", letters.next().unwrap_or('i')),
        };
        Some(name.clone() + &path[start.len()..].iter().map(step).collect::<String>())
    }

    /// The inputs in a text. One that does not fit the format is left out.
    pub fn read(&self, text: &str) -> Vec<Data> {
        match &self.layout {
            Layout::LeetCode(signature) => leetcode::read(signature, &self.kind, text),
            Layout::Stdin(whole) | Layout::Lines(whole) => {
                Vec::from_iter(sample::read(whole, text))
            }
        }
    }

    /// Why a text is no input of this format, if it is not.
    pub fn misfit(&self, text: &str) -> Option<String> {
        match &self.layout {
            Layout::Stdin(whole) | Layout::Lines(whole) => sample::read(whole, text).err(),
            Layout::LeetCode(_) if self.read(text).is_empty() => {
                Some(say!(constraints.other_arguments))
            }
            Layout::LeetCode(_) => None,
        }
    }

    pub fn write(&self, data: &Data) -> String {
        match &self.layout {
            Layout::LeetCode(signature) => leetcode::write(signature, &self.kind, data),
            Layout::Stdin(whole) => write::by_types(whole, data),
            Layout::Lines(whole) => write::by_lines(whole, data, &self.decimals),
        }
    }

    pub fn learn_decimals(&mut self, samples: &[String]) {
        let Layout::Lines(whole) = &self.layout else { return };
        let traces = samples.iter().filter_map(|text| sample::trace(whole, text));
        for seen in traces.filter(|trace| trace.is_whole).flat_map(|trace| trace.words) {
            if seen.variable.all().contains(&&Field::Word(Type::Float)) {
                self.decimals.note(seen.name(), seen.text);
            }
        }
    }

    /// The distance between neighbouring values at a path.
    pub fn step_at(&self, path: &[Expr]) -> i64 {
        match (&self.layout, self.kind_at(path), self.describe(path)) {
            (Layout::Lines(_), Some(Type::Float), Some(name)) => {
                self.decimals.of(name.split('[').next().unwrap_or_default()).step()
            }
            _ => 1,
        }
    }

    /// Gives an input its form. `None` if a part that is written is missing.
    pub fn put_in_form(&self, mut data: Data) -> Option<Data> {
        if let Layout::Lines(whole) = &self.layout {
            form(whole, "", &mut data, &self.decimals)?;
        }
        Some(data)
    }

    /// The type of the answer, if the problem is one function.
    pub fn answer(&self) -> Option<Type> {
        match &self.layout {
            Layout::LeetCode(signature @ Signature::Function(_)) => Some(signature.answer()),
            _ => None,
        }
    }

    /// For reading lines that name the answer, which follows the arguments.
    pub fn with_answer(&self) -> Option<Self> {
        let mut whole = self.clone();
        let arguments = leetcode::fields(&self.kind);
        whole.names.push(("answer".into(), vec![Expr::at(arguments.len())]));
        whole.kind = Type::Tuple([arguments, &[self.answer()?]].concat());
        Some(whole)
    }

    /// An input in the form of [`Self::with_answer`]. `None` if the answer is not of its type.
    pub fn answered(&self, input: &Data, answer: &str) -> Option<Data> {
        let answer = leetcode::row(&[self.answer()?], Value::lines(answer))?;
        Some(Data::List([input.items(), &answer].concat()))
    }
}
