// Where a program starts. It is apart from runtime.c, since a procedural macro has no `main`.
#include <windows.h>

int main(int, char **);

// Rust asks Windows for the arguments.
void mainCRTStartup(void) { ExitProcess(main(0, NULL)); }
