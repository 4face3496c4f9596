//! The ways from an input's parameters to their parts.

use notation::{Type, same_name};

use crate::data::Data;
use crate::fact::{Expr, Path, within};
use crate::format::{Format, item_of};

/// `i`, `j`, `k` and one more are index variables. Those after them count calls and test cases.
pub const LETTERS: usize = 4;

impl Format {
    /// [`Type::Nothing`] if the input has no such part.
    pub fn kind_of(&self, path: &[Expr]) -> &Type {
        self.kind_at(path).unwrap_or(&Type::Nothing)
    }

    /// The parameters whose type passes `test`.
    pub fn parameters(&self, test: impl Fn(&Type) -> bool) -> Vec<Path> {
        let paths = self.names.iter().map(|(_, path)| path);
        paths.filter(|path| test(self.kind_of(path))).cloned().collect()
    }

    /// Each item of the list at `path`.
    pub fn items(&self, path: &Path) -> Option<Path> {
        item_of(self.kind_of(path))?;
        let used = Expr::Value(path.clone()).indices();
        let index = (0..LETTERS).find(|index| !used.contains(index))?;
        Some(within(path, Expr::Index(index)))
    }

    /// The list of each method's calls.
    pub fn calls(&self) -> Vec<Path> {
        self.methods.iter().map(|(_, calls)| calls.clone()).collect()
    }

    pub fn calls_of(&self, name: &str) -> Option<&Path> {
        self.methods.iter().find(|(method, _)| same_name(method, name)).map(|(_, calls)| calls)
    }
}

impl Data {
    /// All that a path leads to. A step that is no constant takes every item.
    pub fn parts(&self, path: &[Expr]) -> Vec<&Data> {
        path.iter().fold(vec![self], |parts, step| match step.constant() {
            Some(at) => parts.iter().filter_map(|it| it.items().get(at as usize)).collect(),
            None => parts.into_iter().flat_map(Data::items).collect(),
        })
    }

    pub fn parts_mut(&mut self, path: &[Expr]) -> Vec<&mut Data> {
        path.iter().fold(vec![self], |parts, step| match step.constant() {
            Some(at) => {
                parts.into_iter().filter_map(|it| it.items_mut().get_mut(at as usize)).collect()
            }
            None => parts.into_iter().flat_map(Data::items_mut).collect(),
        })
    }
}
