// race RUNS INPUT COMMAND... [-- COMMAND...]
// Runs the commands in turn on one input, and prints each one's median milliseconds and peak kB.
// Spawning from Node would add a millisecond or two to every run and flatten the ratios.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

extern char** environ;

struct Racer {
  char** command;
  std::vector<double> times;
  long peak;
};

int main(int argc, char** argv) {
  std::vector<Racer> racers = {{argv + 3, {}, 0}};
  for (int i = 3; i < argc; i++)
    if (!strcmp(argv[i], "--")) argv[i] = nullptr, racers.push_back({argv + i + 1, {}, 0});
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, argv[2], O_RDONLY, 0);
  for (int stream : {1, 2}) posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_WRONLY, 0);
  for (int run = atoi(argv[1]); run--;)
    for (Racer& racer : racers) {
      const auto start = std::chrono::steady_clock::now();
      pid_t pid;
      int status;
      rusage usage;
      if (posix_spawn(&pid, racer.command[0], &files, nullptr, racer.command, environ)) return 1;
      if (wait4(pid, &status, 0, &usage) < 0 || status) return 1;
      racer.times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
      racer.peak = std::max(racer.peak, usage.ru_maxrss);
    }
  for (Racer& racer : racers) {
    std::sort(racer.times.begin(), racer.times.end());
    printf("%f %ld\n", racer.times[racer.times.size() / 2], racer.peak);
  }
}
