//! Oracles in C++.

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use super::drivers::{add, add_sum_problem, ask, workspace};
use crate::scratch::{Run, Running, Scratch};

const SHELF: &str = r#"class Shelf {
    vector<int>& sizes;
    long long total;
public:
    Shelf(vector<int>& sizes) : sizes(sizes) { cout << "noise" << endl; }
    void add(long long size) { total += size; }
    float halfOf(float x) { return x / sizes[1]; }
    vector<vector<char>> flip(vector<vector<char>> rows) { ranges::reverse(rows); return rows; }
    vector<string> quote(const string& text) { return {text, "x"}; }
    int quote(int) { return 0; }
    static TreeNode* rightOf(TreeNode* root, int unused = 0) { return root->right; }
    vector<ListNode*> tails(vector<ListNode*>& lists) { return {lists[0]->next, lists[1]->next}; }
    bool isEmpty() { return total != 5'000'000'001; }
};"#;

const PARENT: &str = "struct TreeNode {
    int val; TreeNode *left, *right;
    TreeNode(int x) : val(x), left(NULL), right(NULL) {}
};
struct Solution {
    TreeNode* parentOF(TreeNode* root, TreeNode* p) {
        int marks[root->val][p->val + 1];
        memset(marks, -1, sizeof marks);
        auto find = [&](this auto&& find, TreeNode* at) -> TreeNode* {
            if (marks[4][1] != -1) return nullptr;
            if (!at || at->left == p || at->right == p) return at;
            return find(at->left) ?: find(at->right);
        };
        return find(root);
    }
};
int main() { return 1; }";

const BUMP: &str = "// struct ListNode { int val; };
class Solution {
    int depth(int n) { volatile int kept = n; return n ? depth(n - 1) + (kept > 0) : 0; }
public:
    void bumpAt(ListNode* head, int k) {
        if (k == 7) head->next = head;
        else if (k == 8) head->val = vector<int>(2)[k];
        else if (k > 8) head->val = depth(k);
        else head->next->val += k;
    }
};";

#[test]
fn a_class_gets_every_type_and_kind_of_call() {
    let scratch = workspace();
    let zeros = "struct Solution { int dropZeros(vector<int>& a) { \
                 return remove(a.begin(), a.end(), 0) - a.begin(); } };";
    let codec = "struct Solution { string kept; string encode(string s) { kept = s; return {}; } \
                 string decode(string) { return kept; } };";
    let solutions =
        [("shelf", SHELF), ("parent", PARENT), ("zeros", zeros), ("codec", codec), ("bump", BUMP)];
    for (problem, code) in solutions {
        add(&scratch, problem, "cpp", code).exits(0);
    }
    ask(&scratch, "bump", "[1]\n2000000").exits(0).says("[2000000]");
    ask(&scratch, "bump", "[1]\n7").says("has a cycle");
    ask(&scratch, "bump", "[1]\n8").says("out of range");
    ask(&scratch, "bump", "[1,2147483647]\n1").says("overflow");
}

