//! The names by which constraints know what a program reads.

use spec::Field;

/// The name of a value that the program gives none. No constraint can spell it.
pub const UNNAMED: &str = "read_value!";

struct Variable {
    name: String,
    /// No other variable has it.
    id: String,
    /// `a` in `let a = read_list();`.
    callers_name: Option<String>,
}

/// In the order in which they are read.
#[derive(Default)]
pub struct Variables(Vec<Variable>);

impl Variables {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Gives the new variable's id.
    pub fn add(&mut self, name: &str) -> String {
        let id = format!("{name}#{}", self.0.len());
        self.0.push(Variable { name: name.into(), id: id.clone(), callers_name: None });
        id
    }

    /// Only a variable from `first_new` on is the result of the call.
    pub fn name_result(&mut self, id: &str, first_new: usize, callers_name: Option<String>) {
        if let Some(variable) = self.0[first_new..].iter_mut().find(|it| it.id == id) {
            variable.callers_name = callers_name;
        }
    }

    /// What a function reads on several calls is best told apart by the names that its callers use.
    pub fn rename(&self, field: &mut Field) {
        field.change_all(&mut |field| {
            let Field::Variable { name, id, .. } = field else { return };
            let uses = self.0.iter().filter(|other| other.name == *name).count();
            if let Some(variable) = self.0.iter().find(|it| it.id == *id)
                && let Some(callers) = &variable.callers_name
                && (uses > 1 || name == UNNAMED)
            {
                name.clone_from(callers);
            }
        });
    }
}
