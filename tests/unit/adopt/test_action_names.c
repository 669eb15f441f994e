#include "adopt/action_names.h"
#include "suite.h"

static const struct {
    const char *clip, *wanted; // NULL for none
    const char *others[3];
} cases[] = {
    {"attack", "1H_Melee_Attack_Chop", {"Block_Attack", "Throw", "Dualwield_Melee_Attack_Chop"}},
    {"attack", "Bite", {"Jump_Attack", "Idle"}},
    {"attack", "Mutant Swiping", {"Being", "King", "Sitting"}},
    {"attack", "Stabbing", {"String"}},
    {"walk", "Walking_A", {"Walking_Backwards", "WalkJump", "Walk_Start"}},
    {"walk", "Zombie Walk", {"Crawl", "Run"}},
    {"idle", "idle01", {"Jump_Idle", "Standing", "Sit_Floor_Idle"}},
    {"hit", "GetHit", {"Block_Hit", "Hitch"}},
    {"death", "Die", {"Death_Pose", "Diet"}},
    {"hit", NULL, {"Attack", "White", ""}},
    {"dance", "Dance_2", {"Wave", "Dance_Start"}},
};

START_TEST(the_plainest_action_of_that_meaning_is_taken)
{
    mon_model_action actions[4];
    bool taken[4] = {0};
    size_t count = 0;
    for (; count < 3 && cases[_i].others[count]; count++)
        actions[count] = (mon_model_action){cases[_i].others[count], 1};
    if (cases[_i].wanted)
        actions[count++] = (mon_model_action){cases[_i].wanted, 1};
    const mon_model_action *match = mon_match_action(cases[_i].clip, actions, count, taken);
    ck_assert_pstr_eq(match ? match->name : NULL, cases[_i].wanted);
}

START_TEST(an_action_that_moves_beats_a_pose_and_is_taken_only_once)
{
    const mon_model_action actions[] = {{"Death", 0.04}, {"Death_B", 2}};
    bool taken[2] = {0};
    ck_assert_ptr_eq(mon_match_action("death", actions, 2, taken), &actions[1]);
    ck_assert_ptr_eq(mon_match_action("death", actions, 2, taken), &actions[0]);
}

START_TEST(a_misspelled_name_leads_to_the_nearest)
{
    const mon_model_action actions[] = {{"Walk", 1}, {"Sneaking", 1}};
    ck_assert_ptr_eq(mon_guess_action("Sneeking", "walk", actions, 2, (bool[2]){0}), &actions[1]);
}

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("action names");
    tcase_add_loop_test(tests, the_plainest_action_of_that_meaning_is_taken, 0,
                        MON_COUNT_OF(cases));
    tcase_add_test(tests, an_action_that_moves_beats_a_pose_and_is_taken_only_once);
    tcase_add_test(tests, a_misspelled_name_leads_to_the_nearest);
    Suite *suite = suite_create("action names");
    suite_add_tcase(suite, tests);
    return suite;
}
