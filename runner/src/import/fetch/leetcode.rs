//! Gets a problem from LeetCode's GraphQL service.

use anyhow::{Context, Result, anyhow, ensure};
use messages::{message, say};
use page::{html, markdown};
use serde::Deserialize;
use serde_json::{Value, json};

use super::http::{self, post, with_complaint};
use super::{Url, site_or_mock};
use crate::import::copied;
use crate::scaffold::Draft;
use crate::text::{explained, with_stdin};

const GLOBAL: &str = "https://leetcode.com";
const CHINESE: &str = "https://leetcode.cn";

const FIELDS: &str = "questionFrontendId title titleSlug content translatedTitle translatedContent \
    isPaidOnly codeSnippets { langSlug code }";

pub struct Address {
    site: &'static str,
    /// `None` for the problem of the day.
    slug: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    question_frontend_id: String,
    title: String,
    content: Option<String>,
    translated_title: Option<String>,
    translated_content: Option<String>,
    is_paid_only: Option<bool>,
    code_snippets: Option<Vec<Snippet>>,
    editor_type: Option<String>,
}

struct Page {
    url: String,
    /// With the problem's number.
    title: String,
    /// HTML, unless `is_markdown`.
    content: String,
    is_markdown: bool,
    code: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Snippet {
    lang_slug: String,
    code: String,
}

impl Address {
    pub fn daily(is_chinese: bool) -> Self {
        Self { site: if is_chinese { CHINESE } else { GLOBAL }, slug: None }
    }

    /// `None` for another site's address.
    pub fn parse(url: &str) -> Result<Option<Self>> {
        let address = Url::parse(url);
        let site = match &*address.host {
            "leetcode.com" => GLOBAL,
            "leetcode.cn" | "leetcode-cn.com" => CHINESE,
            _ => return Ok(None),
        };
        let slug = address.after("problems").with_context(|| {
            say!(import.not_problem, url, example = format!("{site}/problems/two-sum/"))
        })?;
        Ok(Some(Self { site, slug: Some(slug.into()) }))
    }

    pub fn draft(&self, approach: Option<&str>) -> Result<Draft> {
        let Page { url, title, content, is_markdown, code } = self.page().map_err(|cause| {
            let cause = explained(&cause);
            let command = with_stdin("judge new", "page.txt");
            anyhow!(say!(import.cannot_get_leetcode, site = self.site, cause, command))
        })?;
        let (text, statement) = if is_markdown {
            let is_text = |c: &char| !c.is_control() || matches!(c, '\n' | '\t');
            (markdown::plain(&content), content.chars().filter(is_text).chain(['\n']).collect())
        } else {
            (html::plain(&content), html::markdown(&content))
        };
        let mut draft = copied::fetched_draft(&url, &format!("{title}\n{text}"), &code, approach)?;
        draft.statement = format!("# {}\n\n<{url}>\n\n{statement}", title.replace('\n', " "));
        Ok(draft)
    }

    fn page(&self) -> Result<Page> {
        let slug = self.slug.clone().map_or_else(|| self.todays_slug(), Ok)?;
        // Only leetcode.cn is known to have this field, and an unknown one fails the whole query.
        let editor = if self.site == CHINESE { "editorType" } else { "" };
        let query = format!(
            "query questionData($titleSlug: String!) \
             {{ question(titleSlug: $titleSlug) {{ {FIELDS} {editor} }} }}"
        );
        let mut data = self.ask("questionData", &query, json!({"titleSlug": slug}))?;
        let question = data.get_mut("question").context(message!(import.lacks_question))?.take();
        ensure!(!question.is_null(), say!(import.no_problem, slug = format!("{slug:?}")));
        let question: Question =
            serde_json::from_value(question).context(message!(import.broken_reply))?;
        let translated = |text: Option<String>| {
            text.filter(|text| self.site == CHINESE && !text.trim().is_empty())
        };
        let content = translated(question.translated_content).or(question.content);
        let content = content.filter(|it| !it.trim().is_empty());
        let mut snippets = question.code_snippets.into_iter().flatten();
        let code = snippets.find(|snippet| snippet.lang_slug == "rust").map(|snippet| snippet.code);
        let is_withheld =
            question.is_paid_only == Some(true) && (content.is_none() || code.is_none());
        ensure!(!is_withheld, say!(import.paid));
        let title = translated(question.translated_title).unwrap_or(question.title);
        Ok(Page {
            url: format!("{}/problems/{slug}/", self.site),
            title: format!("{}. {title}", question.question_frontend_id),
            content: content.context(message!(import.lacks_statement))?,
            is_markdown: question.editor_type.as_deref() == Some("MARKDOWN"),
            code: code.context(message!(import.lacks_starter))?,
        })
    }

    fn todays_slug(&self) -> Result<String> {
        fn slug(value: &Value) -> Option<&str> {
            match value {
                Value::Array(days) => slug(days.first()?),
                _ if value["titleSlug"].is_string() => value["titleSlug"].as_str(),
                _ => value.as_object()?.values().find_map(slug),
            }
        }
        let field =
            if self.site == CHINESE { "todayRecord" } else { "activeDailyCodingChallengeQuestion" };
        let query = format!("query questionOfToday {{ {field} {{ question {{ titleSlug }} }} }}");
        let data = self.ask("questionOfToday", &query, json!({}))?;
        Ok(slug(&data).context(message!(import.lacks_daily))?.into())
    }

    fn ask(&self, operation: &str, query: &str, variables: Value) -> Result<Value> {
        let site = site_or_mock("JUDGE_LEETCODE_URL", self.site);
        let body = json!({"operationName": operation, "query": query, "variables": variables});
        let bytes = post(site.trim_end_matches("/graphql"), &body.to_string())?;
        let mut reply = http::json(&bytes)?;
        let data = reply.get_mut("data").map(Value::take).filter(Value::is_object);
        data.with_context(|| with_complaint(say!(import.lacks_data), &bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_its_site_and_slug() {
        for (url, site, slug) in [
            (
                "https://leetcode.com/problems/lru-cache/description/?envType=daily",
                GLOBAL,
                "lru-cache",
            ),
            ("www.LeetCode.com/contest/weekly-contest-9/problems/a-b#top", GLOBAL, "a-b"),
            ("https://leetcode.cn/problems/JFETK5", CHINESE, "JFETK5"),
        ] {
            let address = Address::parse(url).unwrap().unwrap();
            assert_eq!((address.site, address.slug.as_deref()), (site, Some(slug)));
        }
        assert!(Address::parse("https://leetcode.com.example.org/problems/a").unwrap().is_none());
        assert!(Address::parse("https://leetcode.com/problemset/?from=/problems/a").is_err());
    }
}
