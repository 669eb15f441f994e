#include <string.h>

#include "sprite/direction.h"
#include "texts.h"

static const struct {
    const char *text;
    mon_direction direction;
} spellings[] = {
    {"s", MON_S},
    {"SW", MON_SW},
    {"West", MON_W},
    {"north_west", MON_NW},
    {"north", MON_N},
    {"NorthEast", MON_NE},
    {"e", MON_E},
    {"SOUTH-EAST", MON_SE},
    {"", MON_DIRECTION_NONE},
    {"ws", MON_DIRECTION_NONE},
    {"south_", MON_DIRECTION_NONE},
    {"south-westerly", MON_DIRECTION_NONE},
};

START_TEST(names_are_read_short_or_long_in_any_case)
{
    const char *text = spellings[_i].text;
    ck_assert_int_eq(mon_direction_parse(text, strlen(text)), spellings[_i].direction);
}

START_TEST(exactly_the_given_length_is_read)
{
    ck_assert_int_eq(mon_direction_parse("sw_03.png", 2), MON_SW);
    ck_assert_int_eq(mon_direction_parse("s\0", 2), MON_DIRECTION_NONE);
}

START_TEST(a_slot_is_a_position_in_the_rose)
{
    mon_rose rose = {4, {MON_N, MON_E, MON_S, MON_W}};
    ck_assert_int_eq(mon_rose_slot(&rose, MON_S), 2);
    ck_assert_int_eq(mon_rose_slot(&rose, MON_SW), -1);
}

START_TEST(turning_and_mirroring_wrap_round_the_compass)
{
    ck_assert_int_eq(mon_direction_turn(MON_S, -1), MON_SE);
    ck_assert_int_eq(mon_direction_turn(MON_E, 4), MON_W);
    ck_assert_int_eq(mon_direction_mirror(MON_NW), MON_NE);
    ck_assert_int_eq(mon_direction_mirror(MON_N), MON_N);
}

Suite *mon_test_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_arena("direction", &tests);
    ADD_TABLE_TEST(tests, names_are_read_short_or_long_in_any_case, spellings);
    tcase_add_test(tests, exactly_the_given_length_is_read);
    tcase_add_test(tests, a_slot_is_a_position_in_the_rose);
    tcase_add_test(tests, turning_and_mirroring_wrap_round_the_compass);
    return suite;
}
