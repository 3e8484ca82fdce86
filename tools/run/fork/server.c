/*
 * The fork server for binaries. It is preloaded into the very binary that ordinary runs use, and
 * takes over before the program's own constructors. fork_server.ts describes the protocol.
 */
#define _GNU_SOURCE
#include <poll.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4 };
/* More of the stack than serve() uses. */
enum { KEPT_WORDS = 2048 };
enum Way { SAVE, RESTORE };

/* Writes a number and a space. snprintf would leave traces in registers, which a child inherits. */
static char *prepend(long number, char *text) {
  *--text = ' ';
  do *--text = '0' + number % 10; while (number /= 10);
  return text;
}

#ifdef __ELF__
/* The constructor and the destructor of std::ios_base::Init, if the program has GCC's library. */
__attribute__((weak)) void _ZNSt8ios_base4InitC1Ev(void *), _ZNSt8ios_base4InitD1Ev(void *);
#endif

/* Setting up cin and cout is a sixth of a small run, and they stay set up. */
static void set_up_streams(void) {
#ifdef __ELF__
  char init;
  if (!_ZNSt8ios_base4InitC1Ev || !_ZNSt8ios_base4InitD1Ev) return;
  _ZNSt8ios_base4InitC1Ev(&init);
  _ZNSt8ios_base4InitD1Ev(&init);
#endif
}

/* Returns only in a child. */
__attribute__((noinline)) static void serve(void) {
  const char *folder = getenv("GRIDPROOF_FOLDER");
  /* A program that this one starts is no server. */
  unsetenv("LD_PRELOAD");
  unsetenv("DYLD_INSERT_LIBRARIES");
#ifdef SCHED_BATCH
  /* Otherwise each request takes the processor from the judge, while another may stand idle. */
  sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
#endif
  set_up_streams();
  for (int runs = 0;; runs++) {
    /* After the first run the judge counts the processes that are left. */
    if (runs == 1) poll(&(struct pollfd){REQUESTS, POLLIN}, 1, -1);
    /* The child is made while the judge is still busy with the last one's output. */
    pid_t child = fork();
    if (child == 0) {
      char request;
      if (read(REQUESTS, &request, 1) != 1) _exit(0);
      if (lseek(STDIN_FILENO, 0, SEEK_SET) < 0 || chdir(folder) < 0) _exit(1);
      close(REQUESTS);
      close(REPLIES);
      return;
    }
    int status;
    struct rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0) break;
    long microseconds = 1000000L * (used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                        used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    char reply[64], *end = reply + sizeof reply;
    char *text = prepend(status, prepend(microseconds, prepend(used.ru_maxrss, end)));
    if (write(REPLIES, text, end - 1 - text) < 0) break;
  }
  _exit(0);
}

/* Its unset array lies over the part of the stack that its caller's other calls use. */
__attribute__((noinline)) static void keep_stack(enum Way way) {
  static long saved[KEPT_WORDS];
  volatile long stack[KEPT_WORDS];
  for (int at = 0; at < KEPT_WORDS; at++) {
    if (way == SAVE) saved[at] = stack[at];
    /* A needless write would make the child copy a page. */
    else if (stack[at] != saved[at]) stack[at] = saved[at];
  }
}

/* What the server left on the stack would be in the program's unset variables, and hide mistakes. */
__attribute__((constructor)) static void start(void) {
  keep_stack(SAVE);
  serve();
  keep_stack(RESTORE);
  /* Otherwise that call becomes a jump, and its array lies elsewhere. */
  __asm__ volatile("");
}
