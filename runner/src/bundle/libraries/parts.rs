//! Cuts a library into the parts that can be left out, and says when each is needed.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use serde::{Deserialize, Serialize};
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{Ident, ImplItem, Item, TraitItem};

use super::mentions::{Mentions, mentions, of_import};
use super::scope::{Definitions, Origin, Scope, is_std, paths};
use crate::rust_source::imports::{self, GLOB, Import};
use crate::rust_source::range;
use crate::rust_source::tokens::{is_sign, is_word, walk};

/// Lists of mentions are joined by spaces, which makes them quick to load.
#[derive(Default, Serialize, Deserialize)]
pub struct Part {
    pub kind: Kind,
    /// Those of an import, or else its one range.
    pub ranges: Vec<Range<usize>>,
    /// The module, trait or impl that holds it.
    pub parent: Option<usize>,
    /// It is needed once its parent is kept and one of these is mentioned, if there are any.
    pub triggers: String,
    /// One of these is enough, even where no path leads to its parent.
    pub remote_triggers: String,
    /// Whatever the trigger, all of these must be mentioned.
    pub conditions: String,
    pub mentions: String,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Other,
    Module(String),
    Trait(String),
    ExportedMacro(String),
    Import {
        root: String,
        /// It may bring in a trait whose methods are unknown, so it stays without a trigger.
        is_assumed: bool,
        is_private: bool,
    },
}

impl Part {
    fn new(parent: Option<usize>, triggers: String, mentions: String) -> Self {
        Self { parent, triggers, mentions, ..Self::default() }
    }
}

/// Code always mentions this, so as a trigger it always holds.
pub const ALWAYS: &str = "*";

/// What is imported from `std` by way of these words has no methods to bring into scope.
const NO_TRAITS: [&str; 9] =
    ["collections", "cell", "mem", "rc", "sync", "vec", "Ordering", "PhantomData", "String"];

/// `crates` are the names of the library's dependencies.
pub fn cut(text: &str, file: &syn::File, name: &str, crates: &[String]) -> Vec<Part> {
    let mut definitions = Definitions::default();
    definitions.add(&file.items, true);
    let definitions = &definitions;
    let mut cutter = Cutter { text, name, crates, definitions, parts: vec![], globs: vec![] };
    cutter.module(&file.items, None);
    for (index, module) in std::mem::take(&mut cutter.globs) {
        cutter.parts[index].triggers = cutter.offered_by(&module).unwrap_or_default();
    }
    cutter.parts
}

struct Cutter<'a> {
    text: &'a str,
    name: &'a str,
    crates: &'a [String],
    definitions: &'a Definitions,
    parts: Vec<Part>,
    /// Each glob import within the library, and the last word of its path.
    globs: Vec<(usize, String)>,
}

