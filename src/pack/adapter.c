/* Makes the checker beside it a Kattis output validator. This runs before the checker's main, which then
   goes on in a child process with the input, the output and the answer as its arguments. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void adapt(int count, char **arguments) {
    /* What the checker prints for a right output, or 0 if its exit status is the verdict. */
    const double full_score = {full};
    static char output[4096];
    char log[4096];
    int status = 1;
    double score = -1;
    if (count < 4) _exit(1);
    char *given = arguments[1], *answer = arguments[2], *files[] = {{files}};
    snprintf(output, sizeof output, "%s/output.txt", arguments[3]);
    snprintf(log, sizeof log, "%s/judgemessage.txt", arguments[3]);
    FILE *file = fopen(output, "wb");
    if (!file) _exit(1);
    for (int byte; (byte = getchar()) != EOF;) putc(byte, file);
    fclose(file);
    if (fork() == 0) {
        if (freopen(log, "w", stdout) && !full_score) dup2(1, 2);
        for (int place = 0; place < 3; place++) arguments[place + 1] = files[place];
        return;
    }
    wait(&status);
    remove(output);
    /* Any status but 42 and 43 tells the judge that the checker has failed. */
    if (!WIFEXITED(status)) _exit(1);
    status = WEXITSTATUS(status);
    if (!full_score) _exit(status == 0 ? 42 : status == 3 || status == 7 ? 1 : 43);
    if (!(file = fopen(log, "r")) || fscanf(file, "%lf", &score) != 1) _exit(1);
    _exit(score == full_score ? 42 : score == 0 ? 43 : 1);
}
