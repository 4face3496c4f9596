//! A LeetCode signature as the site's starter code in Python.

use itertools::Itertools;
use notation::{Function, Parameter, Signature, Type, camel_case};

pub fn starter(signature: &Signature) -> String {
    let mut methods = Vec::from_iter(signature.functions().into_iter().map(method));
    let class = match signature {
        Signature::Function(_) => "Solution",
        Signature::RoundTrip { class, .. } => class,
        Signature::Design { class, constructor, .. } => {
            let name = "__init__".into();
            methods[0] = head(name, &constructor.parameters, &Type::Nothing);
            class
        }
    };
    format!("class {class}:\n{}", methods.join("\n"))
}

fn method(function: &Function) -> String {
    head(camel_case(&function.name), &function.parameters, &function.returns)
}

fn head(name: String, parameters: &[Parameter], returns: &Type) -> String {
    let parameter =
        |it: &Parameter| format!(", {}: {}", camel_case(&it.name), annotation(&it.kind));
    let parameters = parameters.iter().map(parameter).join("");
    format!("    def {name}(self{parameters}) -> {}:\n        ...\n", annotation(returns))
}

fn annotation(kind: &Type) -> String {
    match kind {
        Type::Nothing => "None".into(),
        Type::Integer(_) => "int".into(),
        Type::Float => "float".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::Text => "str".into(),
        Type::List(item) => format!("List[{}]", annotation(item)),
        Type::Tree => "Optional[TreeNode]".into(),
        Type::LinkedList => "Optional[ListNode]".into(),
        Type::Node => "TreeNode".into(),
        Type::Tuple(_) | Type::Unknown(_) => "Any".into(),
    }
}
