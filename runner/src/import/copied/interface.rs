//! Works out which functions of some code the judge calls, and refuses what cannot be judged here.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use messages::{message, say};
use notation::{Function, Parameter, Signature, Type, same_name};
use page::leetcode::Example;
use quote::ToTokens;
use syn::ImplItemFn;

use crate::methods::{self, impls, methods};
use crate::rust_source::tokens::words;

/// These are named in the refusal of a problem that `notation::apis` does not have.
const HIDDEN_APIS: [&str; 5] = ["isBadVersion", "rand7", "knows", "read4", "guess"];
const ROUND_TRIPS: [(&str, &str); 2] = [("serialize", "deserialize"), ("encode", "decode")];

pub fn signature(code: &str, file: &syn::File, examples: &[Example]) -> Result<Signature> {
    let has_new = |class: &str| methods(file, class).iter().any(|method| method.sig.ident == "new");
    if !methods(file, "Solution").is_empty() && !has_new("Solution") {
        return function(code, file, examples).map(Signature::Function);
    }
    let called: Vec<String> = examples.iter().flat_map(Example::called_methods).collect();
    // A helper type is one that another type is made of.
    let is_helper = |class: &str| {
        let mut others = file.items.iter().filter_map(|item| match item {
            syn::Item::Struct(other) if other.ident != class => Some(other),
            _ => None,
        });
        others.any(|other| mentions(&other.fields, class))
    };
    let classes = impls(&file.items).map(|(class, _)| class).filter(|class| has_new(class));
    let class = classes.max_by_key(|class| {
        let is_called = called.first().is_some_and(|first| same_name(first, class));
        let is_in_usage = code.contains(&format!("Your {class} object"));
        (is_called, is_in_usage, !is_helper(class))
    });
    let class = class.context(message!(import.no_class))?;
    design(file, class, &called)
}

fn mentions(code: &impl ToTokens, name: &str) -> bool {
    words(&code.to_token_stream().to_string()).contains(name)
}

fn function(code: &str, file: &syn::File, examples: &[Example]) -> Result<Function> {
    let all = methods(file, "Solution");
    let is_helper = |method: &ImplItemFn| {
        let mut others = all.iter().filter(|other| other.sig.ident != method.sig.ident);
        others.any(|other| mentions(&other.block, &method.sig.ident.to_string()))
    };
    let fits_example = |method: &ImplItemFn| {
        let Ok(function) = methods::function(&method.sig, file) else { return false };
        let signature = Signature::Function(function);
        examples.iter().any(|example| example.read(&signature).is_ok())
    };
    let is_public = |method: &ImplItemFn| matches!(method.vis, syn::Visibility::Public(_));
    let rank = |method| (is_helper(method), !is_public(method), !fits_example(method));
    let entry = all.iter().min_by_key(|method| rank(method));
    let rust = &entry.context(message!(import.no_function))?.sig;
    let mut function = supported(methods::function(rust, file)?)?;

    if rust.receiver().is_some() || rust.unsafety.is_some() {
        let name = &function.name;
        bail!(match HIDDEN_APIS.iter().find(|api| code.contains(**api)) {
            Some(api) => say!(import.named_hidden_api, name, api),
            None => say!(import.hidden_api, name),
        });
    }
    if function.returns == Type::Nothing {
        // An example may name the argument, as in `Output: c = [1]`.
        let name = examples.iter().find_map(Example::answer_name).unwrap_or_default();
        let changed = || function.parameters.iter().positions(|parameter| parameter.in_place);
        let named = changed().find(|&index| same_name(&function.parameters[index].name, name));
        function.answer_in = named.or(changed().next()).unwrap_or(0);
    }
    let has_answer =
        function.returns != Type::Nothing || function.parameters.iter().any(|p| p.in_place);
    ensure!(has_answer, say!(import.no_result, function = function.name));

    if let [root, later @ ..] = &mut function.parameters[..]
        && (root.name.as_str(), &root.kind) == ("root", &Type::Tree)
    {
        let is_node =
            |p: &Parameter| p.kind == Type::Tree && ["target", "p", "q"].contains(&&*p.name);
        for node in later.iter_mut().filter(|it| is_node(it)) {
            node.kind = Type::Node;
            if function.returns == Type::Tree {
                function.returns = Type::Node;
            }
        }
    }
    Ok(function)
}

fn design(file: &syn::File, class: String, called: &[String]) -> Result<Signature> {
    let mut constructor = None;
    let mut kept = Vec::new();
    for method in methods(file, &class) {
        let function = methods::function(&method.sig, file)?;
        let is_required = method.block.stmts.is_empty()
            || called.iter().any(|name| same_name(name, &function.name));
        let by_reference =
            method.sig.receiver().is_some_and(|receiver| receiver.reference.is_some());
        if function.name == "new" {
            constructor = Some(supported(Function { returns: Type::Nothing, ..function })?);
        } else if by_reference && is_required {
            kept.push(supported(function)?);
        } else if by_reference && function.parameters.iter().all(|parameter| !parameter.in_place) {
            // It may be a helper of a finished solution, or a method that no example calls.
            kept.extend(supported(function).ok());
        }
    }
    let named = |name: &str| kept.iter().find(|method| method.name == name).cloned();
    let round_trip =
        ROUND_TRIPS.iter().find_map(|(encode, decode)| named(encode).zip(named(decode)));
    if let Some((encode, decode)) =
        round_trip.filter(|(encode, _)| class == "Codec" && encode.parameters.len() == 1)
    {
        return Ok(Signature::RoundTrip { class, encode, decode });
    }
    let constructor = constructor.context(message!(import.no_constructor))?;
    Ok(Signature::Design { constructor, class, methods: kept })
}

fn supported(function: Function) -> Result<Function> {
    for kind in function.parameters.iter().map(|it| &it.kind).chain([&function.returns]) {
        if let Type::Unknown(name) = kind {
            bail!(say!(import.unknown_type, function = function.name, name));
        }
    }
    Ok(function)
}
