#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"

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

mon_hasher *mon_hasher_new(void)
{
    XXH3_state_t *state = mon_allocated(XXH3_createState());
    XXH3_64bits_reset(state);
    return (mon_hasher *)state;
}

void mon_hasher_add(mon_hasher *hasher, const void *data, size_t size)
{
    XXH3_64bits_update((XXH3_state_t *)hasher, data, size);
}

mon_hash mon_hasher_end(mon_hasher *hasher)
{
    mon_hash hash = XXH3_64bits_digest((XXH3_state_t *)hasher);
    XXH3_freeState((XXH3_state_t *)hasher);
    return hash;
}
