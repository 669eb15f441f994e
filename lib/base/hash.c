#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>

// Where xxHash installs it, this header redirects the calls below to AVX2 or AVX-512 versions that
// are chosen at run time. The hashes are the same.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#else
#include <xxhash.h>
#endif

mon_hash mon_hash_bytes(const void *data, size_t size)
{
    return XXH3_64bits(data, size);
}

mon_hash mon_hash_more(mon_hash before, const void *data, size_t size)
{
    return XXH3_64bits_withSeed(data, size, before);
}

mon_hash_hex mon_hash_to_hex(mon_hash hash)
{
    mon_hash_hex hex;
    (void)snprintf(hex.text, sizeof hex.text, "%016" PRIx64, hash);
    return hex;
}
