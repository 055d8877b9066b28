/* The hook of a combined program. switches.rs gives it its settings, and reads what it has counted. The counts are in
   a file that is mapped into memory, so that they outlast a crash. */
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
static double *mapped(const char *path, size_t bytes) {
    HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    return MapViewOfFile(CreateFileMappingA(file, NULL, PAGE_READWRITE, 0, 0, NULL), FILE_MAP_WRITE, 0, 0, bytes);
}
static double now(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / frequency.QuadPart;
}
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <time.h>
static double *mapped(const char *path, size_t bytes) {
    return mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, open(path, O_RDWR), 0);
}
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}
#endif

enum { IS_CUT, STEPS, COUNTS };
static double *result, *times, *trace, fuel, pass, seconds, since, end;
static int edit, last;
static char *is_on;

static void start(void) {
    char *next = getenv("STEPJUDGE_SWITCHES");
    long slots = strtol(next, &next, 10);
    edit = strtol(next, &next, 10);
    pass = strtoll(next, &next, 10);
    fuel = strtoll(next, &next, 10);
    seconds = strtoll(next, &next, 10) / 1e3;
    long room = strtol(next, &next, 10) ? fuel : 0;
    is_on = calloc(slots, 1);
    while (*next) is_on[strtol(next, &next, 10)] = 1;
    result = mapped(getenv("STEPJUDGE_COUNTS"), (COUNTS + 2 * slots + room) * sizeof(double));
    times = result + COUNTS + slots;
    if (room) trace = times + slots;
    since = now();
    end = since + 0.9 * seconds;
}

int stepjudge_slot(int slot) {
    if (!result) start();
    if (result[STEPS] >= fuel || since > end) {
        result[IS_CUT] = 1;
        _Exit(0);
    }
    if (trace) trace[(long)result[STEPS]] = slot;
    result[STEPS]++;
    double count = ++result[COUNTS + slot];
    if (seconds) {
        double time = now();
        times[last] += time - since;
        last = slot;
        since = time;
    }
    return is_on[slot] && (!pass || pass == count) ? edit : 0;
}