#[test]
fn a_whole_program_may_be_old() {
    let scratch = Scratch::workspace(&[]);
    add_sum_problem(&scratch);
    let typo = "int main() {\n    return missing;\n}";
    add(&scratch, "sum", "cpp", typo).says("does not compile").says(".cpp:2:");

    let old =
        "#include <cstdio>\n#include <cmath>\nusing namespace std;\nint y1, data;\nchar s[99];
        int main() {\n#ifdef ONLINE_JUDGE
            gets(s); sscanf(s, \"%d%d\", &y1, &data); register int sum = y1 + data;
            printf(\"%d\", sum);\n#endif\n}";
    scratch.write("problems/sum/oracle.cpp", old);
    ask(&scratch, "sum", "20 22").exits(0).says("42");

    let mut command = scratch.command("run sum --approach oracle");
    Run::fed(command.env("CXX", "no-such-compiler"), b"1 1").says("needs a C++ compiler: install");
}

#[test]
fn a_whole_program_gives_no_answer_after_an_overflow_or_a_bad_index() {
    let scratch = Scratch::workspace(&[]);
    add_sum_problem(&scratch);
    let code = "#include <cstdio>\n#include <string>\n#include <vector>
        int cells[3];
        struct Row { int cells[3]; } *row = new Row();
        int main() {
            int kind, n;
            scanf(\"%d%d\", &kind, &n);
            if (kind == 2) n = n * 1000000000;
            if (kind == 3) n = 1 << 11 * n;
            if (kind == 4) n = cells[n];
            if (kind == 5) n = row->cells[n];
            if (kind == 6) n = std::vector<int>(3)[n];
            if (kind == 7) n = std::vector<bool>(3)[n];
            if (kind == 8) n = std::string(\"ab\")[n];
            printf(\"%d\", n + 1);
        }";
    add(&scratch, "sum", "cpp", code).exits(0);
    for kind in 2..=8 {
        ask(&scratch, "sum", &format!("{kind} 2")).exits(0);
        let cause = if kind < 6 { "an overflow" } else { "out of range" };
        ask(&scratch, "sum", &format!("{kind} 3")).exits(1).says("no answer").says(cause);
    }
}

#[test]
fn a_whole_program_is_built_as_on_its_judge_unless_cxx_says_otherwise() {
    let scratch = Scratch::workspace(&[]);
    let code = "#include <cstdio>
        int main() {
            printf(__cplusplus > 201703 ? \"new\" : __cplusplus == 201402 ? \"14\" : \"other\");
        #ifdef ONLINE_JUDGE
            printf(\" online\");
        #endif
        #ifdef ATCODER
            printf(\" atcoder\");
        #endif
        #ifdef __OPTIMIZE__
            printf(\" fast\");
        #endif
        }";
    for (site, built) in [
        ("luogu", "14 online fast"),
        ("codeforces", "new online fast"),
        ("atcoder", "new online atcoder fast"),
    ] {
        scratch.judge(&format!("new at_{site} --judge {site}")).exits(0);
        scratch.write(&format!("problems/at_{site}/oracle.cpp"), code);
        assert_eq!(ask(&scratch, &format!("at_{site}"), "1").exits(0).stdout, built);
    }
    let mut command = scratch.command("run at_atcoder --approach oracle");
    command.env("CXX", "c++ -std=c++17 -O0 -UONLINE_JUDGE");
    assert_eq!(Run::fed(&mut command, b"1").exits(0).stdout, "other atcoder");
}

#[test]
fn an_old_compiler_is_named_when_the_code_does_not_compile() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge("new task --judge atcoder").exits(0);
    scratch.write("problems/task/oracle.cpp", "int main() { return std::of_a_later_year; }");
    let ask_with = |version: &str| {
        let script = format!(
            "case $* in *--version*) echo 'g++ {version}';; *solution.cpp*) echo no >&2; exit 1;; esac"
        );
        scratch.write("compiler.sh", script);
        let compiler = format!("sh '{}'", scratch.root.join("compiler.sh").display());
        Run::fed(scratch.command("run task --approach oracle").env("CXX", compiler), b"1").exits(2)
    };
    ask_with("12.2.0").says("GCC 12").says("the judge has C++23");
    ask_with("15.1.0").says("does not compile").lacks("GCC");
}

#[test]
fn what_a_stopped_run_leaves_goes_and_what_a_live_one_uses_stays() {
    let scratch = Scratch::workspace(&[]);
    add_sum_problem(&scratch);
    scratch.write("problems/sum/oracle.cpp", "int main() {}");
    let started = scratch.root.join("started");
    let script = format!("[ $1 = --version ] && exit; touch '{}'; sleep 50", started.display());
    scratch.write("compiler.sh", script);
    let ask_with = |compiler: &str| {
        let mut command = scratch.command("run sum --approach oracle --case sample-1");
        command.env("CXX", compiler).env("XDG_CACHE_HOME", scratch.root.join("cache"));
        command
    };
    let compiling = || {
        let compiler = format!("sh '{}'", scratch.root.join("compiler.sh").display());
        let mut run = Running(ask_with(&compiler).spawn().unwrap());
        while fs::remove_file(&started).is_err() {
            assert!(run.0.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        run
    };
    let folders = || {
        let entries = [scratch.root.join("cache/judge/oracles"), scratch.temp.clone()]
            .map(|folder| folder.read_dir().unwrap().map(|it| it.unwrap().file_name()));
        let is_temporary = |name: &OsString| name.to_string_lossy().contains('-');
        entries.map(|names| names.filter(is_temporary).count())
    };
    let users_own = scratch.temp.join("judge-backup");
    fs::create_dir(&users_own).unwrap();

    let mut live = compiling();
    let killed = compiling();
    drop(killed);
    assert_eq!(folders(), [2, 3]);
    Run::of(&mut ask_with("true"));
    assert_eq!(folders(), [1, 2]);

    scratch.shell(&format!("kill -INT {}", live.0.id())).exits(0);
    live.0.wait().unwrap();
    assert_eq!(folders(), [0, 1]);
    assert!(users_own.exists());
}
