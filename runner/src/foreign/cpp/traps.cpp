// Says why a solution has stopped at one of the checks that it is compiled with.

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

// The real stderr. The driver sends the solution's nowhere.
static int errors;

static void explain(int signal) {
    const char* why = signal == SIGABRT
        ? "@aborted@\n"
        : "@undefined@\n";
    _exit(write(errors, why, strlen(why)) < 0 ? 2 : 1);
}

__attribute__((constructor)) static void catch_traps() {
    errors = dup(STDERR_FILENO);
    signal(SIGABRT, explain);
    signal(SIGILL, explain);
#ifdef _WIN32
    // Otherwise each LF is written as CRLF.
    _fmode = O_BINARY;
    for (int stream = 0; stream < 3; stream++) _setmode(stream, O_BINARY);
#else
    signal(SIGTRAP, explain);
#endif
}
