//! Gets a problem from Luogu, which answers in JSON if it is asked for the content only.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use messages::{message, say};
use serde::Deserialize;
use serde_json::Value;

use super::{Url, cannot_get, http, site_or_mock};
use crate::import::copied;
use crate::problem::Site;
use crate::scaffold::Draft;

const SITE: &str = "https://www.luogu.com.cn";
const CONTENT_ONLY: &str = "x-lentille-request: content-only";

struct Problem {
    title: String,
    content: Content,
    samples: Vec<(String, String)>,
    limits: Limits,
}

/// One value for each of the judge's cases. Another judge's problem has 0 where it has no limit.
#[derive(Default, Deserialize)]
struct Limits {
    #[serde(rename = "time", default)]
    time_ms: Vec<u32>,
    #[serde(rename = "memory", default)]
    memory_kb: Vec<u32>,
}

/// The statement in one language, as Markdown with TeX.
#[derive(Deserialize)]
struct Content {
    locale: Option<String>,
    name: Option<String>,
    background: Option<String>,
    description: Option<String>,
    #[serde(rename = "formatI")]
    input: Option<String>,
    #[serde(rename = "formatO")]
    output: Option<String>,
    hint: Option<String>,
}

/// `None` for another site's address.
pub fn draft(url: &str, judge: &'static Site) -> Result<Option<Draft>> {
    let address = Url::parse(url);
    if !["luogu.com.cn", "luogu.com", "luogu.org"].contains(&&*address.host) {
        return Ok(None);
    }
    let is_id = |id: &&str| id.contains(|c: char| c.is_ascii_digit() || c == '_');
    let refusal = || say!(import.not_problem, url, example = format!("{SITE}/problem/P1162"));
    let id = address.after("problem").filter(is_id).with_context(refusal)?;
    let mut path = format!("/problem/{id}");
    // A contest's problem is shown only as a part of that contest.
    if let Some(contest) = address.parameter("contestId").and_then(|it| it.parse::<u64>().ok()) {
        path += &format!("?contestId={contest}");
    }
    let problem = problem(id, &path).map_err(|cause| cannot_get(SITE, cause))?;
    let mut draft =
        copied::program_draft(&problem.markdown(), judge, Some(&format!("{SITE}{path}")));
    // A copied page has to be cut into samples and searched for limits. Here they are data.
    draft.samples =
        problem.samples.iter().map(|(input, answer)| (as_file(input), as_file(answer))).collect();
    let largest = |limits: &[u32]| limits.iter().copied().max().filter(|limit| *limit > 0);
    let config = &mut draft.config;
    config.time_limit_ms = largest(&problem.limits.time_ms).or(config.time_limit_ms);
    let memory_mb = largest(&problem.limits.memory_kb).map(|kb| kb.div_ceil(1024));
    config.memory_limit_mb = memory_mb.or(config.memory_limit_mb);
    config.title = Some(problem.title);
    Ok(Some(draft))
}

fn problem(id: &str, path: &str) -> Result<Problem> {
    let url = site_or_mock("JUDGE_LUOGU_URL", SITE) + path;
    let mut bytes = http::get(&url, &[CONTENT_ONLY])?;
    if let Some(cookie) = cookie_of_script(&String::from_utf8_lossy(&bytes)) {
        bytes = http::get(&url, &[CONTENT_ONLY, &format!("Cookie: {cookie}")])?;
    }
    let reply = http::json(&bytes)?;
    let data = &reply["data"];
    let has_problem = data["problem"].is_object();
    ensure!(has_problem, http::with_complaint(say!(import.lacks_problem, id), &bytes));
    Problem::read(id, data).context(message!(import.broken_reply))
}

/// In place of the page, a first request may get a script that sets this cookie and asks again.
fn cookie_of_script(reply: &str) -> Option<String> {
    let (_, rest) = reply.trim_start().strip_prefix('<')?.split_once("C3VK=")?;
    let value: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    Some(format!("C3VK={value}"))
}

fn as_file(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

impl Content {
    fn is_chinese(&self) -> bool {
        self.locale.as_ref().is_some_and(|locale| locale.starts_with("zh"))
    }

    fn is_blank(&self) -> bool {
        let sections = [&self.background, &self.description, &self.input, &self.output];
        sections.into_iter().flatten().all(|text| text.trim().is_empty())
    }
}

impl Problem {
    fn read(id: &str, data: &Value) -> Result<Self> {
        let problem = &data["problem"];
        // `contenu` is the text that the site shows, and `content` the one that was written first.
        let texts = [&problem["contenu"], &data["translations"]["zh-CN"], &problem["content"]];
        let texts = texts.into_iter().filter(|text| text.is_object());
        let texts: Vec<Content> = texts.map(Content::deserialize).try_collect()?;
        let content = texts.into_iter().min_by_key(|text| (text.is_blank(), !text.is_chinese()));
        let content = content.context(message!(import.lacks_content))?;
        let name = problem["title"].as_str().or(problem["name"].as_str());
        let name = name.or(content.name.as_deref()).unwrap_or_default();
        Ok(Self {
            title: format!("{id} {}", name.replace(char::is_control, " ")).trim_end().into(),
            samples: Option::deserialize(&problem["samples"])?.unwrap_or_default(),
            limits: Option::deserialize(&problem["limits"])?.unwrap_or_default(),
            content,
        })
    }

    /// The page as Luogu's own button copies it.
    fn markdown(&self) -> String {
        let Content { background, description, input, output, hint, .. } = &self.content;
        let section = |heading: &str, text: &Option<String>| match text {
            Some(text) if !text.trim().is_empty() => format!("\n## {heading}\n\n{}", as_file(text)),
            _ => String::new(),
        };
        let mut page = format!("# {}\n", self.title);
        page += &section("题目背景", background);
        page += &section("题目描述", description);
        page += &section("输入格式", input);
        page += &section("输出格式", output);
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            page += &format!("\n## 输入输出样例 #{number}\n");
            for (heading, text) in [("输入", input), ("输出", answer)] {
                page += &format!("\n### {heading} #{number}\n\n```\n{}```\n", as_file(text));
            }
        }
        page += &section("说明/提示", hint);
        page.replace(|c: char| c.is_control() && !c.is_whitespace(), "")
    }
}
