//! The variables of a layout, and the places where a page names them.

use notation::Type;
use spec::fact::Path;
use spec::words::Text;
use spec::{Data, Expr, Format, check};

use super::name::{Name, with_lost_subscript};

/// These look like a name that has lost its subscript.
const COMMON_WORDS: &str = "an|in|on|am|hi";
/// After "a", these show that it is no article.
const AFTER_A_NAME: &str = "and|or|is|are|of|has|in|to|with|does|consist~";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Real,
    Character,
    Text,
}

#[derive(Clone, PartialEq)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
    /// How many subscripts it takes: one for `a[n]`, and none for a column of `(u v)[m]`.
    pub depth: usize,
    pub path: Path,
    /// It is a list, or a column of rows that hold no lists. A test case's own numbers are not.
    pub is_many: bool,
    /// The page has no name for it, so the layout's reader made one up.
    pub is_unnamed: bool,
    /// The earlier variable that has the same name on the page.
    pub namesake: Option<String>,
}

impl Variable {
    fn new(name: &str, path: &Path, format: &Format) -> Option<Self> {
        let mut item = format.kind_at(path)?;
        let mut depth = 0;
        while let Some(inner) = item.item() {
            item = inner;
            depth += 1;
        }
        let kind = match item {
            Type::Integer(_) => Kind::Integer,
            Type::Text => Kind::Text,
            Type::Char => Kind::Character,
            Type::Tuple(_) => return None,
            _ => Kind::Real,
        };
        let is_column = match format.kind_at(path.split_last()?.1) {
            Some(Type::Tuple(row)) if path.len() > 1 => row.iter().all(|it| it.item().is_none()),
            _ => false,
        };
        Some(Self {
            name: name.into(),
            kind,
            depth,
            path: path.clone(),
            is_many: depth > 0 || is_column,
            is_unnamed: false,
            namesake: None,
        })
    }

    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    pub fn is_integer(&self) -> bool {
        self.kind == Kind::Integer
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Real)
    }

    /// The path that so many subscripts lead to.
    pub fn subscripted(&self, count: usize) -> Path {
        self.path.iter().cloned().chain((0..count).map(Expr::Index)).collect()
    }

    /// The path of each of its numbers or strings.
    pub fn item(&self) -> Path {
        self.subscripted(self.depth)
    }

    /// The path of each of its numbers or characters.
    pub fn cell(&self) -> Path {
        self.subscripted(self.depth + usize::from(self.is_text()))
    }

    /// What a bound limits: a number, or a string's length.
    pub fn measure(&self) -> Expr {
        if self.is_text() { Expr::Length(self.item()) } else { Expr::Value(self.item()) }
    }

    /// The path of the row or the test case that it belongs to.
    pub fn owner(&self) -> &[Expr] {
        &self.path[..self.path.len() - 1]
    }

    /// The innermost list that holds its items, and its column in the rows of that list.
    pub fn column(&self) -> (Path, Option<usize>) {
        match &self.item()[..] {
            [list @ .., Expr::Index(_), Expr::Number(column)] => {
                (list.to_vec(), Some(*column as usize))
            }
            item => (item[..item.len() - 1].to_vec(), None),
        }
    }

    /// Whether a path leads to it or into it, in whichever row.
    pub fn contains(&self, path: &[Expr]) -> bool {
        let is_same = |(own, its): (&Expr, &Expr)| own.constant().is_none() || own == its;
        self.path.len() <= path.len() && self.path.iter().zip(path).all(is_same)
    }

    /// All of its numbers or characters in one input.
    pub fn values(&self, input: &Data) -> Vec<i128> {
        check::values(&Expr::Value(self.cell()), input)
    }
}

/// A place where a sentence names a variable.
#[derive(Clone)]
pub struct Mention {
    pub text: Text,
    pub variable: Variable,
}

pub struct Variables {
    /// In the order of the input.
    pub all: Vec<Variable>,
}

