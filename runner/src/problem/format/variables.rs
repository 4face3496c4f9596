//! The names by which constraints know what a program reads.

use spec::Field;

/// The name of a value that the program gives none. No constraint can spell it.
pub const UNNAMED: &str = "read_value!";

struct Variable {
    name: String,
    /// `a` in `let a = read_list();`.
    callers_name: Option<String>,
}

/// By their ids.
#[derive(Default)]
pub struct Variables(Vec<Variable>);

impl Variables {
    pub fn next_id(&self) -> usize {
        self.0.len()
    }

    /// Gives the new variable's id.
    pub fn add(&mut self, name: &str) -> usize {
        self.0.push(Variable { name: name.into(), callers_name: None });
        self.0.len() - 1
    }

    pub fn name_result(&mut self, id: usize, callers_name: Option<String>) {
        self.0[id].callers_name = callers_name;
    }

    /// What a function reads on several calls is best told apart by the names that its callers use.
    pub fn rename(&self, field: &mut Field) {
        match field {
            Field::Word(_) | Field::LineBreak | Field::Choice(_) => {}
            Field::List { item, .. } => self.rename(item),
            Field::Tuple(fields) => fields.iter_mut().for_each(|field| self.rename(field)),
            Field::Variable { name, id, .. } => {
                let uses = self.0.iter().filter(|other| other.name == *name).count();
                if let Some(callers) = &self.0[*id].callers_name
                    && (uses > 1 || name == UNNAMED)
                {
                    name.clone_from(callers);
                }
            }
        }
    }
}
