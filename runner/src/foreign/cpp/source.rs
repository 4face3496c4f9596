//! The text that is compiled: the solution on its own lines, and the calls that the driver makes.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use notation::{Function, Signature, Type, camel_case, same_name};

use crate::foreign::c_syntax::{Token, tokens};
use crate::foreign::shape;

const NODES: [(&str, &str); 2] =
    [("ListNode", include_str!("list_node.hpp")), ("TreeNode", include_str!("tree_node.hpp"))];
/// Functions in some systems' `math.h`, and variables in solutions from other systems.
const BESSEL_FUNCTIONS: [&str; 6] = ["j0", "j1", "jn", "y0", "y1", "yn"];

/// Makes the compiler's messages name the user's file.
fn placed(code: &str, file: &Path) -> String {
    let name = file.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"");
    format!("#line 1 \"{}\"\n{code}\n\n", name.replace(char::is_control, "?"))
}

pub fn whole_program(code: &str, file: &Path) -> String {
    let tokens = tokens(code);
    let is_global = |name: &&str| tokens.iter().any(|it| it.depth == 0 && it.text == *name);
    let mut source = String::new();
    if BESSEL_FUNCTIONS.iter().any(is_global) {
        // The header declares them under other names, and is not read a second time.
        source += &BESSEL_FUNCTIONS.map(|name| format!("#define {name} bessel_{name}\n")).concat();
        source += "#include <math.h>\n";
        source += &BESSEL_FUNCTIONS.map(|name| format!("#undef {name}\n")).concat();
    }
    source + &placed(code, file)
}

pub fn class(code: &str, file: &Path, signature: &Signature) -> Result<String> {
    let tokens = tokens(code);
    let mut source = String::new();
    for (name, definition) in NODES {
        if defined_class(&tokens, |it| it == name).is_none() {
            source += definition;
        }
    }
    Ok(format!(
        "{source}#define main solutions_own_main\n{}#line 1 \"the judge's call\"\n\
         int judge_driver::argument_count() {{ return {}; }}\n\
         void judge_driver::answer(Call& call_) {{\n{}}}\n",
        placed(code, file) + "#undef int\n",
        signature.inputs().len(),
        calls(&tokens, signature)?,
    ))
}

fn defined_class<'a>(tokens: &[Token<'a>], is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
    tokens.iter().tuple_windows().find_map(|(keyword, name, next)| {
        let is_definition =
            ["class", "struct"].contains(&keyword.text) && ["{", ":", "final"].contains(&next.text);
        (is_definition && keyword.depth == 0 && is_wanted(name.text)).then_some(name.text)
    })
}

fn calls(tokens: &[Token<'_>], signature: &Signature) -> Result<String> {
    let wanted = signature.class();
    let class = defined_class(tokens, |name| name == wanted)
        .or_else(|| defined_class(tokens, |name| same_name(name, wanted)))
        .or_else(|| defined_class(tokens, |name| name == "Solution"))
        .unwrap_or(wanted);
    let create = |arguments: &str| {
        format!(
            "Object<::{class}> object_;\nobject_.made = new (object_.place) ::{class}({arguments});\n"
        )
    };
    let method = |function: &Function| format!("object_.made->{}", spelling(tokens, function));
    let answer = |function: &Function, call: &str| {
        let how = match function.returns {
            Type::Nothing => "ignore",
            Type::Node => "write_value",
            _ if signature.returns_length() => "keep_first",
            _ => "write_result",
        };
        format!("{how}(call_, [&] {{ return {call}; }});\n")
    };
    let call = |function: &Function, changed: Option<usize>| {
        anyhow::Ok(format!("{}({})", method(function), arguments(function, changed)?))
    };
    Ok(match signature {
        Signature::Function(function) => {
            create("") + &answer(function, &call(function, Some(function.answer_in))?)
        }
        Signature::RoundTrip { encode, decode, .. } => {
            let decoding = answer(decode, &format!("{}(encoded_)", method(decode)));
            format!("{}auto encoded_ = {};\n{decoding}", create(""), call(encode, None)?)
        }
        Signature::Design { constructor, methods, .. } => {
            let mut text =
                format!("call_.start_design();\n{}", create(&arguments(constructor, None)?));
            text += "while (call_.next_method()) {\n";
            for function in methods {
                let name = function.name.trim_start_matches("r#");
                let answer = answer(function, &call(function, None)?);
                text += &format!("if (call_.is(\"{name}\")) {answer}else ");
            }
            text + "fail(\"there is no such method\");\n}\n"
        }
    })
}

/// The method's name as the solution writes it.
fn spelling(tokens: &[Token<'_>], function: &Function) -> String {
    let usual = camel_case(&function.name);
    let names = tokens
        .iter()
        .tuple_windows()
        .filter(|(name, next)| name.depth == 1 && next.text == "(" && same_name(name.text, &usual));
    let best = names.map(|(name, _)| name.text).min_by_key(|name| *name != usual);
    best.unwrap_or(&usual).to_owned()
}

fn arguments(function: &Function, changed: Option<usize>) -> Result<String> {
    let arguments = function.parameters.iter().enumerate().map(|(index, parameter)| {
        let shape = shape::of(&parameter.kind)?;
        let may_be_answer = changed == Some(index);
        Ok(format!("Argument<{shape}, {may_be_answer}>{{call_, {index}}}"))
    });
    Ok(arguments.collect::<Result<Vec<_>>>()?.join(", "))
}
