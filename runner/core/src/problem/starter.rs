//! Checks an approach against the signatures of LeetCode's starter code, with which the judge calls
//! it.

use anyhow::{Context, Result};
use messages::say;
use notation::{Function, Signature, Type};

use super::{Problem, signature};
use crate::files::read_text;
use crate::rust_source::{lex, outline};

impl Problem {
    /// The functions that problem.toml's `signature` declares.
    pub fn starter(&self) -> Result<Vec<Function>> {
        let lines = self.config.signature.iter().flat_map(|text| text.lines());
        let read = |line: &str| {
            let [item] = &outline::items(lex(&format!("{line} {{}}"))?)[..] else { return None };
            Some(signature::function(&item.head()?, &[]))
        };
        let wrong = |line: &str| say!(problem.bad_signature, line = format!("{line:?}"));
        lines
            .filter(|line| !line.trim().is_empty())
            .map(|line| read(line).with_context(|| wrong(line)))
            .collect()
    }

    /// Says where the types of `approach` differ from the starter's. Only the compiler can tell
    /// for a type that another file names, so this passes over those.
    pub fn changed_signature(&self, approach: &str) -> Option<String> {
        let starter = self.starter().ok().filter(|starter| !starter.is_empty())?;
        let source = read_text(&self.source_file(approach)).ok()?;
        let own: Signature = signature::of_call(&self.entry.head, &source)?;
        own.functions().into_iter().find_map(|own| {
            let wanted = starter.iter().find(|wanted| wanted.name == own.name)?;
            let own_type = pointer_type(own);
            let wanted_type = pointer_type(wanted);
            let kinds = own.parameters.iter().map(|parameter| &parameter.kind);
            let is_named = |kind: &Type| matches!(kind, Type::Unknown(name) if name != "Self" && !name.contains(['[', '(', '<']));
            let is_readable = !kinds.chain([&own.returns]).any(is_named);
            (own_type != wanted_type && is_readable).then(|| {
                say!(problem.changed_signature, function = own.name, wanted_type, approach, own_type)
            })
        })
    }

    /// Rust that compiles only if `Solution` has the starter's signature.
    pub fn signature_assertion(&self) -> String {
        let is_called =
            |function: &Function| self.entry.head.split([' ', '(']).next() == Some(&function.name);
        let Some(function) = self.starter().unwrap_or_default().into_iter().find(is_called) else {
            return String::new();
        };
        let imports = "use std::{cell::RefCell, rc::Rc};";
        let kind = pointer_type(&function);
        let name = function.name;
        format!(
            "const _: () = {{ {imports}\nlet _as_in_the_starter_code: {kind} = Solution::{name};\n}};"
        )
    }
}

/// Such as `fn(&mut Vec<i32>) -> i32`. What a constructor returns is its class, by either name.
fn pointer_type(function: &Function) -> String {
    let parameters = function.parameters.iter();
    let kinds: Vec<String> = parameters
        .map(|it| format!("{}{}", if it.in_place { "&mut " } else { "" }, it.kind))
        .collect();
    let is_shown = function.returns != Type::Nothing && function.name != "new";
    let returns = if is_shown { format!(" -> {}", function.returns) } else { String::new() };
    format!("fn({}){returns}", kinds.join(", "))
}
