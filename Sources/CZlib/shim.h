#include <zlib.h>

/// `deflateInit2` is a macro, which Swift cannot call. Adding 16 to the window asks for gzip.
static inline int deflate_init_gzip(z_streamp stream, int level) {
    return deflateInit2(stream, level, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
}

/// With a window of 16 KB, for a stream that stays open.
static inline int deflate_init_small_gzip(z_streamp stream) {
    return deflateInit2(stream, 4, Z_DEFLATED, 14 + 16, 5, Z_DEFAULT_STRATEGY);
}
