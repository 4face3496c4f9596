//! `judge new URL`, against mocks of the sites on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use crate::scratch::{Run, Scratch};

const URL: &str = "https://leetcode.com/problems/count-lamps/description/?envType=daily";

const AGAIN: &str = "Set-Cookie: C3VK=abc\r\nLocation: /problem/P1007\r\n";

fn question() -> Value {
    let example = "<pre><strong>Input:</strong> lamps = [1,2]\n<strong>Output:</strong> 2\n</pre>";
    let limits = "<ul><li><code>1 &lt;= lamps.length &lt;= 105</code></li>\
                  <li><code>0 &lt;= lamps[i] &lt; 2<sup>20</sup></code></li></ul>";
    let code = "impl Solution {\n    pub fn count(lamps: Vec<i32>) -> i32 {\n        \n    }\n}";
    json!({
        "questionFrontendId": "7002", "title": "Count Lamps", "translatedTitle": "数灯", "isPaidOnly": false,
        "content": format!("<p>Count the <code>lamps</code>.</p>{example}<p><strong>Constraints:</strong></p>{limits}"),
        "translatedContent": format!("<p>数一数。</p>{example}<p>提示：</p>{limits}"),
        "codeSnippets": [{"langSlug": "c", "code": "int count();"}, {"langSlug": "rust", "code": code}],
    })
}

fn ok(data: Value) -> (u16, String) {
    (200, json!({"data": data}).to_string())
}

/// Gives its address, and the requests' bodies, each with its `head`. After the `replies`, it listens and says nothing.
fn serve(replies: Vec<(u16, String)>) -> (String, Receiver<Value>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (sender, requests)) = (listener.local_addr().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        for (status, body) in replies {
            let mut stream = BufReader::new(listener.accept().unwrap().0);
            let head =
                stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let head: Vec<String> = head.collect();
            let length =
                head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
            let mut request: Value = length.map_or(json!({}), |length| {
                serde_json::from_reader(stream.by_ref().take(length)).unwrap()
            });
            request["head"] = head.join("\n").into();
            let _ = sender.send(request);
            let _ = write!(
                stream.get_mut(),
                "HTTP/1.1 {status} X\r\n{}Connection: close\r\n\r\n{body}",
                if status == 302 { AGAIN } else { "" }
            );
        }
        let _ = listener.accept().map(|(mut stream, _)| stream.read_to_end(&mut Vec::new()));
    });
    (format!("http://{address}"), requests)
}

fn new(scratch: &Scratch, site: &str, arguments: &str) -> Run {
    let mut command = scratch.command(&format!("new {arguments}"));
    for variable in ["JUDGE_LEETCODE_URL", "JUDGE_LUOGU_URL", "JUDGE_ATCODER_URL"] {
        command.env(variable, site);
    }
    Run::of(command.env("no_proxy", "*"))
}

#[test]
fn an_address_gives_a_whole_problem_with_the_powers_as_the_page_has_them() {
    let scratch = Scratch::workspace(&[]);
    let (site, requests) = serve(vec![ok(json!({"question": question()})); 3]);
    new(&scratch, &site, URL).exits(0).says("created p7002 with 1 case");
    assert_eq!(requests.recv().unwrap()["variables"]["titleSlug"], "count-lamps");
    let config: toml::Table = scratch.read("judge-data/p7002/problem.toml").parse().unwrap();
    assert_eq!(
        config["constraints"],
        ["1 <= lamps.length <= 105", "0 <= lamps[i] < 2^20"].to_vec().into()
    );
    assert_eq!(config["url"], "https://leetcode.com/problems/count-lamps/".into());
    assert!(scratch.read("problems/p7002/statement.md").contains("Count the `lamps`."));
    scratch.edit("problems/p7002/src/solution.rs", "todo!()", "lamps.len() as i32");
    scratch.judge("test 7002").exits(0);

    new(&scratch, &site, URL).exits(2).says("taken");
    new(&scratch, &site, "lamps https://leetcode.cn/problems/count-lamps").exits(0);
    assert!(scratch.read("problems/lamps/statement.md").starts_with("# 7002. 数灯"));
}

