#include "base/hash.h"
#include "suite.h"

// The expected values are those of Python's xxhash.xxh3_64_hexdigest().
START_TEST(hashes_are_xxh3)
{
    static const char zeroes[5000];
    ck_assert_uint_eq(mon_hash_bytes("", 0), 0x2d06800538d394c2U);
    ck_assert_uint_eq(mon_hash_bytes(zeroes, sizeof zeroes), 0x95929931b75a6d9fU);
}
END_TEST

START_TEST(hex_keeps_leading_zeroes)
{
    mon_hash_hex hex = mon_hash_to_hex(0xAB);
    ck_assert_str_eq(hex.text, "00000000000000ab");
}
END_TEST

START_TEST(a_chain_depends_on_order_and_on_where_parts_divide)
{
    mon_hash chain = mon_hash_more(mon_hash_bytes("ab", 2), "c", 1);
    ck_assert_uint_ne(chain, mon_hash_more(mon_hash_bytes("c", 1), "ab", 2));
    ck_assert_uint_ne(chain, mon_hash_more(mon_hash_bytes("a", 1), "bc", 2));
    ck_assert_uint_ne(chain, mon_hash_more(mon_hash_bytes("xy", 2), "c", 1));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("hash");
    tcase_add_test(tests, hashes_are_xxh3);
    tcase_add_test(tests, hex_keeps_leading_zeroes);
    tcase_add_test(tests, a_chain_depends_on_order_and_on_where_parts_divide);
    Suite *suite = suite_create("hash");
    suite_add_tcase(suite, tests);
    return suite;
}
