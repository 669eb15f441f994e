#include "adopt/models/guess.h"

#include "base/text.h"

const mon_usual_clip mon_usual_clips[MON_USUAL_CLIP_COUNT] = {
    {"idle", 4, true, true},    {"walk", 8, true, true}, {"run", 8, true, true},
    {"attack", 6, false, true}, {"hit", 4, false, true}, {"death", 6, false, false}};

mon_model_contents mon_model_contents_of(mon_arena *arena, const mon_poses *poses)
{
    mon_model_contents contents = {0};
    for (size_t i = 0; i < poses->action_count; i++)
        *MON_PUSH(arena, contents.actions, contents.action_count) = (mon_model_action){
            mon_text_copy(arena, poses->actions[i].name), poses->actions[i].seconds};
    for (size_t i = 0; i < poses->part_count; i++) {
        mon_model_part *part = MON_PUSH(arena, contents.parts, contents.part_count);
        *part = poses->parts[i];
        part->name = mon_text_copy(arena, part->name);
        part->bone = mon_text_copy(arena, part->bone);
    }
    for (size_t i = 0; i < poses->joint_count; i++)
        *MON_PUSH(arena, contents.joints, contents.joint_count) =
            mon_text_copy(arena, poses->joints[i]);
    return contents;
}
