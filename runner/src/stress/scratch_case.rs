//! A case that is not stored.

use anyhow::Result;

use crate::problem::{Case, CaseFile};

/// Some calls as the files of one case, which last as long as this does.
pub struct ScratchCase {
    pub case: Case,
    pub input: CaseFile,
    pub answer: Option<CaseFile>,
}

impl ScratchCase {
    pub fn new(input: &str, answer: Option<&str>) -> Result<Self> {
        let input = CaseFile::holding(input.as_bytes())?;
        let answer = answer.map(|text| CaseFile::holding(text.as_bytes())).transpose()?;
        let case = Case {
            name: String::new(),
            input: input.path.clone(),
            answer: answer.as_ref().map(|file| file.path.clone()),
        };
        Ok(Self { case, input, answer })
    }
}