impl Cutter<'_> {
    /// The comment above `node` goes or stays with it.
    fn add(&mut self, node: &impl ToTokens, part: Part) -> Option<usize> {
        let Range { mut start, end } = range(node);
        let (above, indent) = self.text[..start].rsplit_once('\n').unwrap_or_default();
        if indent.trim().is_empty() {
            let comments =
                above.rsplit('\n').take_while(|line| line.trim_start().starts_with("//"));
            let length: usize = comments.map(|line| line.len() + 1).sum();
            start -= if length > 0 { length + indent.len() } else { 0 };
        }
        self.parts.push(Part { ranges: Vec::from([Range { start, end }]), ..part });
        Some(self.parts.len() - 1)
    }

    fn module(&mut self, items: &[Item], parent: Option<usize>) {
        let key = format!("{}{}", self.name, self.parts.len());
        let scope = &Scope::new(items, self.definitions, self.crates, key);
        for item in items {
            let mentioned = || joined(mentions(item.to_token_stream()));
            let whole = || Part::new(parent, String::new(), mentioned());
            let named = |name: &Ident| {
                let name = name.unraw().to_string();
                let mentions = format!("{} {}", mentioned(), scope.mention_of(&name));
                Part::new(parent, name, mentions)
            };
            let part = match item {
                Item::Use(syn::ItemUse { vis, .. })
                | Item::ExternCrate(syn::ItemExternCrate { vis, .. }) => {
                    let is_private = matches!(vis, syn::Visibility::Inherited);
                    for import in imports::of(item) {
                        self.import(import, is_private, parent);
                    }
                    continue;
                }
                Item::Mod(module) => {
                    let name = module.ident.unraw().to_string();
                    let part = Part::new(parent, format!("{name}::"), String::new());
                    let own = self.add(item, Part { kind: Kind::Module(name), ..part });
                    if let Some((_, items)) = &module.content {
                        self.module(items, own);
                    }
                    continue;
                }
                Item::Trait(definition) => {
                    self.definition(definition, scope, parent);
                    continue;
                }
                Item::Impl(block) => {
                    self.implementation(block, scope, parent);
                    continue;
                }
                Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) => {
                    let is_exported = attrs.iter().any(|it| it.path().is_ident("macro_export"));
                    let mut part = Part::new(parent, format!("{name}!"), mentioned());
                    part.remote_triggers = part.triggers.clone();
                    if is_exported {
                        part.kind = Kind::ExportedMacro(name.to_string());
                    }
                    part
                }
                Item::Macro(call) => macro_call(&call.mac, scope, whole()),
                Item::Const(constant) if constant.ident == "_" => whole(),
                Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
                | Item::Const(syn::ItemConst { ident, .. })
                | Item::Static(syn::ItemStatic { ident, .. })
                | Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Union(syn::ItemUnion { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => named(ident),
                _ => whole(),
            };
            self.add(item, part);
        }
    }

    fn import(&mut self, import: Import, is_private: bool, parent: Option<usize>) {
        let Import { path, name, ranges } = import;
        let root = path[0].clone();
        let last = &path[path.len() - 1];
        let Definitions { types, traits, aliases, .. } = self.definitions;
        let is_known = types.contains(last) || traits.contains(last) || aliases.contains_key(last);
        let is_foreign = is_std(&root) || self.crates.contains(&root);
        let is_plain_type = is_std(&root) && path.iter().any(|it| NO_TRAITS.contains(&&**it));
        let may_be_trait = last.starts_with(char::is_uppercase) && !is_plain_type;
        let is_assumed =
            may_be_trait && (is_std(&root) || (is_private && (is_foreign || !is_known)));
        // A child module sees private imports too.
        if name == GLOB && !is_foreign && !is_private {
            self.globs.push((self.parts.len(), last.clone()));
        }
        let triggers = if name == GLOB { String::new() } else { format!("{name} {name}! {last}") };
        let mentions = joined(of_import(if is_std(&root) { &path[..1] } else { &path }));
        let kind = Kind::Import { root, is_assumed, is_private };
        self.parts.push(Part { kind, ranges, ..Part::new(parent, triggers, mentions) });
    }

    /// What triggers an item of the modules called `name`. `None` if that is not known.
    fn offered_by(&self, name: &str) -> Option<String> {
        let module = Kind::Module(name.into());
        let is_child =
            |part: &&Part| part.parent.is_some_and(|parent| self.parts[parent].kind == module);
        let is_offered = |part: &&Part| {
            part.remote_triggers != ALWAYS
                && !matches!(part.kind, Kind::Import { is_private: true, .. })
        };
        let offered =
            self.parts.iter().filter(is_child).filter(is_offered).map(|part| &part.triggers);
        offered.clone().all(|triggers| !triggers.is_empty()).then(|| joined(offered))
    }

    fn definition(&mut self, block: &syn::ItemTrait, scope: &Scope<'_>, parent: Option<usize>) {
        let name = block.ident.to_string();
        let mentions = format!("{} {}", header(block), scope.mention_of(&name));
        let part = Part::new(parent, name.clone(), mentions);
        let own = self.add(block, Part { kind: Kind::Trait(name), ..part });
        for item in &block.items {
            let name = match item {
                TraitItem::Fn(method) => Some(&method.sig.ident),
                TraitItem::Const(constant) => Some(&constant.ident),
                _ => None,
            };
            self.member(item, name, own);
        }
    }

    /// An impl can matter only if its trait and all of its types are in use.
    fn implementation(&mut self, block: &syn::ItemImpl, scope: &Scope<'_>, parent: Option<usize>) {
        let trait_path = block.trait_.as_ref().map(|(_, path, _)| path);
        let mut named = paths(|all| {
            all.visit_type(&block.self_ty);
            for segment in trait_path.iter().flat_map(|path| &path.segments) {
                all.visit_path_arguments(&segment.arguments);
            }
        });
        named.retain(|path| {
            !block.generics.type_params().any(|it| path.segments[0].ident == it.ident)
        });
        let origin = trait_path.map(|path| scope.origin(path));
        let mut conditions = scope.types(&named, 0);
        conditions.extend(origin.iter().map(|(_, mention)| mention.clone()));

        // Code outside the library calls the members of other traits, without naming them here.
        let is_divisible = origin.as_ref().is_none_or(|(origin, _)| *origin == Origin::Library);
        let name = |item: &ImplItem| match item {
            ImplItem::Fn(method) if is_divisible => Some(method.sig.ident.clone()),
            ImplItem::Const(constant) if is_divisible => Some(constant.ident.clone()),
            _ => None,
        };
        let members: Option<Vec<Ident>> = block.items.iter().map(name).collect();
        let remote_triggers = match members {
            Some(names) if origin.is_none() => joined(names.iter().map(member_mention)),
            _ => ALWAYS.into(),
        };
        let part = Part::new(parent, remote_triggers.clone(), header(block));
        let own = self.add(block, Part { remote_triggers, conditions: joined(conditions), ..part });
        for item in &block.items {
            self.member(item, name(item).as_ref(), own);
        }
    }

    /// One without a name stays with its parent.
    fn member(&mut self, item: &impl ToTokens, name: Option<&Ident>, parent: Option<usize>) {
        let triggers = joined(name.map(member_mention));
        let mentions = joined(mentions(item.to_token_stream()));
        self.add(item, Part::new(parent, triggers, mentions));
    }
}

