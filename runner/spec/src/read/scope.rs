//! What the names in a problem's constraints stand for.

use notation::{Type, same_name};

use crate::check;
use crate::data::Data;
use crate::fact::{Expr, Fact, Op, Path};
use crate::format::{Format, ROUND, item_of};
pub use crate::paths::LETTERS;

pub struct Scope<'a> {
    pub format: &'a Format,
    pub examples: &'a [Data],
    /// Named lengths and columns.
    pub aliases: Vec<(String, Expr)>,
    /// The argument that is a graph's adjacency lists, if a line shows that one is.
    pub adjacency_lists: Option<Path>,
    /// The stdin variables that some line gives the subscript 0.
    pub counted_from_zero: Vec<Path>,
}

impl<'a> Scope<'a> {
    pub fn new(format: &'a Format, examples: &'a [Data]) -> Self {
        let mut scope = Self {
            format,
            examples,
            aliases: Vec::new(),
            adjacency_lists: None,
            counted_from_zero: Vec::new(),
        };
        scope.name_columns_by_letters();
        scope
    }

    /// The parameters, and the names that lines define.
    pub fn names(&self) -> Vec<String> {
        let parameters = self.format.names.iter().map(|(name, _)| name);
        parameters.chain(self.aliases.iter().map(|(name, _)| name)).cloned().collect()
    }

    pub fn fits_examples(&self, fact: &Fact) -> bool {
        self.examples.iter().all(|example| check::holds(fact, example))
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

    /// Each number or character within `path`.
    pub fn cells(&self, path: &Path) -> Vec<Path> {
        match (self.kind(path), self.items(path)) {
            (Type::Tuple(fields), _) => (0..fields.len())
                .flat_map(|field| self.cells(&[&path[..], &[Expr::at(field)]].concat()))
                .collect(),
            (_, Some(items)) => self.cells(&items),
            (_, None) => vec![path.clone()],
        }
    }

    pub fn exactly(&self, name: &str) -> Vec<Expr> {
        let parameters =
            self.format.names.iter().map(|(name, path)| (name, Expr::Value(path.clone())));
        let all =
            parameters.chain(self.aliases.iter().map(|(name, meaning)| (name, meaning.clone())));
        let (same, similar): (Vec<_>, Vec<_>) =
            all.filter(|(known, _)| same_name(known, name)).partition(|(known, _)| *known == name);
        if same.is_empty() { similar } else { same }
            .into_iter()
            .map(|(_, meaning)| meaning)
            .collect()
    }

    /// All that `name` may stand for, also with a subscript that has lost its place: `numsi`, `a_i`.
    pub fn meanings(&self, name: &str) -> Vec<Expr> {
        let exact = self.exactly(name);
        if !exact.is_empty() {
            return exact;
        }
        if let Some((stem, step)) = [("+1", 1), ("-1", -1)]
            .into_iter()
            .find_map(|(shift, step)| Some((name.strip_suffix(shift)?, step)))
        {
            let shifted = |part: &Expr| {
                (*part == Expr::Index(0))
                    .then(|| Expr::binary(Op::Add, part.clone(), Expr::Number(step)))
            };
            return self
                .meanings(stem)
                .iter()
                .filter(|it| it.indices().contains(&0))
                .map(|it| it.map(&shifted))
                .collect();
        }
        let Some(stem) = name.strip_suffix(['i', 'j']).map(|stem| stem.trim_end_matches('_'))
        else {
            // A column may be named with its subscript in one place, and without it in another.
            return ["i", "j"]
                .iter()
                .flat_map(|letter| self.exactly(&format!("{name}{letter}")))
                .collect();
        };
        let item = |meaning: Expr| match &meaning {
            Expr::Value(path)
                if meaning.indices().iter().all(|&index| index >= LETTERS)
                    && self.items(path).is_some() =>
            {
                self.items(path).map(Expr::Value)
            }
            _ => (!meaning.indices().is_empty()).then_some(meaning),
        };
        let others = ["i", "j"].iter().flat_map(|letter| self.exactly(&format!("{stem}{letter}")));
        self.exactly(stem).into_iter().filter_map(item).chain(others).collect()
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
            expr.leaves()
                .iter()
                .filter_map(|leaf| leaf.path())
                .find(|path| path.get(1) == Some(&Expr::Index(ROUND)))
                .map(|path| path[0].clone())
        };
        call(one).zip(call(other)).is_none_or(|(one, other)| one == other)
    }
}
