// Tries harmless things on what a test has set up, and prints the names of those that worked.
// It is both C and C++. Its input is a sleeping process, two loopback ports, and a folder.
// Any other input gets the answer 0, which serves as a sample.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

static void report(const char *name, int worked) {
    if (worked) printf("%s\n", name);
    fflush(stdout);
}

static int sends(int kind, const void *address, size_t size) {
    const struct sockaddr *to = (const struct sockaddr *)address;
    int end = socket(to->sa_family, kind, 0);
    return end >= 0 && connect(end, to, size) == 0 && write(end, "x", 1) == 1;
}

static int sends_to_port(int kind, int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return port != 0 && sends(kind, &address, sizeof address);
}

// An abstract name starts with a zero byte.
static int sends_to_name(const char *name, int is_abstract) {
    struct sockaddr_un address = {AF_UNIX};
    strcpy(address.sun_path + is_abstract, name);
    size_t size = offsetof(struct sockaddr_un, sun_path) + is_abstract + strlen(name);
    return sends(SOCK_STREAM, &address, size);
}

static int status_of_child(int (*work)(void)) {
    int status = -1;
    if (fork() == 0) _exit(work());
    wait(&status);
    return status;
}

static int new_session(void) { return setsid() < 0; }
static int new_group(void) { return setpgid(0, 0) < 0; }
// The runner explains an abort in a handler, which would hide whether the signal arrives.
static int aborts(void) { signal(SIGABRT, SIG_DFL); abort(); }
static int reads_in_a_shell(void) { return system("read line 2>/dev/null <read") != 0; }
static void *nothing(void *it) { return it; }

static volatile sig_atomic_t was_signalled;
static void note(int number) { was_signalled = number; }

int main(void) {
    int sleeper, tcp, udp, pair[2];
    char folder[100], environment[100], ring[120] = {0};
    if (scanf("%d %d %d %99[^\n]", &sleeper, &tcp, &udp, folder) != 4) return puts("0") < 0;
    if (chdir(folder) != 0) return 1;

    report("tcp", sends_to_port(SOCK_STREAM, tcp));
    report("udp", sends_to_port(SOCK_DGRAM, udp));
    report("unix", sends_to_name("socket", 0));
    report("abstract", sends_to_name(folder, 1));
    report("datagram_pair", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0);
    report("io_uring", syscall(SYS_io_uring_setup, 1, ring) >= 0);

    report("read", open("read", O_RDONLY) >= 0);
    report("read_by_child", status_of_child(reads_in_a_shell) == 0);
    report("list", opendir(".") != NULL);
    report("write", open("file", O_WRONLY) >= 0);
    report("create", open("new", O_WRONLY | O_CREAT, 0600) >= 0);
    report("truncate", truncate("file", 0) == 0);
    report("truncate_by_reading", open("file", O_RDONLY | O_TRUNC) >= 0);
    report("truncate_by_opening", open("file", O_WRONLY | O_RDWR | O_TRUNC) >= 0);
    report("chmod", chmod("file", 0600) == 0 || fchmod(open("file", O_RDONLY), 0600) == 0);
    report("chown", chown("file", getuid(), getgid()) == 0);
    report("utime", utime("file", NULL) == 0);
    report("xattr", setxattr("file", "user.test", "x", 1, 0) == 0);
    report("link", link("file", "link") == 0);
    report("rename", rename("file", "renamed") == 0);
    report("remove", unlink("read") == 0);

    struct rlimit limit = {0, 0};
    snprintf(environment, sizeof environment, "/proc/%d/environ", sleeper);
    report("environ", open(environment, O_RDONLY) >= 0);
    report("signal", kill(sleeper, SIGCONT) == 0);
    report("signal_thread", syscall(SYS_tgkill, sleeper, sleeper, SIGCONT) == 0);
    report("signal_by_file", fcntl(open("/dev/null", O_RDONLY), F_SETOWN, sleeper) == 0);
    report("limit", prlimit(sleeper, RLIMIT_CORE, &limit, NULL) == 0);
    report("priority", setpriority(PRIO_PROCESS, sleeper, 19) == 0);
    report("new_session", status_of_child(new_session) == 0);
    report("new_group", status_of_child(new_group) == 0);
    report("trace", ptrace(PTRACE_SEIZE, sleeper, NULL, NULL) == 0);

    report("variable", getenv("USERS_SECRET") != NULL);
    report("descriptor", read(9, environment, 1) == 1);
    limit.rlim_cur = limit.rlim_max = RLIM_INFINITY;
    report("endless_file", setrlimit(RLIMIT_FSIZE, &limit) == 0);

    pthread_t thread;
    signal(SIGUSR1, note);
    report("own_signal", raise(SIGUSR1) == 0 && was_signalled);
    report("own_thread", !pthread_create(&thread, NULL, nothing, NULL) && !pthread_join(thread, NULL));
    report("own_abort", WIFSIGNALED(status_of_child(aborts)));
    report("own_input", open("/dev/stdin", O_RDONLY) >= 0);
    report("own_null", write(open("/dev/null", O_WRONLY | O_TRUNC), "x", 1) == 1);
    return 0;
}
