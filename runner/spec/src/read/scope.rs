//! What the names in a problem's constraints stand for.

use notation::{Type, same_name};

use crate::check;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, within};
use crate::format::{Format, ROUND, item_of};
pub use crate::paths::LETTERS;

#[derive(Clone)]
pub struct Scope<'a> {
    pub format: &'a Format,
    pub examples: &'a [Data],
    pub defined: Definitions,
}

/// What some lines tell of how to read the others.
#[derive(Clone, Default, PartialEq)]
pub struct Definitions {
    /// Named lengths and columns.
    pub aliases: Vec<(String, Expr)>,
    /// The argument that is a graph's adjacency lists, if a line shows that one is.
    pub adjacency_lists: Option<Path>,
    /// The stdin variables that some line gives the subscript 0.
    pub counted_from_zero: Vec<Path>,
}

impl<'a> Scope<'a> {
    pub fn new(format: &'a Format, examples: &'a [Data]) -> Self {
        let mut scope = Self { format, examples, defined: Definitions::default() };
        scope.name_columns_by_letters();
        scope.name_uncounted_rows();
        scope
    }

    /// The parameters, and the names that lines define.
    pub fn names(&self) -> Vec<String> {
        let parameters = self.format.names.iter().map(|(name, _)| name);
        parameters.chain(self.defined.aliases.iter().map(|(name, _)| name)).cloned().collect()
    }

    pub fn fits_examples(&self, fact: &Fact) -> bool {
        self.examples.iter().all(|example| check::holds(fact, example))
    }

    pub fn all_fit(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|fact| self.fits_examples(fact))
    }

    /// Its values in all examples.
    pub fn shown(&self, measure: &Expr) -> Vec<i128> {
        self.examples.iter().flat_map(|example| check::values(measure, example)).collect()
    }

    pub fn kind(&self, path: &[Expr]) -> &Type {
        self.format.kind_of(path)
    }

    /// The parameters whose type passes `test`.
    pub fn parameters(&self, test: impl Fn(&Type) -> bool) -> Vec<Path> {
        self.format.parameters(test)
    }

    /// Each item of the list at `path`.
    pub fn items(&self, path: &Path) -> Option<Path> {
        self.format.items(path)
    }

    /// The same, if those are lists or strings.
    pub fn rows(&self, path: &Path) -> Option<Path> {
        self.items(path).filter(|row| self.items(row).is_some())
    }

    pub fn is_list(&self, term: &Expr) -> bool {
        matches!(term, Expr::Value(path) if self.items(path).is_some())
    }

    pub fn are_lists(&self, terms: &[Expr]) -> bool {
        terms.iter().all(|term| self.is_list(term))
    }

    /// Whether a value of this type is part of the formula.
    pub fn mentions(&self, formula: &Expr, kind: Type) -> bool {
        let is_one = |leaf: &Expr| matches!(leaf, Expr::Value(path) if *self.kind(path) == kind);
        formula.leaves().into_iter().any(is_one)
    }

    /// Whether a value of this type is within `path`.
    pub fn holds(&self, path: &Path, kind: Type) -> bool {
        self.cells(path).iter().any(|cell| *self.kind(cell) == kind)
    }

    /// A list stands for each of its numbers.
    pub fn numbers_in(&self, term: &Expr) -> Vec<Expr> {
        let Expr::Value(path) = term else { return vec![term.clone()] };
        self.cells(path).into_iter().map(Expr::Value).collect()
    }

    /// Each number or character within `path`.
    pub fn cells(&self, path: &Path) -> Vec<Path> {
        match (self.kind(path), self.items(path)) {
            (Type::Tuple(fields), _) => {
                (0..fields.len()).flat_map(|at| self.cells(&within(path, Expr::at(at)))).collect()
            }
            (_, Some(items)) => self.cells(&items),
            (_, None) => vec![path.clone()],
        }
    }

    pub fn exactly(&self, name: &str) -> Vec<Expr> {
        let parameters = self.format.names.iter().map(|(name, it)| (name, Expr::Value(it.clone())));
        let all =
            parameters.chain(self.defined.aliases.iter().map(|(name, it)| (name, it.clone())));
        let (same, similar): (Vec<_>, Vec<_>) =
            all.filter(|(known, _)| same_name(known, name)).partition(|(known, _)| *known == name);
        let best = if same.is_empty() { similar } else { same };
        best.into_iter().map(|(_, meaning)| meaning).collect()
    }

    /// All that `name` may stand for, also with a subscript that has lost its place: `numsi`, `a_i`.
    pub fn meanings(&self, name: &str) -> Vec<Expr> {
        let exact = self.exactly(name);
        if !exact.is_empty() {
            return exact;
        }
        for (shift, step) in [("+1", 1), ("-1", -1)] {
            let Some(stem) = name.strip_suffix(shift) else { continue };
            let items = self.meanings(stem).into_iter().filter(|it| it.indices().contains(&0));
            return items.map(|item| item.with_index(0, &Expr::Index(0).plus(step))).collect();
        }
        // A column may be named with its subscript in one place, and without it in another.
        let columns =
            |stem: &str| ["i", "j"].map(|it| self.exactly(&format!("{stem}{it}"))).concat();
        let Some(stem) = name.strip_suffix(['i', 'j']) else { return columns(name) };
        let stem = stem.trim_end_matches('_');
        let item = |meaning: Expr| {
            let is_whole = meaning.indices().iter().all(|&index| index >= LETTERS);
            if is_whole && self.is_list(&meaning) {
                return self.items(meaning.path()?).map(Expr::Value);
            }
            (!meaning.indices().is_empty()).then_some(meaning)
        };
        self.exactly(stem).into_iter().filter_map(item).chain(columns(stem)).collect()
    }

    /// The list that a name which is not a parameter's must mean: statements abbreviate and misspell.
    pub fn misnamed_list(&self, name: &str) -> Vec<Expr> {
        let lists = self.format.names.iter().filter(|(_, path)| item_of(self.kind(path)).is_some());
        let lists: Vec<&(String, Path)> = lists.collect();
        let start = |name: &str| name.to_lowercase().chars().take(2).collect::<String>();
        let alike: Vec<_> =
            lists.iter().copied().filter(|(known, _)| start(known) == start(name)).collect();
        match (&lists[..], &alike[..]) {
            ([(_, only)], _) | (_, [(_, only)]) => vec![Expr::Value(only.clone())],
            _ => Vec::new(),
        }
    }

    /// Whether two expressions may stand in one fact: the arguments of two methods may not.
    pub fn are_compatible(&self, one: &Expr, other: &Expr) -> bool {
        let call = |expr: &Expr| {
            let mut paths = expr.leaves().into_iter().filter_map(Expr::path);
            Some(paths.find(|path| path.get(1) == Some(&Expr::Index(ROUND)))?[0].clone())
        };
        call(one).zip(call(other)).is_none_or(|(one, other)| one == other)
    }
}
