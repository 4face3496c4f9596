//! Fetching pages, and reading test data.

notation::catalogue! {
    // What `new` says of a page.
    no_layout = "The layout of the input was not understood. `judge stress` needs `input!` in main.rs, or a line such as layout = \"n; a[n]\" in problem.toml.";
    layout = "The input is read as layout = {layout}.";
    only_length = "An example gives only a length, so only the length is compared there.";
    no_example = "the text has no example, such as `Input` and `Output` each above their lines; give no text to start without";
    text_needs_leetcode = "only a LeetCode approach can be given as text";
    no_signature = "cannot find the problem's signature in its first approach";
    other_signature = "the code does not have the problem's signature:\n{starter}";
    free_order = "The statement allows any order (\"{sentence}\"), so problem.toml has compare = \"unordered\".";
    free_inner_order = "The statement allows any order (\"{sentence}\"), so problem.toml has compare = \"unordered-inner\". The outer list keeps its order.";
    free_deep_order = "The statement allows any order (\"{sentence}\"), so problem.toml has compare = \"unordered-deep\". If the order within the inner lists matters, make it \"unordered\".";
    free_outer_order = "The statement allows any order (\"{sentence}\"), so problem.toml has compare = \"unordered\". If the inner lists may be in any order too, make it \"unordered-deep\".";
    limits = "The page's limits are {time} ms and {memory} MB.";
    time_limit = "The page's limits are {time} ms.";
    memory_limit = "The page's limits are {memory} MB.";
    quoted = "\"{line}\"";
    open_order = "The statement leaves an order open (\"{sentence}\"), so problem.toml has unsure_compare. An answer that differs only in that order is UNSURE.";
    tolerance = "The statement allows an error, so problem.toml has float_tolerance = {tolerance}.";
    any_case = "The statement allows any letter case, so problem.toml has ignore_case = true.";
    several_answers = "The statement allows several answers (\"{sentence}\"), so problem.toml has several_answers = true. One that differs from the sample is UNSURE, until you add a checker with `--checker`.";
    shared = "All right answers have something in common, so problem.toml has shared = {shared}. An answer that differs in that is WA.";
    nearest_form = "The nearest known form of \"{line}\" is \"{form}\".";
    inferred = "Inferred from the statement: {lines}. Remove from problem.toml what the page does not mean.";
    unread = "This constraint is unread ({why}): {line}";

    // The code in a page.
    stray_line = "Line {first} looks like Rust, but was taken for the statement's text. If it is your own code, copy it into the solution.";
    stray_lines = "Line {first} (and {more} more) looks like Rust, but was taken for the statement's text. If it is your own code, copy it into the solution.";
    invalid_code = "the code that starts at line {line_number} is not valid Rust";
    invalid_code_because = "the code that starts at line {line_number} is not valid Rust (within it, {cause})";
    no_code = "the text has no Rust code. For LeetCode, copy the starter code with the language set to Rust; for a judge that feeds stdin, add --judge luogu, atcoder or codeforces";
    hidden_api = "{name} is not supported: it needs a hidden API that only the judge has";
    named_hidden_api = "{name} is not supported: it needs a hidden API ({api}) that only the judge has";
    no_class = "the code has no `impl Solution`, and no class with `fn new`";
    no_function = "`impl Solution` has no function";
    no_constructor = "the class has no `fn new`";
    no_result = "{function} is not supported: it neither returns an answer nor changes an argument";
    unknown_type = "{function} is not supported: {name} is a hidden API, or a type that the harness cannot read";
    unread_parameters = "cannot read the parameters of `{function}`";

    // Fetching.
    cannot_get = "cannot get the page from {site}: {cause}. Copy the page in a browser, and run the same command with `--clipboard` or `< page.txt`";
    fetching = "fetching";
    needs_curl = "fetching needs curl";
    reply_too_large = "the reply is too large: over {most} MiB";
    timed_out = "it timed out after {seconds} seconds";
    no_network = "cannot connect; is there a network? ({said})";
    connection_failed = "the connection failed ({said})";
    http_refused = "the site refused the request (HTTP {status})";
    http_not_found = "the site has no such page (HTTP 404)";
    http_rate_limit = "the site's rate limit was reached (HTTP 429), so try again later";
    http_status = "the site answered with HTTP {status}";
    site_says = "{fault}; it says: {text}";
    not_task = "{url} is not a task's address, such as {site}/contests/abc300/tasks/abc300_a";
    needs_login = "the page has no statement. The task may need a login, as in a running contest";
    not_problem = "{url} is not a problem's address, such as {example}";
    not_json = "the reply is broken: it is not JSON";
    lacks_problem = "the reply has no problem {id}";
    broken_reply = "the reply is broken";
    lacks_content = "it has no statement";
    cannot_get_leetcode = "cannot get the page from {site}: {cause}. Copy the page's statement and its Rust starter code in a browser, and run `judge new --clipboard` or `{command}`";
    lacks_data = "the reply is broken: it has no data";
    lacks_question = "the reply is broken: it has no question";
    lacks_daily = "the reply is broken: it names no problem of the day";
    no_problem = "there is no problem {slug}";
    paid = "it is a paid problem, which needs a Premium login";
    lacks_statement = "the reply has no statement";
    lacks_starter = "it has no starter code in Rust";

    // Competitive Companion.
    unnamed_files = "{title} is not supported: it uses files, and does not name them";
    port_in_use = "port {port} is in use, perhaps by another `judge new --listen` or an editor's plugin. Stop that, or choose another with --port; the extension sends to 1327, 4244, 6174, 10042, 10043, 10045 and 27121";
    cannot_listen = "cannot listen on port {port}";
    refused_request = "refused a request: {reason}";
    broken_head = "its head is cut short, or too long";
    from_web_page = "it comes from a web page, {origin}";
    not_post = "it is not a POST";
    no_length = "it has no valid Content-Length";
    body_too_large = "its body is over {most} MiB";
    not_companion = "it is not Competitive Companion's JSON: {error}";

    // `add`.
    output_is_wrong = "this `Output` is the wrong answer; copy the judge's `Expected` too";
    unread_examples = "no example can be read. {notes}";
    needs_example = "the text needs an `Input`, then an `Expected` or an `Output`; --no-answer stores an input alone";
    empty_text = "the text is empty; give an input";
    in_input = "in the input, {error}";
    unanswered = "It has no answer, so it checks only for crashes and limits.";
    unknown_types = "the first approach does not parse, so the problem's types are unknown";

    // Test data in a zip.
    nothing_stored = "nothing was stored: {faults}";
    used_too = "{file} is used too";
    would_replace = "nothing was stored, since the zip would replace {files}. Move that away, or use `judge test {problem} --cases ZIP`";
    like_backup = "nothing was stored, since {file} would be taken for a backup. Rename it, or use `judge test --cases ZIP`";
    cannot_write_in = "cannot write in {folder}";
    lacks_answer = "{file} has no answer";
    cannot_unpack = "cannot unpack {zip}";
    broken_zip = "it is not a whole zip";
    too_many_files = "it has more than {most} files";
    zip_too_large = "it unpacks to more than {most} MiB";
    leaves_folder = "the name {name} leaves the folder";
    refused_name = "Windows allows no file named {name}";
    link = "{name} is a link, which may leave the folder";
    needs_password = "{name} needs a password";
    other_compression = "it is compressed with {other}; only Deflate is read";
    name_twice = "the name occurs twice";
    larger_than_said = "it is larger than the zip says";

    // Luogu's `config.yml`.
    unread_settings = "cannot read {keys}. A case may have timeLimit, memoryLimit, score, subtaskId and isPretest, each on a line of its own, with a space after the colon, as in `score: 10`";
    absent_cases = "it names cases that are not there: {keys}. Add their files, or remove these entries";
    ambiguous_cases = "several cases have the name {keys}. Write the folder too, as in `secret/1.in`";
    repeated_cases = "two entries give different values for {keys}. Keep one of them";
    file_too_large = "{fault}: it is larger than {most} MiB";
    line = "line {number}: {line}";
    odd_space = "Line {number} has a tab or an unusual space. Use plain spaces";
    text_in_entry = "`{text}` in {key}";
    too_many_brackets = "it has more than {most} open brackets";
    too_many_values = "the file has more than {most} values";
    value_too_long = "a value has more than {most} bytes";
    is_not = "`{text}` is not {expected}";
    a_name = "a name";
    a_case = "a case such as `1.in:`";
    settings = "settings such as `score: 10`";
    milliseconds = "a whole number of milliseconds, from 1 on";
    kilobytes = "a whole number of KB, from 1 on";
    whole_number = "a whole number, from 0 on";
    number = "a number that is not negative";
}
