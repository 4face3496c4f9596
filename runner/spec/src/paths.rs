//! The ways from an input's parameters to their parts.

use notation::Type;

use crate::fact::{Expr, Path};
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
        Some([&path[..], &[Expr::Index(index)]].concat())
    }
}
