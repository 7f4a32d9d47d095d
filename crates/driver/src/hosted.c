/* Starts a program, and its threads, through the C library. The runtime's platform/hosted.rs is the other half. */

/* A thread leaves the runtime's stack by a jump, which the fortified form of longjmp refuses. */
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef void (*entry_function)(uintptr_t);

struct host {
    bool (*spawn)(uintptr_t stack_top, atomic_uint *alive, entry_function entry, uintptr_t argument);
    void (*exit_thread)(void);
    void (*exit_process)(int code);
    int (*write_output)(const char *bytes, size_t length, bool flushes);
};

void ark_hosted_prepare(char **arguments, const struct host *host);
void ark_hosted_main(void);
void ark_hosted_run(uintptr_t stack_top, entry_function entry, uintptr_t argument);

struct start {
    uintptr_t stack_top;
    atomic_uint *alive;
    entry_function entry;
    uintptr_t argument;
};

static _Thread_local jmp_buf thread_exit;

static void *run_thread(void *given) {
    struct start *start = given;
    if (!_setjmp(thread_exit)) ark_hosted_run(start->stack_top, start->entry, start->argument);
    atomic_store(start->alive, 0);
    free(start);
    return NULL;
}

static bool spawn(uintptr_t stack_top, atomic_uint *alive, entry_function entry, uintptr_t argument) {
    struct start *start = malloc(sizeof *start);
    pthread_t thread;
    if (start == NULL) return false;
    *start = (struct start){stack_top, alive, entry, argument};
    if (pthread_create(&thread, NULL, run_thread, start) != 0) {
        free(start);
        return false;
    }
    pthread_detach(thread);
    return true;
}

static void exit_thread(void) {
    _longjmp(thread_exit, 1);
}

static int write_output(const char *bytes, size_t length, bool flushes) {
    bool failed = fwrite(bytes, 1, length, stdout) != length || (flushes && fflush(stdout) != 0);
    return !failed ? 0 : errno != 0 ? errno : EIO;
}

static void prepare(int count, char **arguments, char **environment) {
    static const struct host host = {spawn, exit_thread, exit, write_output};
    (void)count;
    (void)environment;
    ark_hosted_prepare(arguments, &host);
}

__attribute__((used, section(".preinit_array"))) static void (*const early)(int, char **, char **) = prepare;

int main(void) {
    ark_hosted_main();
}
