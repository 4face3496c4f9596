//! The variables of a layout, and the ways in which a page spells them.

use std::ops::Range;

use notation::Type;
use spec::{Data, Expr, Format};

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
    pub path: Vec<Expr>,
    /// It is a list, or a column of rows that hold no lists. A test case's own numbers are not.
    pub is_many: bool,
    /// The page has no name for it, so the layout's reader made one up.
    pub is_unnamed: bool,
}

impl Variable {
    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Real)
    }

    /// One of its values, as a line writes it.
    pub fn item(&self) -> String {
        let subscripts = ["[i]", "[j]", "[k]"].into_iter().take(self.depth);
        self.name.clone() + &subscripts.collect::<String>()
    }

    /// What a bound limits: a number, or a string's length.
    pub fn measure(&self) -> String {
        if self.is_text() { self.item() + ".length" } else { self.item() }
    }

    /// The path of the row or the test case that it belongs to.
    pub fn owner(&self) -> &[Expr] {
        &self.path[..self.path.len().saturating_sub(1)]
    }

    /// All of its numbers or characters in one input.
    pub fn values(&self, input: &Data) -> Vec<i64> {
        let mut reached = vec![input];
        for step in &self.path {
            reached = match step.constant() {
                Some(at) => reached.iter().filter_map(|it| it.items().get(at as usize)).collect(),
                None => reached.iter().flat_map(|it| it.items()).collect(),
            };
        }
        reached.into_iter().flat_map(Data::numbers).collect()
    }
}

/// A place where a sentence names a variable.
#[derive(Clone)]
pub struct Mention {
    pub span: Range<usize>,
    pub variable: Variable,
}

#[derive(Clone, Default)]
pub struct Variables {
    /// In the order of the input.
    pub all: Vec<Variable>,
}

impl Variables {
    /// `prose` is what the page says of its input.
    pub fn of_layout(format: &Format, prose: &str) -> Self {
        let mut all = Vec::new();
        for (name, path) in &format.names {
            let Some(mut item) = format.kind_at(path) else { continue };
            let mut depth = 0;
            while let Some(inner) = item.item() {
                (item, depth) = (inner, depth + 1);
            }
            let kind = match item {
                Type::Integer(_) => Kind::Integer,
                Type::Text => Kind::Text,
                Type::Char => Kind::Character,
                Type::Tuple(_) => continue,
                _ => Kind::Real,
            };
            let is_column = match format.kind_at(&path[..path.len().saturating_sub(1)]) {
                Some(Type::Tuple(fields)) if path.len() > 1 => {
                    fields.iter().all(|field| field.item().is_none())
                }
                _ => false,
            };
            let (name, path, is_many) = (name.clone(), path.clone(), depth > 0 || is_column);
            all.push(Variable { name, kind, depth, path, is_many, is_unnamed: false });
        }
        let mut variables = Self { all };
        let named = variables.named_in(prose);
        for variable in &mut variables.all {
            variable.is_unnamed = !named.contains(variable);
        }
        variables
    }

    /// With no layout, the variables are the names in the page's formulas.
    pub fn of_formulas(formulas: &[String]) -> Self {
        let mut all: Vec<Variable> = Vec::new();
        for formula in formulas {
            for span in names(formula) {
                let word = &formula[span.clone()];
                let name = word.split('_').next().unwrap_or(word).to_owned();
                let is_other = ["i", "j", "min", "max"].contains(&&*name);
                if !is_other && all.iter().all(|known| known.name != name) {
                    let depth = usize::from(word.contains('_'));
                    let (kind, path, is_many) = (Kind::Integer, Vec::new(), depth > 0);
                    all.push(Variable { name, kind, depth, path, is_many, is_unnamed: false });
                }
            }
        }
        Self { all }
    }

    /// The variable that a word such as `N`, `a_i`, `a_{i,j}`, `ai`, `a1` or `x_1` stands for.
    pub fn meaning(&self, word: &str) -> Option<&Variable> {
        let joined = word.replace(['_', '{', '}'], "");
        let stem = word.split('_').next().unwrap_or(word);
        let is_same = |name: &str, text: &str, is_exact: bool| {
            let name = name.replace('_', "");
            if is_exact { name == text } else { name.eq_ignore_ascii_case(text) }
        };
        let find = |text: &str| {
            let first = |is_exact| self.all.iter().find(|it| is_same(&it.name, text, is_exact));
            first(true).or_else(|| first(false))
        };
        // A layout calls the second `b` of a page `b2`.
        if word.contains('_')
            && find(&joined).is_none()
            && find(stem).is_some_and(|it| !it.is_many)
            && let Some(second) = find(&format!("{stem}2"))
        {
            return Some(second);
        }
        if let Some(variable) = find(&joined).or_else(|| find(stem)) {
            return Some(variable);
        }
        if ["an", "in", "on", "am", "hi"].contains(&&*word.to_lowercase()) {
            return None;
        }
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let stems = [Some(stem), word.strip_suffix("ij"), word.strip_suffix(['i', 'j', 'n', 'm'])];
        stems.into_iter().flatten().filter_map(find).find(|it| it.is_many || it.is_text())
    }

    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for span in names(text) {
            let (word, after) = (&text[span.clone()], &text[span.end..]);
            let is_article = word.eq_ignore_ascii_case("a")
                && is_match!(r"^ [a-z\d]", after)
                && !is_match!(r"^ (and|or|is|are|of|has|in|to|with|does|consist\w*)\b", after);
            let is_ending = text[..span.start].ends_with(['\'', '’', '`', '"']);
            if !is_article
                && !is_ending
                && let Some(variable) = self.meaning(word)
            {
                mentions.push(Mention { span, variable: variable.clone() });
            }
        }
        mentions
    }

    pub fn named_in(&self, text: &str) -> Vec<Variable> {
        distinct(self.mentions(text).into_iter().map(|mention| mention.variable))
    }

    pub fn matching(&self, test: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        distinct(self.all.iter().filter(|it| test(it)).cloned())
    }

    /// The formula with each variable spelled as the layout spells it.
    pub fn respelled(&self, formula: &str) -> String {
        let mut text = formula.to_owned();
        for Mention { span, variable } in self.mentions(formula).into_iter().rev() {
            let word = &formula[span.clone()];
            let subscript = word
                .find('_')
                .map_or(word.get(variable.name.len()..).unwrap_or_default(), |at| &word[at..]);
            let is_general = subscript.chars().all(|c| "_{}, ijIJ".contains(c));
            let is_own_name =
                word.replace(['_', '{', '}'], "").eq_ignore_ascii_case(&variable.name);
            if (is_general || is_own_name) && !formula[span.end..].starts_with('[') {
                text.replace_range(span, &variable.item());
            }
        }
        text
    }
}

pub fn distinct(variables: impl Iterator<Item = Variable>) -> Vec<Variable> {
    let mut all: Vec<Variable> = Vec::new();
    for variable in variables {
        if all.iter().all(|known| known.name != variable.name) {
            all.push(variable);
        }
    }
    all
}

/// Each word, with its subscript.
pub fn names(text: &str) -> Vec<Range<usize>> {
    let words = pattern!(r"[A-Za-z][A-Za-z0-9]*(_\{[^{}]*\}|_[A-Za-z0-9]+)*").find_iter(text);
    words.map(|word| word.range()).collect()
}