impl Variables {
    /// `page_names` has the page's name of each variable that the layout calls otherwise, and
    /// `prose` is what the page says of its input.
    pub fn new(format: &Format, page_names: &[(String, String)], prose: &Text) -> Self {
        let all = format.names.iter().filter_map(|(name, path)| Variable::new(name, path, format));
        let mut variables = Self { all: all.collect() };
        for variable in &mut variables.all {
            let renamed = page_names.iter().find(|(name, _)| *name == variable.name);
            variable.namesake = renamed.map(|(_, on_page)| on_page.clone());
        }
        let named = variables.named_in(prose);
        for variable in &mut variables.all {
            variable.is_unnamed = !named.contains(variable);
        }
        variables
    }

    /// The variable that a name stands for.
    pub fn meaning(&self, name: &Name) -> Option<&Variable> {
        let by_stem = || {
            let variable = self.called(&name.stem)?;
            // Where a page calls a number and a list `b`, `b_i` is of the list.
            Some(self.later_namesake(variable).filter(|_| !variable.is_many).unwrap_or(variable))
        };
        let by_start = || {
            let list = self.called(with_lost_subscript(&name.word)?.0)?;
            ((list.is_many || list.is_text()) && !name.text.is(COMMON_WORDS)).then_some(list)
        };
        self.called(&name.joined()).or_else(by_stem).or_else(by_start)
    }

    fn called(&self, name: &str) -> Option<&Variable> {
        let bare = |variable: &Variable| variable.name.replace('_', "");
        let exact = self.all.iter().find(|it| bare(it) == name);
        exact.or_else(|| self.all.iter().find(|it| bare(it).eq_ignore_ascii_case(name)))
    }

    pub fn later_namesake(&self, variable: &Variable) -> Option<&Variable> {
        self.all.iter().find(|it| it.namesake.as_ref() == Some(&variable.name))
    }

    pub fn mentions(&self, text: &Text) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for name in Name::all_in(text) {
            let Some(variable) = self.meaning(&name) else { continue };
            let start = name.text.places().start - text.places().start;
            let is_article = text
                .slice(start..)
                .starts_with(&format!("a !({AFTER_A_NAME}) ({{word}}|{{number}})"));
            let ends_a_word = text.slice(start.saturating_sub(1)..).starts_with("' {joined}");
            if !is_article && !ends_a_word {
                mentions.push(Mention { text: name.text, variable: variable.clone() });
            }
        }
        mentions
    }

    pub fn named_in(&self, text: &Text) -> Vec<Variable> {
        variables_of(&self.mentions(text))
    }

    pub fn matching(&self, test: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        distinct(self.all.iter().filter(|it| test(it)))
    }

    pub fn has_text(&self) -> bool {
        self.all.iter().any(Variable::is_text)
    }

    /// The numbers at the head of the input, or of a test case.
    pub fn sizes(&self) -> Vec<Variable> {
        let mut numbers = self.matching(|it| it.is_integer() && !it.is_many);
        if numbers.get(1).is_some_and(|second| second.path.len() > numbers[0].path.len()) {
            numbers.remove(0);
        }
        numbers
    }

    /// The first two columns of each list of rows that has at least two integers.
    pub fn pairs(&self) -> Vec<[Variable; 2]> {
        let columns = self.matching(|it| it.is_many && it.depth == 0 && it.is_integer());
        let rows = columns.chunk_by(|one, other| one.owner() == other.owner());
        rows.filter_map(|row| row.first_chunk().cloned()).collect()
    }
}

pub fn variables_of(mentions: &[Mention]) -> Vec<Variable> {
    distinct(mentions.iter().map(|mention| &mention.variable))
}

/// Whether they are single values that stand side by side.
pub fn are_one_row(variables: &[Variable]) -> bool {
    variables.iter().all(|it| it.depth == 0 && it.owner() == variables[0].owner())
}

fn distinct<'a>(variables: impl Iterator<Item = &'a Variable>) -> Vec<Variable> {
    let mut all: Vec<Variable> = Vec::new();
    for variable in variables {
        if all.iter().all(|known| known.name != variable.name) {
            all.push(variable.clone());
        }
    }
    all
}
