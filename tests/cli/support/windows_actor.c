// The other programs that the tests of Windows need, in one. Its first argument chooses the part.
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

static HANDLE open_file(const wchar_t *path, DWORD sharing)
{
    return CreateFileW(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
}

static void print(const wchar_t *text, int length)
{
    static char bytes[65536];
    int size = WideCharToMultiByte(CP_UTF8, 0, text, length, bytes, sizeof bytes, NULL, NULL);
    printf("%.*s\n", size, bytes);
    fflush(stdout);
}

// Keeps a file open until its standard input ends.
static int view(const wchar_t *path, DWORD sharing)
{
    print(open_file(path, sharing) == INVALID_HANDLE_VALUE ? L"failed" : L"open", -1);
    getchar();
    return 0;
}

// Says where it is, and starts a child that tries to get away. Both keep the file "alive" open.
static int be_blender(void)
{
    wchar_t self[MAX_PATH], arguments[] = L"blender linger";
    GetModuleFileNameW(NULL, self, MAX_PATH);
    print(self, -1);
    if (open_file(L"alive", SHARE_ALL) == INVALID_HANDLE_VALUE)
        return 3;
    PROCESS_INFORMATION child;
    CreateProcessW(self, arguments, NULL, NULL, FALSE, DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP,
                   NULL, NULL, &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &child);
    while (GetFileAttributesW(L"started") == INVALID_FILE_ATTRIBUTES)
        Sleep(10);
    Sleep(getenv("BLENDER_HANGS") ? INFINITE : 0);
    return 3;
}

static int linger(void)
{
    open_file(L"alive", SHARE_ALL);
    CreateDirectoryW(L"started", NULL);
    Sleep(INFINITE);
    return 0;
}

static int wait_until_closed(const wchar_t *path)
{
    while (open_file(path, 0) == INVALID_HANDLE_VALUE)
        Sleep(10);
    return 0;
}

// Runs a command in our console. Prints the console's mode before and after, and then its text.
static int be_console(wchar_t *command)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, SHARE_ALL, &inherited,
                                OPEN_EXISTING, 0, NULL);
    DWORD before = 0, after = 0, count = 0;
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = screen,
                            .hStdError = screen};
    PROCESS_INFORMATION child;
    if (!GetConsoleMode(screen, &before) ||
        !CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child))
        return 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetConsoleMode(screen, &after);
    wchar_t text[800];
    ReadConsoleOutputCharacterW(screen, text, ARRAYSIZE(text), (COORD){0, 0}, &count);
    printf("%lu\n%lu\n", before, after);
    print(text, (int)count);
    return 0;
}

int wmain(int argc, wchar_t **argv)
{
    (void)argc;
    if (wcscmp(argv[1], L"view") == 0)
        return view(argv[2], SHARE_ALL);
    if (wcscmp(argv[1], L"grip") == 0)
        return view(argv[2], FILE_SHARE_READ);
    if (wcscmp(argv[1], L"linger") == 0)
        return linger();
    if (wcscmp(argv[1], L"outlast") == 0)
        return wait_until_closed(argv[2]);
    if (wcscmp(argv[1], L"console") == 0)
        return be_console(argv[2]);
    return be_blender();
}