#[test]
fn a_statement_in_markdown_is_read_like_the_others() {
    let scratch = Scratch::workspace(&[]);
    let mut question = question();
    question["editorType"] = "MARKDOWN".into();
    question["translatedContent"] =
        "数一数 `lamps`。\r\n\r\n**示例 1：**\r\n>输入：`lamps = [1,2]`\r\n>\r\n\
        >输出：`2`\r\n\r\n**提示：**\r\n+ `1 <= lamps.length <= 10^5`\r\n+ `0 <= lamps[i] <= 220`"
            .into();
    let (site, requests) = serve(vec![ok(json!({"question": question}))]);
    new(&scratch, &site, "https://leetcode.cn/problems/a").exits(0).says("1 case").lacks("unread");
    assert!(requests.recv().unwrap()["query"].as_str().unwrap().contains("editorType"));
    let config: toml::Table = scratch.read("judge-data/p7002/problem.toml").parse().unwrap();
    let wanted = ["1 <= lamps.length <= 10^5", "0 <= lamps[i] <= 220"];
    assert_eq!(config["constraints"], wanted.to_vec().into());
    assert!(scratch.read("problems/p7002/statement.md").contains("\n**提示：**\n+ `1 <= lamps"));
}

#[test]
fn a_request_is_like_a_browsers_and_keeps_the_users_proxy_settings() {
    let scratch = Scratch::workspace(&[]);
    let replies = || vec![ok(json!({"question": question()})); 3];
    let ((site, direct), (proxy, proxied)) = (serve(replies()), serve(replies()));
    for (name, variable, hosts, requests) in [
        ("a", "no_proxy", "*", &direct),
        ("b", "NO_PROXY", "127.0.0.1", &direct),
        ("c", "no_proxy", "", &proxied),
    ] {
        let mut command = scratch.command(&format!("new {name} {URL}"));
        command.env_remove("no_proxy").env_remove("NO_PROXY").env(variable, hosts);
        Run::of(command.env("JUDGE_LEETCODE_URL", &site).env("http_proxy", &proxy)).exits(0);
        let request = requests.try_recv().unwrap();
        let head = request["head"].as_str().unwrap();
        assert!(head.contains(&format!("Origin: {site}")) && head.contains("Mozilla/"), "{head}");
        assert!(!request["query"].as_str().unwrap().contains("editorType"));
    }
}

#[test]
fn the_problem_of_the_day_is_asked_for_in_each_sites_own_words() {
    let today = json!({"question": {"titleSlug": "count-lamps"}});
    for (arguments, field, day) in [
        ("daily", "activeDailyCodingChallengeQuestion", today.clone()),
        ("daily --cn", "todayRecord", json!([today])),
    ] {
        let scratch = Scratch::workspace(&[]);
        let (site, requests) =
            serve(vec![ok(json!({field: day})), ok(json!({"question": question()}))]);
        new(&scratch, &site, arguments).exits(0).says("created p7002");
        assert!(requests.recv().unwrap()["query"].as_str().unwrap().contains(field));
        assert_eq!(requests.recv().unwrap()["variables"]["titleSlug"], "count-lamps");
    }
}

