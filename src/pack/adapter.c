/* Makes the checker beside it a Kattis output validator. This runs before the checker's main, which then
   goes on in a child process with the input, the output and the answer as its arguments. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void adapt(int count, char **arguments) {
    static char output[4096];
    char log[4096];
    int status = 1;
    if (count < 4) _exit(1);
    snprintf(output, sizeof output, "%s/output.txt", arguments[3]);
    snprintf(log, sizeof log, "%s/judgemessage.txt", arguments[3]);
    FILE *file = fopen(output, "wb");
    if (!file) _exit(1);
    for (int byte; (byte = getchar()) != EOF;) putc(byte, file);
    fclose(file);
    if (fork() == 0) {
        if (freopen(log, "w", stderr)) dup2(2, 1);
        arguments[3] = arguments[2];
        arguments[2] = output;
        return;
    }
    wait(&status);
    remove(output);
    _exit(status == 0 ? 42 : 43);
}
