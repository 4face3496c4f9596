//! Puts probes into a copy of a solution's text. Every line keeps its number.

use std::ops::Range;

use itertools::Itertools;
use notation::Signature;
use syn::visit::{self, Visit};

use super::hook::{Body, Hook};
use super::sites::{self, Site};
use super::syntax::arguments;
use crate::methods;
use crate::rust_source::{Edits, range, start_of};

const MODULE: &str = "__judge_trace";
const RUNTIME: &str = "crate::__judge_trace";

/// Statements that hand each named value to `__parts`.
fn reads<N: AsRef<str>, V: AsRef<str>>(values: impl IntoIterator<Item = (N, V)>) -> String {
    let read = |(name, value): (N, V)| {
        let name = name.as_ref();
        let value = value.as_ref();
        format!(
            "__parts.field({name:?}, |__parts| (&{RUNTIME}::Probe(&{value})).judge_read(__parts));"
        )
    };
    format!(
        "use {RUNTIME}::{{Known as _, Unknown as _}}; {}",
        values.into_iter().map(read).join("")
    )
}

fn reader<V: AsRef<str>>(values: impl IntoIterator<Item = (V, V)>) -> String {
    format!("&|__parts| {{ {} }}", reads(values))
}

/// Records that `item` was taken. `queue` is the text of the queue, and of the number to skip in it.
fn take(at: &str, item: &str, queue: Option<(String, String)>) -> String {
    let waiting = queue.map(|(queue, taken)| format!("{RUNTIME}::Waiting(&{queue}, {taken})"));
    let waiting = reader(waiting.as_deref().map(|waiting| ("item", waiting)));
    format!("{RUNTIME}::take({at}, {}, {waiting});", reader([("item", item)]))
}

fn surround(edits: &mut Edits<'_>, range: &Range<usize>, before: String, after: String) {
    edits.insert(range.start, before);
    edits.insert(range.end, after);
}

fn add_probe(edits: &mut Edits<'_>, text: &str, index: usize, site: &Site) {
    let at = format!("[{}, {index}]", site.search);
    let copy = |range: &Range<usize>| text[range.clone()].split_whitespace().join(" ");
    if let Some(work) = &site.work {
        surround(edits, &work.whole, format!("{{ {RUNTIME}::begin({}); ", site.search), "}".into());
    }
    match &site.hook {
        Hook::Call { body, arguments, past_checks } => {
            let arguments = reader(arguments.iter().map(|name| (name, name)));
            let probe = format!("let __call = {RUNTIME}::call({at}, {arguments});");
            match body {
                Body::Block(start) => edits.insert(*start, probe),
                Body::Expression(range) => surround(edits, range, format!("{{{probe}"), "}".into()),
            }
            past_checks.iter().for_each(|&offset| edits.insert(offset, "__call.goes_on();"));
        }
        Hook::Pop { call, queue } => {
            let probe = take(&at, "__item", queue.as_ref().map(|queue| (copy(queue), "0".into())));
            surround(edits, call, "({ let __item = ".into(), format!("; {probe} __item }})"));
        }
        Hook::Index { queue, index, is_optional, ends_at_tail } => {
            let queue = copy(queue);
            let number = copy(index);
            let item = match is_optional {
                true => format!("{queue}.get({number})"),
                false => format!("{queue}[{number}]"),
            };
            let probe = take(&at, "__item", ends_at_tail.then(|| (queue, format!("{number} + 1"))));
            surround(edits, index, format!("{{ let __item = &{item}; {probe}"), "}".into());
        }
        Hook::Level(items) => {
            let probe = format!(").inspect(|__item| {{ {} }})", take(&at, "*__item", None));
            surround(edits, items, format!("{RUNTIME}::level({}, ", site.search), probe);
        }
        Hook::Printed => {}
    }
}

/// Lets the runtime read the solution's own types.
struct Types<'a, 'text>(&'a mut Edits<'text>);

impl Visit<'_> for Types<'_, '_> {
    fn visit_item(&mut self, item: &syn::Item) {
        visit::visit_item(self, item);
        let (name, generics, attributes, fields) = match item {
            syn::Item::Struct(it) => (&it.ident, &it.generics, &it.attrs, Some(&it.fields)),
            syn::Item::Enum(it) => (&it.ident, &it.generics, &it.attrs, None),
            _ => return,
        };
        let lifetimes = generics.lifetimes().count();
        let is_special =
            |it: &syn::Attribute| it.path().is_ident("cfg") || it.path().is_ident("repr");
        if lifetimes < generics.params.len() || attributes.iter().any(is_special) {
            return;
        }
        let members = fields.into_iter().flat_map(syn::Fields::members);
        let fields = members.map(|it| super::syntax::member(&it));
        let body = reads(fields.map(|field| (field.clone(), format!("self.{field}"))));
        let lifetimes = "'_,".repeat(lifetimes);
        self.0.insert(
            range(item).end,
            format!(
                " impl {RUNTIME}::Item for {name}<{lifetimes}> {{ \
                 fn carry(&self, __parts: &mut {RUNTIME}::Parts) {{ {body} }} }}"
            ),
        );
    }
}

/// What the runtime needs to know of LeetCode's node types.
fn nodes(text: &str) -> String {
    let may_be_held = !text.contains("Rc::get_mut");
    format!(
        "impl Node for crate::TreeNode {{
            const MAY_BE_HELD: bool = {may_be_held};
            fn parts(&self) -> (i32, [Option<Rc<RefCell<Self>>>; 2]) {{
                (self.val, [self.left.clone(), self.right.clone()])
            }}
        }}
        impl Item for crate::TreeNode {{
            fn carry(&self, parts: &mut Parts) {{ parts.node(self as *const Self as usize) }}
        }}"
    )
}

/// Only the sites that are `wanted` get a probe. `signature` is that of a LeetCode problem.
pub fn instrument(
    (text, file): (&str, &syn::File),
    signature: Option<&Signature>,
    sites: &[Site],
    wanted: impl Fn(&Site) -> bool,
) -> String {
    let mut edits = Edits::new(text);
    if signature.is_some() {
        crate::rust_source::remove_inner_attributes(text, file, &mut edits);
    }
    for (entry, body) in methods::entries(file, signature) {
        let arguments = reader(arguments(entry).iter().map(|name| (name, name)));
        edits.insert(start_of(body), format!("let __run = {RUNTIME}::start({arguments});"));
    }
    for code in sites::exits(file) {
        surround(&mut edits, &code, format!("{RUNTIME}::before_exit("), ")".into());
    }
    Types(&mut edits).visit_file(file);
    for (index, site) in sites.iter().enumerate().filter(|(_, site)| wanted(site)) {
        add_probe(&mut edits, text, index, site);
    }
    let nodes = if signature.is_some() { nodes(text) } else { String::new() };
    let parts = include_str!("runtime/parts.rs");
    let recorder = include_str!("runtime/recorder.rs");
    format!(
        "{}
        mod {MODULE} {{
            pub use self::{{parts::*, recorder::*}};
            mod parts {{\n{parts}{nodes}}}
            mod recorder {{\n{recorder}}}
        }}\n",
        edits.apply()
    )
}
