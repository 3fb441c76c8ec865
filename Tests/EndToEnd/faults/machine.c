// Preloaded into the server, so that a test can move its clock and fail its disk while it runs,
// with no privilege and no effect on any other process. machine.py has the controls.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static struct {
    _Atomic int64_t seconds_ahead;
    // Unless this is zero, it is what every write fails with once `writes_left` is used up.
    _Atomic int64_t write_error;
    _Atomic int64_t writes_left;
} *controls;

__attribute__((constructor)) static void start(void) {
    int file = open(getenv("MACHINE_CONTROLS"), O_RDWR);
    controls = mmap(NULL, sizeof *controls, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (controls == MAP_FAILED) abort();
    close(file);
}

// Without its capabilities, root is held to the modes of its own files like anyone else.
__attribute__((constructor)) static void heed_file_modes(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {{0}};
    if (getenv("MACHINE_HEEDS_MODES") && syscall(SYS_capset, &header, none) != 0) abort();
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    static int (*_Atomic real)(clockid_t, struct timespec *);
    if (!real) real = dlsym(RTLD_NEXT, "clock_gettime");
    int result = real(clock, time);
    if (controls && clock == CLOCK_REALTIME) time->tv_sec += controls->seconds_ahead;
    return result;
}

// SQLite writes with nothing else, and nothing else in the server uses it.
ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    int error = controls->write_error;
    if (error && controls->writes_left-- <= 0) return errno = error, -1;
    return syscall(SYS_pwrite64, file, bytes, count, offset);
}

ssize_t pwrite(int file, const void *bytes, size_t count, off_t offset) {
    return pwrite64(file, bytes, count, offset);
}
