//! The variables of a layout, and the places where a page names them.

use itertools::Itertools;
use notation::Type;
use spec::fact::Path;
use spec::words::Text;
use spec::{Data, Expr, Format, check};

const NAME: &str = "word={word} ({joined} '{' braced=((!'}' {any})*) '}')?";

/// These look like a name that has lost its subscript.
const COMMON_WORDS: &str = "an|in|on|am|hi";
/// After "a", these show that it is no article.
const AFTER_A_NAME: &str = "and|or|is|are|of|has|in|to|with|does|consist~";

#[derive(Clone, Copy, PartialEq)]
pub enum Subscript {
    None,
    /// `i`, `j` or both, so that any item is meant.
    Any,
    Number(u32),
    /// Such as `n` or `i+1`.
    Other,
}

impl Subscript {
    fn of(written: &str) -> Self {
        match written.parse() {
            Ok(number) => Self::Number(number),
            Err(_) if written.is_empty() => Self::None,
            Err(_) if written.chars().all(|c| "_, ijIJ".contains(c)) => Self::Any,
            Err(_) => Self::Other,
        }
    }
}

#[derive(Clone)]
pub struct Name {
    pub text: Text,
    /// All of it, but for what stands in braces.
    pub word: String,
    pub stem: String,
    pub subscript: Subscript,
}

impl Name {
    /// Any word of a text may be a name.
    pub fn all_in(text: &Text) -> Vec<Self> {
        let mut all = Vec::new();
        for found in text.find_all(NAME) {
            let word = found.get("word").map_or("", Text::written);
            let (stem, subscript) = word.split_once('_').unwrap_or((word, ""));
            let subscript = found.get("braced").map_or(subscript, Text::written);
            all.push(Self {
                word: word.trim_end_matches('_').into(),
                stem: stem.into(),
                subscript: Subscript::of(subscript),
                text: found.text.clone(),
            });
        }
        all
    }

    /// Such as `a_i` and `ai`.
    pub fn is_of_any_item(&self) -> bool {
        matches!(with_lost_subscript(&self.word), Some((_, Subscript::Any)))
    }

    /// `X_a` and `X_{a}` are both `Xa`.
    pub fn joined(&self) -> String {
        self.text.written().replace(['_', '{', '}'], "")
    }
}

/// The stem and the subscript of a word that has lost its `_`, as in `a1`, `ai` and `aij`.
pub fn with_lost_subscript(word: &str) -> Option<(&str, Subscript)> {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let stem = if stem == word {
        word.strip_suffix("ij").or_else(|| word.strip_suffix(['i', 'j', 'n', 'm']))?
    } else {
        stem
    };
    Some((stem.trim_end_matches('_'), Subscript::of(&word[stem.len()..])))
}

#[derive(Clone, PartialEq)]
pub struct Variable {
    pub name: String,
    /// That of each of its words.
    pub kind: Type,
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
    fn new(name: &str, path: &Path, namesake: Option<String>, format: &Format) -> Option<Self> {
        let mut item = format.kind_at(path)?;
        let mut depth = 0;
        while let Some(inner) = item.item() {
            item = inner;
            depth += 1;
        }
        if matches!(item, Type::Tuple(_)) {
            return None;
        }
        let is_column = match format.kind_at(path.split_last()?.1) {
            Some(Type::Tuple(row)) if path.len() > 1 => row.iter().all(|it| it.item().is_none()),
            _ => false,
        };
        Some(Self {
            name: name.into(),
            kind: item.clone(),
            depth,
            path: path.clone(),
            is_many: depth > 0 || is_column,
            is_unnamed: false,
            namesake,
        })
    }

    pub fn is_text(&self) -> bool {
        self.kind == Type::Text
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.kind, Type::Integer(_))
    }

    pub fn is_number(&self) -> bool {
        !self.has_characters()
    }

    pub fn has_characters(&self) -> bool {
        matches!(self.kind, Type::Text | Type::Char)
    }

    /// The path that so many subscripts lead to.
    fn subscripted(&self, count: usize) -> Path {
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
        let all = format.names.iter().filter_map(|(name, path)| {
            let renamed = page_names.iter().find(|(own, _)| own == name);
            Variable::new(name, path, renamed.map(|(_, on_page)| on_page.clone()), format)
        });
        let mut variables = Self { all: all.collect() };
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
            let article = format!("a !({AFTER_A_NAME}) ({{word}}|{{number}})");
            let is_article = text.slice(start..).starts_with(&article);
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
        self.all.iter().filter(|it| test(it)).unique_by(|it| &it.name).cloned().collect()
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
    mentions.iter().map(|it| &it.variable).unique_by(|it| &it.name).cloned().collect()
}

/// Whether they are single values that stand side by side.
pub fn are_one_row(variables: &[Variable]) -> bool {
    variables.iter().all(|it| it.depth == 0 && it.owner() == variables[0].owner())
}