#[test]
fn every_failure_names_its_cause_points_to_copying_and_writes_nothing() {
    let scratch = Scratch::workspace(&[]);
    let with = |changes: Value| {
        let mut question = question();
        question.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Some(ok(json!({"question": question})))
    };
    let refuses = |site: &str, cause: &str| {
        new(&scratch, site, URL).exits(2).says(cause).says("Copy the page");
        assert_eq!(scratch.shell("ls -A problems judge-data | grep p7").stdout, "");
    };
    for (reply, cause) in [
        (Some((403, "<html>".into())), "refused the request (HTTP 403)"),
        (Some((429, String::new())), "rate limit"),
        (Some((400, r#"{"errors": [{"message": "No such field"}]}"#.into())), "No such field"),
        (Some((503, "<h1>Back\u{1b} soon</h1>".into())), "HTTP 503; it says: Back soon"),
        (Some((502, String::new())), "HTTP 502"),
        (with(json!({"isPaidOnly": true, "content": null, "codeSnippets": null})), "paid problem"),
        (with(json!({"codeSnippets": []})), "no starter code in Rust"),
        (with(json!({"title": 7})), "broken"),
        (Some(ok(json!({"question": null}))), "no problem \"count-lamps\""),
        (Some((200, "{\"data\": {".into())), "not JSON"),
        (Some((200, r#"{"errors": [{"message": "busy"}]}"#.into())), "busy"),
        (Some((200, " ".repeat(5 << 20))), "too large"),
        (None, "timed out"),
    ] {
        refuses(&serve(Vec::from_iter(reply)).0, cause);
    }
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    refuses(&format!("http://{closed}"), "is there a network");
}

#[test]
fn other_judges_pages_are_copied_and_give_their_limits() {
    let scratch = Scratch::workspace(&[]);
    let (site, requests) = serve(vec![ok(json!({}))]);
    let url = "https://atcoder.jp/contests/abc9/tasks/abc9_a";
    new(&scratch, &site, "https://codeforces.com/contest/9/problem/A")
        .exits(2)
        .says("only LeetCode, Luogu and AtCoder are fetched");
    assert!(requests.try_recv().is_err());
    let page = "Contest\nA - Half Editorial\nTime Limit: 3 sec / Memory Limit: 1024 MiB\nHalve N.\nSample Input 1\n4\nSample Output 1\n2\n";
    scratch.judge_with(&format!("new {url}"), page).exits(0).says("created abc9_a");
    let config = scratch.read("judge-data/abc9_a/problem.toml");
    assert!(config.contains("time_limit_ms = 3000\nmemory_limit_mb = 1024"), "{config}");
    assert!(config.contains("title = \"A - Half\""), "{config}");
    assert!(scratch.read("problems/abc9_a/statement.md").contains("Halve N."));
}

#[test]
fn luogu_gives_its_problem_after_asking_for_a_cookie() {
    let scratch = Scratch::workspace(&[]);
    let content = json!({
        "name": "数灯", "description": "求总亮度。", "formatO": "一个整数。", "background": null,
        "formatI": "第一行一个整数 $n$。\n\n第二行 $n$ 个整数 $a_i$。",
        "hint": "对于 $100\\%$ 的数据，$1 \\le n \\le 10^5$，$0 \\le a_i \\le 9$。",
    });
    let limits = json!({"time": [1000, 1500], "memory": [128000, 128000]});
    let problem = json!({"samples": [["2\r\n3 4", "7"]], "limits": limits, "content": content});
    let script = (200, "<script>document.cookie=\"C3VK=def; path=/\"</script>".into());
    let (site, requests) =
        serve(vec![(302, String::new()), script, ok(json!({"problem": problem}))]);
    new(&scratch, &site, "https://www.luogu.com.cn/problem/P1007?contestId=1")
        .exits(0)
        .says("created p1007 with 1 case")
        .lacks("guess");
    for wanted in ["x-lentille-request: content-only", "C3VK=abc", "C3VK=def"] {
        assert!(requests.recv().unwrap()["head"].as_str().unwrap().contains(wanted), "{wanted}");
    }
    let config: toml::Table = scratch.read("judge-data/p1007/problem.toml").parse().unwrap();
    assert_eq!([&config["time_limit_ms"], &config["memory_limit_mb"]], [&1500.into(), &125.into()]);
    assert_eq!([&config["title"], &config["layout"]], [&"P1007 数灯".into(), &"n; a[n]".into()]);
    assert_eq!(scratch.read("judge-data/p1007/sample-1.in"), "2\n3 4\n");
}

#[test]
fn atcoder_gives_one_language_of_its_page() {
    let scratch = Scratch::workspace(&[]);
    let part = |headings: [&str; 4]| {
        let bodies = [
            "<ul><li><var>1 \\leq N &lt; 10^5</var></li></ul>",
            "<pre><var>N</var>\r\n</pre>",
            "<pre>4\r\n</pre>",
            "<pre>2\r\n</pre><p><var>4/2</var></p>",
        ];
        let sections = headings.iter().zip(bodies);
        sections
            .map(|(heading, body)| {
                format!("<div class=\"part\"><section><h3>{heading}</h3>{body}</section></div>")
            })
            .collect::<String>()
    };
    let page = format!(
        "<nav>Tasks</nav><span class=\"h2\">\n\tA - Half\n\t<a href=\"/e\">Editorial</a></span>\
         <p>\nTime Limit: 3 sec / Memory Limit: 1024 MiB\n</p><div id=\"task-statement\"><span class=\"lang\">\
         <span class=\"lang-ja\">{}</span><span class=\"lang-en\">{}</span></span></div><pre>footer</pre>",
        part(["制約", "入力", "入力例 1", "出力例 1"]),
        part(["Constraints", "Input", "Sample Input 1", "Sample Output 1"]),
    );
    let login = (200, "<html>Sign In</html>".into());
    let (site, requests) = serve(vec![(200, page), login, (404, String::new())]);
    let url = "https://atcoder.jp/contests/abc9/tasks/abc9_a";
    new(&scratch, &site, url)
        .exits(0)
        .says("created abc9_a with 1 case")
        .says("3000 ms and 1024 MB");
    assert!(
        requests.recv().unwrap()["head"]
            .as_str()
            .unwrap()
            .starts_with("GET /contests/abc9/tasks/abc9_a ")
    );
    assert_eq!(scratch.read("judge-data/abc9_a/sample-1.out"), "2\n");
    assert!(scratch.read("judge-data/abc9_a/problem.toml").contains("layout = \"N\""));
    let statement = scratch.read("problems/abc9_a/statement.md");
    assert!(!statement.contains("制約") && !statement.contains("footer"), "{statement}");

    new(&scratch, &site, &format!("b {url}")).exits(2).says("may need a login").says("--clipboard");
    new(&scratch, &site, &format!("b {url}")).exits(2).says("no such page");
    new(&scratch, &site, "https://atcoder.jp/contests/abc9").exits(2).says("not a task's address");
    assert!(!scratch.root.join("problems/b").exists());
}

#[test]
fn every_kind_of_luogu_problem_is_created() {
    let scratch = Scratch::workspace(&[]);
    let chinese = json!({"name": "数灯", "description": "求总亮度。", "locale": "zh-CN"});
    let english = json!({"name": "Lamps", "description": "Add the lamps.", "locale": "en"});
    let blank = json!({"description": "", "locale": "zh-CN"});
    for (path, changes, wanted) in [
        ("T1?contestId=7", json!({}), "求总亮度"),
        ("UVA1", json!({"limits": {"time": [0], "memory": [0]}}), "求总亮度"),
        ("SP1", json!({"samples": [], "limits": null, "title": "数灯"}), "求总亮度"),
        ("P3", json!({"content": null, "contenu": chinese}), "求总亮度"),
        ("CF4A", json!({"content": english, "contenu": chinese}), "求总亮度"),
        ("AT_dp_a", json!({"content": english, "contenu": blank}), "Add the lamps"),
    ] {
        let mut problem = json!({"name": "数灯", "content": chinese, "samples": [["1", "1"]]});
        problem.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let (site, requests) = serve(vec![ok(json!({"problem": problem}))]);
        new(&scratch, &site, &format!("luogu.com.cn/problem/{path}")).exits(0);
        let request = requests.recv().unwrap();
        assert!(request["head"].as_str().unwrap().starts_with(&format!("GET /problem/{path} ")));
        let id = path.split('?').next().unwrap();
        let name = id.to_lowercase();
        let config = scratch.read(&format!("judge-data/{name}/problem.toml"));
        assert!(config.contains(&format!("title = \"{id} 数灯\"")), "{config}");
        assert!(scratch.read(&format!("problems/{name}/statement.md")).contains(wanted), "{id}");
    }
}

#[test]
fn an_interactive_task_needs_no_sample_and_no_flag() {
    let scratch = Scratch::workspace(&[]);
    let page = "<div id=\"task-statement\"><span class=\"lang-ja\">当てよ。</span>\
        <span class=\"lang-en\"><p>This is an <b>interactive task</b>.</p><table></table></span></div>";
    let (site, _requests) = serve(vec![(200, page.into())]);
    new(&scratch, &site, "atcoder.jp/contests/i/tasks/i_a").exits(0).says("src/interact.rs");
    assert!(!scratch.read("problems/i_a/statement.md").contains("当てよ"));

    let dialogue = "This is an interactive problem.\nExample\nInput\n<\nOutput\n? 5\n";
    scratch.judge_with("new b --judge codeforces", dialogue).exits(0).says("dialogue-N.txt");
    scratch.judge_with("new c --judge luogu", "猜一个数。").exits(2).says("no example");
    scratch.judge_with("new c --judge luogu --interactor", "猜一个数。").exits(0);
}
