//! Writes out proconio's `#[fastout]`, since a paste can hold no procedural macro.

use anyhow::Result;
use syn::visit::{self, Visit};

use crate::rust_source::{self, Edits, range};

pub const NAME: &str = "fastout";

/// The buffer is flushed when the function drops it. As with the real macro, `exit` loses it.
const BUFFERED: &str = "
    let mut __out = ::std::io::BufWriter::new(::std::io::stdout().lock());
    macro_rules! print { ($($t:tt)*) => {{ use ::std::io::Write; write!(__out, $($t)*).unwrap() }} }
    macro_rules! println { ($($t:tt)*) => {{ use ::std::io::Write; writeln!(__out, $($t)*).unwrap() }} }";

pub fn expand(text: String) -> Result<String> {
    if !text.contains(NAME) {
        return Ok(text);
    }
    let mut functions = Functions(Edits::new(&text));
    functions.visit_file(&rust_source::parse(&text)?);
    Ok(functions.0.apply())
}

struct Functions<'a>(Edits<'a>);

impl Functions<'_> {
    fn expand(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        let is_fastout =
            |it: &&syn::Attribute| it.path().segments.last().is_some_and(|last| last.ident == NAME);
        if let Some(attribute) = attributes.iter().find(is_fastout) {
            self.0.remove(range(attribute));
            self.0.insert(rust_source::start_of(body), BUFFERED);
        }
    }
}

impl Visit<'_> for Functions<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.expand(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.expand(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }
}
