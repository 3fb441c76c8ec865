// Tells Thread Sanitizer about Swift's Mutex. When one is contended it changes hands inside the
// runtime, out of the sanitizer's sight, and all that it guards would be reported as a race.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>

#define LOCK_SLOWLY "$s15Synchronization12_MutexHandleV9_lockSlowyys6UInt32VF"
#define UNLOCK_SLOWLY "$s15Synchronization12_MutexHandleV11_unlockSlowyyF"
#define METHOD __attribute__((swiftcall))
#define SELF __attribute__((swift_context))

// Weak, since any program that a test starts loads this library too.
__attribute__((weak)) void __tsan_acquire(void *address);
__attribute__((weak)) void __tsan_release(void *address);

METHOD void lock_slowly(uint32_t thread, void *mutex SELF) __asm__(LOCK_SLOWLY);
METHOD void unlock_slowly(void *mutex SELF) __asm__(UNLOCK_SLOWLY);

static __typeof__(&lock_slowly) real_lock;
static __typeof__(&unlock_slowly) real_unlock;

__attribute__((constructor)) static void start(void) {
    real_lock = dlsym(RTLD_NEXT, LOCK_SLOWLY);
    real_unlock = dlsym(RTLD_NEXT, UNLOCK_SLOWLY);
}

METHOD void lock_slowly(uint32_t thread, void *mutex SELF) {
    real_lock(thread, mutex);
    if (__tsan_acquire) __tsan_acquire(mutex);
}

METHOD void unlock_slowly(void *mutex SELF) {
    if (__tsan_release) __tsan_release(mutex);
    real_unlock(mutex);
}
