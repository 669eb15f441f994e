// Content hashes: XXH3, 64 bits. They notice change; they do not resist an attacker.
#ifndef MON_BASE_HASH_H
#define MON_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t mon_hash;

// Sixteen lower-case hex digits.
typedef struct {
    char text[17];
} mon_hash_hex;

mon_hash mon_hash_bytes(const void *data, size_t size);
// The hash of `data` following whatever gave `before`.
mon_hash mon_hash_more(mon_hash before, const void *data, size_t size);
mon_hash_hex mon_hash_to_hex(mon_hash hash);

// mon_hash_bytes() of data that comes in pieces.
typedef struct mon_hasher mon_hasher;
mon_hasher *mon_hasher_new(void);
void mon_hasher_add(mon_hasher *hasher, const void *data, size_t size);
// Frees the hasher.
mon_hash mon_hasher_end(mon_hasher *hasher);

#endif
