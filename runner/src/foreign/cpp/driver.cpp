// Reads calls from stdin, one argument a line, and writes one answer a line.

#include <cctype>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <stdexcept>
#include <unistd.h>
#ifndef _WIN32
#include <pthread.h>
#endif

#include "call.hpp"

namespace judge_driver {

void fail(const char* why) { throw std::runtime_error(why); }

bool Value::is_null() const { return kind == Word && text == "null"; }

template <class Parse> static auto number(const Value& value, Parse parse) {
    char* end;
    errno = 0;
    auto result = parse(value.text.c_str(), &end);
    if (value.kind != Value::Word || *end || errno) fail("@wide_number@");
    return result;
}

long long Value::integer() const {
    if (text == "true" || text == "false") return text == "true";
    return number(*this, [](const char* from, char** end) { return strtoll(from, end, 10); });
}

unsigned long long Value::natural() const {
    if (text[0] == '-') fail("@wide_number@");
    return number(*this, [](const char* from, char** end) { return strtoull(from, end, 10); });
}

double Value::real() const { return number(*this, strtod); }

const std::vector<Value>& Value::list() const {
    if (kind != List && !is_null()) fail("an argument is not a list");
    return items;
}

static unsigned hex_digits(const char*& at) {
    if (strnlen(at, 4) < 4) fail("an escape is cut short");
    at += 4;
    return std::stoul(std::string(at - 4, 4), nullptr, 16);
}

// Reads what follows `\u`, and appends it as UTF-8.
static void read_code_point(const char*& at, std::string& text) {
    unsigned code = hex_digits(at);
    if (code >> 10 == 0x36 && !strncmp(at, "\\u", 2)) {
        code = 0x10000 + ((code & 0x3ff) << 10) + (hex_digits(at += 2) & 0x3ff);
    }
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += char(more ? 0xff80 >> more | code >> 6 * more : code);
    while (more--) text += char(0x80 | (code >> 6 * more & 0x3f));
}

static void read_text(const char*& at, std::string& text) {
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    while (*at != '"') {
        if (!at[0] || !at[1]) fail("a string does not end");
        char next = *at++;
        if (next != '\\') text += next;
        else if ((next = *at++) == 'u') read_code_point(at, text);
        else if (const char* letter = strchr(letters, next)) text += controls[letter - letters];
        else text += next;
    }
    ++at;
}

static void parse(const char*& at, Value& value) {
    if (*at == '[') {
        value.kind = Value::List;
        for (++at; *at != ']'; at += *at == ',') parse(at, value.items.emplace_back());
        ++at;
    } else if (*at == '"') {
        value.kind = Value::Text;
        read_text(++at, value.text);
    } else {
        value.text.assign(at, strcspn(at, ",]\r\n"));
        if (value.text.empty()) fail("the input is not JSON");
        at += value.text.size();
    }
}

Call::~Call() {
    for (Owned& it : owned) it.destroy(it.value);
}

const Value& Call::argument(std::size_t index) const {
    if (index >= arguments->size()) fail("a call has too few arguments");
    return (*arguments)[index];
}

void Call::own(void* value, void (*destroy)(void*)) { owned.push_back({value, destroy}); }

void Call::start_design() {
    if (input[0].list().empty() || input[0].list().size() != input[1].list().size()) {
        fail("the calls and their arguments do not match");
    }
    arguments = &input[1].items[0].list();
    out = "[null";
}

bool Call::next_method() {
    bool has_more = ++method < input[0].items.size();
    out += has_more ? ',' : ']';
    if (has_more) arguments = &input[1].items[method].list();
    root = nullptr;
    return has_more;
}

bool Call::is(const char* name) const {
    for (const char* called = input[0].items[method].text.c_str();; ++called, ++name) {
        while (*called == '_') ++called;
        while (*name == '_') ++name;
        if (tolower((unsigned char)*called) != tolower((unsigned char)*name)) return false;
        if (!*name) return true;
    }
}

void Call::write_integer(long long value) { out += std::to_string(value); }
void Call::write_natural(unsigned long long value) { out += std::to_string(value); }
void Call::write_word(const char* word) { out += word; }

void Call::write_real(double value) {
    if (!std::isfinite(value)) fail("@not_finite@");
    char digits[400];
    snprintf(digits, sizeof digits, "%.5f", value);
    out += digits;
}

void Call::write_text(const char* text, std::size_t length) {
    out += '"';
    for (const char* at = text; at != text + length; ++at) {
        char escape[8];
        if (*at == '"' || *at == '\\') out += '\\';
        if ((unsigned char)*at >= ' ') out += *at;
        else out.append(escape, snprintf(escape, sizeof escape, "\\u%04x", *at));
    }
    out += '"';
}

void Call::write_nothing() {
    if (write_changed) write_changed(*this, nullptr);
    else out += "null";
}

void Call::close_list() {
    if (out.back() == ',') out.pop_back();
    out += ']';
}

static FILE* answers;
// The real stderr. The solution's goes nowhere.
static FILE* errors;
static bool has_failed;

static void answer_lines(const std::vector<std::string>& lines) {
    Call call;
    try {
        for (const std::string& line : lines) {
            const char* at = line.c_str();
            parse(at, call.input.emplace_back());
        }
        answer(call);
    } catch (const std::exception& error) {
        fprintf(errors, "%s\n", error.what());
        call.out = "!";
    } catch (...) {
        fprintf(errors, "@threw@\n");
        call.out = "!";
    }
    fflush(errors);
    has_failed |= call.out == "!";
    fprintf(answers, "%s\n", call.out.c_str());
    fflush(answers);
}

// MinGW has no `getline` for C's streams.
static bool read_line(std::string& line) {
    line.clear();
    char part[4096];
    while (fgets(part, sizeof part, stdin)) {
        line += part;
        if (!line.empty() && line.back() == '\n') break;
    }
    return !line.empty();
}

static void* answer_all(void*) {
    std::vector<std::string> lines;
    if (argument_count() == 0) answer_lines(lines);
    std::string line;
    while (argument_count() > 0 && read_line(line)) {
        lines.push_back(line);
        if (int(lines.size()) < argument_count()) continue;
        answer_lines(lines);
        lines.clear();
    }
    return nullptr;
}

}

int main() {
    using namespace judge_driver;
#ifdef _WIN32
    const wchar_t* path = _wgetenv(L"JUDGE_ANSWERS");
    answers = path ? _wfopen(path, L"wb") : fdopen(dup(STDOUT_FILENO), "wb");
    int nowhere = open("NUL", O_WRONLY);
#else
    const char* path = getenv("JUDGE_ANSWERS");
    answers = path ? fopen(path, "w") : fdopen(dup(STDOUT_FILENO), "w");
    int nowhere = open("/dev/null", O_WRONLY);
#endif
    if (!answers) {
        perror("cannot write the answers");
        return 1;
    }
    errors = fdopen(dup(STDERR_FILENO), "w");
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);

#ifdef _WIN32
    // The linker has made the stack deep.
    answer_all(nullptr);
#else
    // This only reserves addresses. Memory is used once recursion reaches it.
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 512 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, answer_all, nullptr)) answer_all(nullptr);
    else pthread_join(thread, nullptr);
#endif
    _exit(has_failed);
}
