//! Parses chains of comparisons, such as `1 <= k, nums[i] <= min(n, 10^5)`.

use serde_json::{Value, json};

#[derive(Clone)]
pub enum Term {
    Literal(Value),
    Name(String),
    /// An operator or a function. Indexing is `[`, and `x.length` is `length` applied to `x`.
    Apply(String, Vec<Term>),
}

pub type Comparison = (Term, String, Term);

/// Equal for the statement's `maxCost` and the starter's `max_cost`.
pub fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// Every comparison between neighbours in the chain.
pub fn chain(text: &str) -> Option<Vec<Comparison>> {
    let mut parser = Parser::new(text);
    let mut left = parser.list()?;
    let mut comparisons = Vec::new();
    while let Some(sign) = parser.take(&["<", "<=", ">", ">=", "=", "==", "!="]) {
        let right = parser.list()?;
        let pairs = itertools::iproduct!(left, right.clone());
        comparisons.extend(pairs.map(|(left, right)| (left, sign.clone(), right)));
        left = right;
    }
    (parser.tokens.is_empty() && !comparisons.is_empty()).then_some(comparisons)
}

pub fn term(text: &str) -> Option<Term> {
    let mut parser = Parser::new(text);
    parser.operation(0).filter(|_| parser.tokens.is_empty())
}

struct Parser {
    /// The next one is the last.
    tokens: Vec<String>,
}

impl Parser {
    fn new(text: &str) -> Self {
        let text = text.replace("Node.val", "Node[each]");
        let tokens = regex!(r#"'[^']*'|"[^"]*"|\d+\.\d+|\w+|[<>=!]=|\S"#).find_iter(&text);
        let mut tokens: Vec<String> = tokens.map(|token| token.as_str().into()).collect();
        tokens.reverse();
        Self { tokens }
    }

    fn take(&mut self, choices: &[&str]) -> Option<String> {
        self.tokens.pop_if(|token| choices.contains(&token.as_str()))
    }

    fn list(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.operation(0)?];
        while self.take(&[","]).is_some() {
            terms.push(self.operation(0)?);
        }
        Some(terms)
    }

    fn operation(&mut self, level: usize) -> Option<Term> {
        const LEVELS: [&[&str]; 3] = [&["+", "-"], &["*", "/", "%"], &["^"]];
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(sign) = self.take(signs) {
            left = Term::Apply(sign, vec![left, self.operation(level + 1)?]);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Term> {
        let token = self.tokens.pop()?;
        let mut term = match token.chars().next()? {
            '-' => Term::Apply(token, vec![Term::Literal(json!(0)), self.operation(2)?]),
            '(' => self.operation(0).filter(|_| self.take(&[")"]).is_some())?,
            '\'' | '"' => Term::Literal(json!(token.get(1..token.len() - 1)?)),
            '0'..='9' => Term::Literal(json!(token.parse::<f64>().ok()?)),
            first if !first.is_ascii_alphabetic() => return None,
            _ if self.take(&["("]).is_some() => {
                Term::Apply(token, self.list().filter(|_| self.take(&[")"]).is_some())?)
            }
            _ => Term::Name(plain(&token)),
        };
        while let Some(sign) = self.take(&["[", "."]) {
            term = if sign == "[" {
                let index = self.operation(0).filter(|_| self.take(&["]"]).is_some())?;
                Term::Apply(sign, vec![term, index])
            } else {
                Term::Apply(self.tokens.pop()?, vec![term])
            };
        }
        Some(term)
    }
}
