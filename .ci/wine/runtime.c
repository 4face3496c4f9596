// What a Rust program takes from Visual Studio's static C runtime, which cannot be installed here.
#include <windows.h>

BOOL WINAPI _DllMainCRTStartup(HINSTANCE library, DWORD reason, void *reserved) { return TRUE; }

int _fltused;
void *type_info[1] __asm__("\"??_7type_info@@6B@\"");

// The same probe of a large stack frame, under mingw's name.
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");

// Thread-local storage. The linker sorts sections by what follows the `$`.
#define SECTION(name) __attribute__((section(name), used))
ULONG _tls_index;
SECTION(".tls") char tls_start = 0;
SECTION(".tls$ZZZ") char tls_end = 0;
SECTION(".CRT$XLA") const PIMAGE_TLS_CALLBACK before_callbacks = NULL;
SECTION(".CRT$XLZ") const PIMAGE_TLS_CALLBACK after_callbacks = NULL;
const IMAGE_TLS_DIRECTORY _tls_used = {
    (ULONG_PTR)&tls_start, (ULONG_PTR)&tls_end, (ULONG_PTR)&_tls_index, (ULONG_PTR)(&before_callbacks + 1),
};
