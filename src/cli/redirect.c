/* Linked into every C and C++ program. A path loses its folders, so that the program's files stay in its
   scratch folder, and a missing file that is read is the input. No shell command is run. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

/* The headers would clash with the definitions below. */
int fclose(void *);
char *getenv(const char *);
typedef void *Open(const char *, const char *);
typedef void *Reopen(const char *, const char *, void *);

#ifdef _WIN32
Open __real_fopen;
Reopen __real_freopen;
#define OURS(name) __wrap_##name
#define THEIRS(type, name) __real_##name
#else
#include <dlfcn.h>
#define OURS(name) __attribute__((weak)) name
#define THEIRS(type, name) ((type *)dlsym(RTLD_NEXT, #name))
#endif

static const char *redirected(const char *path, const char *mode) {
    if (!path || !__builtin_strncmp(path, "/dev/", 5) || !__builtin_strncmp(path, "/proc/", 6)) return path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\' || *at == ':') path = at + 1;
    const char *input = getenv("STEPJUDGE_INPUT");
    if (*mode != 'r' || !input || !*input) return path;
    void *own = THEIRS(Open, fopen)(path, "r");
    if (!own) return input;
    fclose(own);
    return path;
}

void *OURS(fopen)(const char *path, const char *mode) { return THEIRS(Open, fopen)(redirected(path, mode), mode); }

void *OURS(freopen)(const char *path, const char *mode, void *old) {
    return THEIRS(Reopen, freopen)(redirected(path, mode), mode, old);
}

#ifdef __linux__
/* C++'s file streams call this one. */
void *OURS(fopen64)(const char *path, const char *mode) { return THEIRS(Open, fopen)(redirected(path, mode), mode); }
#endif

int OURS(system)(const char *command) { return 0; }
