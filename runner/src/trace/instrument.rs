//! Puts probes into a copy of a solution's text. Every line keeps its number.

use std::ops::Range;

use itertools::Itertools;
use notation::Signature;
use syn::visit::{self, Visit};

use super::hook::{Body, Hook, Returns, Site};
use super::sites;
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
    let reads = values.into_iter().map(read).join("");
    format!("use {RUNTIME}::{{Known as _, Unknown as _}}; {reads}")
}

fn reader<V: AsRef<str>>(values: impl IntoIterator<Item = (V, V)>) -> String {
    format!("&|__parts| {{ {} }}", reads(values))
}

/// How much the probes record. The compiler may refuse more, and accept less.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Places,
    Values,
    Results,
}

/// A closure that writes `value` as text.
fn shower(value: &str) -> String {
    format!(
        "|__values: &mut {RUNTIME}::Values| {{ \
         use {RUNTIME}::{{ByDebug as _, ByNothing as _, ByShow as _}}; \
         (&&&{RUNTIME}::Shown(&{value})).judge_show(__values) }}"
    )
}

/// Records that `item` was taken. `queue` is the text of the queue, and of the number to skip in it.
fn take(at: &str, item: &str, queue: Option<(String, String)>, values: &str) -> String {
    let waiting = queue.map(|(queue, taken)| format!("{RUNTIME}::Waiting(&{queue}, {taken})"));
    let waiting = reader(waiting.as_deref().map(|waiting| ("item", waiting)));
    format!("{RUNTIME}::take({at}, {}, {waiting}, {values});", reader([("item", item)]))
}

fn surround(edits: &mut Edits<'_>, range: &Range<usize>, before: String, after: String) {
    edits.insert(range.start, before);
    edits.insert(range.end, after);
}

fn add_probe(edits: &mut Edits<'_>, text: &str, index: usize, site: &Site, detail: Detail) {
    let at = format!("[{}, {index}]", site.search);
    let copy = |range: &Range<usize>| text[range.clone()].split_whitespace().join(" ");
    if let Some(work) = &site.work {
        surround(edits, &work.whole, format!("{{ {RUNTIME}::begin({}); ", site.search), "}".into());
    }
    let writer = |setup: String, values: &[(&str, &str)]| {
        if detail == Detail::Places {
            return "&|_| {}".into();
        }
        let field =
            |(name, value): &(&str, &str)| format!("__values.field({name:?}, {});", shower(value));
        let fields = values.iter().map(field).join("");
        let avoids_debug = text.contains("Debug for");
        format!("&|__values| {{ __values.avoids_debug = {avoids_debug}; {setup} {fields} }}")
    };
    let take = |at: &str, item: &str, queue| {
        let unwraps = matches!(site.hook, Hook::Pop { .. } | Hook::Index { is_optional: true, .. });
        let split = site.names.split();
        let setup = format!("__values.unwraps = {unwraps}; __values.split = &{split:?};");
        take(at, item, queue, &writer(setup, &[("item", item)]))
    };
    match &site.hook {
        Hook::Call { body, arguments, past_checks, returns, .. } => {
            let values = Vec::from_iter(arguments.iter().map(|name| (&**name, &**name)));
            let values = writer(String::new(), &values);
            let arguments = reader(arguments.iter().map(|name| (name, name)));
            let mut before = format!("let __call = &{RUNTIME}::call({at}, {arguments}, {values});");
            let mut after = String::new();
            let wrapping = match returns {
                Returns::Nothing => None,
                Returns::Type(kind) => Some((copy(kind), "move")),
                Returns::OfClosure(kind) => Some((kind.as_ref().map_or("_".into(), copy), "")),
            };
            if let Some((kind, capture)) = wrapping.filter(|_| detail == Detail::Results) {
                let result = writer(String::new(), &[("", "__result")]);
                before +=
                    &format!("let __result = {RUNTIME}::result_of::<{kind}, _>({capture} || {{");
                after = format!("}}); __call.returns({result}); __result");
            }
            match body {
                Body::Block(range) => surround(edits, range, before, after),
                Body::Expression(range) => {
                    surround(edits, range, format!("{{{before}"), after + "}")
                }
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
struct Types<'a, 'text>(&'a mut Edits<'text>, Detail);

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
        let is_struct = fields.is_some();
        let fields = Vec::from_iter(members.map(|it| super::syntax::member(&it)));
        let body = reads(fields.iter().map(|field| (field.clone(), format!("self.{field}"))));
        let lifetimes = "'_,".repeat(lifetimes);
        let mut implement = |kind: &str, method: String| {
            let text = format!(" impl {RUNTIME}::{kind} for {name}<{lifetimes}> {{ {method} }}");
            self.0.insert(range(item).end, text);
        };
        implement("Item", format!("fn carry(&self, __parts: &mut {RUNTIME}::Parts) {{ {body} }}"));
        if self.1 == Detail::Places {
            return;
        }
        let field = |name: &String| format!("({name:?}, &{})", shower(&format!("self.{name}")));
        let body = match is_struct {
            true => {
                format!("__values.record(\"{name}\", &[{}])", fields.iter().map(field).join(","))
            }
            // The probe of `Self` would find this very method, so it goes by way of a wrapper.
            false => format!("({})(__values)", shower(&format!("{RUNTIME}::Plain(self)"))),
        };
        implement("Show", format!("fn show(&self, __values: &mut {RUNTIME}::Values) {{ {body} }}"));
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

/// A tree's node is shown by its number, and a list's node with those that follow it.
const SHOWN_NODES: &str = "
    impl Show for crate::TreeNode {
        const IS_NODE: bool = true;
        fn show(&self, values: &mut Values) { values.node(self, self.val) }
    }
    impl Show for crate::ListNode {
        const IS_NODE: bool = true;
        fn show(&self, values: &mut Values) {
            values.list(std::iter::successors(Some(self), |it| it.next.as_deref()).map(|it| &it.val))
        }
    }";

/// Only the sites that are `wanted` get a probe. `signature` is that of a LeetCode problem.
pub fn instrument(
    (text, file): (&str, &syn::File),
    signature: Option<&Signature>,
    sites: &[Site],
    detail: Detail,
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
    Types(&mut edits, detail).visit_file(file);
    for (index, site) in sites.iter().enumerate().filter(|(_, site)| wanted(site)) {
        add_probe(&mut edits, text, index, site, detail);
    }
    let nodes = if signature.is_some() { nodes(text) } else { String::new() };
    let has_nodes = signature.is_some() && detail != Detail::Places;
    let shown_nodes = if has_nodes { SHOWN_NODES } else { "" };
    let values = include_str!("runtime/values.rs");
    let parts = include_str!("runtime/parts.rs");
    let recorder = include_str!("runtime/recorder.rs");
    format!(
        "{}
        mod {MODULE} {{
            pub use self::{{parts::*, recorder::*, values::*}};
            mod values {{\n{values}{shown_nodes}}}
            mod parts {{\n{parts}{nodes}}}
            mod recorder {{\n{recorder}}}
        }}\n",
        edits.apply()
    )
}