fn member_mention(name: &Ident) -> String {
    format!(".{}", name.unraw())
}

/// A macro call among items is not expanded. It is assumed to define every name that it could, and
/// to implement something for the types that it mentions: those of its own module, if there are
/// any.
fn macro_call(call: &syn::Macro, scope: &Scope<'_>, whole: Part) -> Part {
    const DEFINING: [&str; 8] = ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];
    let expansion = scope.all.expansion(call);
    let mentioned = mentions(expansion.clone());
    let (own, others): (Vec<&String>, Vec<&String>) = mentioned
        .iter()
        .filter(|name| scope.all.types.contains(*name) || scope.all.traits.contains(*name))
        .partition(|name| scope.defines(name));
    if own.is_empty() {
        return Part { remote_triggers: joined(others), ..whole };
    }
    let mut defined = Mentions::new();
    walk(&expansion.to_string(), &mut |tokens, _| {
        if let [keyword, name, ..] = tokens
            && DEFINING.iter().any(|word| is_word(keyword, word))
        {
            if is_sign(name, '$') || is_word(name, "mut") {
                defined.extend(mentions(call.tokens.clone()));
            } else if let TokenTree::Ident(name) = name {
                defined.insert(name.to_string());
            }
        }
    });
    defined.retain(|name| !name.starts_with('.') && !name.ends_with('!'));
    let remote_triggers = joined(own.iter().map(|name| scope.mention_of(name)));
    Part { triggers: format!("{remote_triggers} {}", joined(defined)), remote_triggers, ..whole }
}

/// The mentions of an item without its body.
fn header(item: &impl ToTokens) -> String {
    let tokens = Vec::from_iter(item.to_token_stream());
    joined(mentions(TokenStream::from_iter(tokens.into_iter().dropping_back(1))))
}

fn joined(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    words.into_iter().join(" ")
}
