/* node.h - the operating system as Node gives it. The npm build puts this ahead of each file of
 * gen/cli, whose system calls then go to system.js. Each fails as its namesake does, with errno. */
#ifndef NPM_NODE_H
#define NPM_NODE_H

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* In system.js. A file is opened either to be read, or as a new temporary one. */
int node_open(const char *path, bool is_new);
ssize_t node_read(int file, void *bytes, size_t size);
ssize_t node_write(int file, const void *bytes, size_t size);
int node_close(int file);
int node_mkdir(const char *path);
int node_rename(const char *from, const char *to);
int node_unlink(const char *path);
char *node_realpath(const char *path, char *real, size_t room);
int node_isatty(int file);
int node_getpid(void);
int node_getentropy(void *bytes, size_t size);
int node_sleep(double milliseconds);
double node_milliseconds(void);
/* While they are held, a signal waits. */
void node_hold_signals(bool held);
char node_separator(void);

typedef struct {
    int64_t mode, size, device, inode, changed_nanoseconds;
} NodeStatus;
int node_status(const char *path, bool follows_links, NodeStatus *status);

/* The folder's names from malloc, each ending in a NUL, and then an empty one. */
char *node_names(const char *folder);

/* In node.c. */
int node_stat(const char *path, bool follows_links, struct stat *status);
DIR *node_opendir(const char *path);
struct dirent *node_readdir(DIR *folder);
int node_closedir(DIR *folder);
int node_sigmask(int how, const sigset_t *signals, sigset_t *before);
int node_clock_gettime(clockid_t clock, struct timespec *now);
int node_nanosleep(const struct timespec *time, struct timespec *left);

#define open(path, flags, ...) node_open(path, (flags)&O_CREAT)
#define read(...) node_read(__VA_ARGS__)
#define write(...) node_write(__VA_ARGS__)
#define close(...) node_close(__VA_ARGS__)
#define mkdir(path, mode) node_mkdir(path)
#define rename(...) node_rename(__VA_ARGS__)
#define unlink(...) node_unlink(__VA_ARGS__)
#define realpath(path, real) node_realpath(path, real, sizeof(real))
#define isatty(...) node_isatty(__VA_ARGS__)
#define getpid() node_getpid()
#define getentropy(...) node_getentropy(__VA_ARGS__)
#define nanosleep(...) node_nanosleep(__VA_ARGS__)
#define pthread_sigmask(...) node_sigmask(__VA_ARGS__)
#define stat(path, status) node_stat(path, true, status)
#define lstat(path, status) node_stat(path, false, status)
#define opendir(...) node_opendir(__VA_ARGS__)
#define readdir(...) node_readdir(__VA_ARGS__)
#define closedir(...) node_closedir(__VA_ARGS__)
#define clock_gettime(...) node_clock_gettime(__VA_ARGS__)
#define mmap(address, size, protection, flags, file, offset) ((void)(file), MAP_FAILED)

#endif
