// Keeps each asset from trying every name, where one folder or atlas holds the frames of them all.
// Sorted names can be searched for the text that a pattern starts with, but not for text that
// follows a placeholder. So what follows the placeholder in each name is sorted too, once for all
// the assets whose patterns are alike up to there. Threads share it.
#ifndef MON_SOURCE_FIND_NAME_INDEX_H
#define MON_SOURCE_FIND_NAME_INDEX_H

#include "source/find/name_match.h"

// Up to this many names are tried one by one, which is quicker than to sort them again.
#define MON_FEW_NAMES 256

typedef struct mon_file_name_index mon_file_name_index;

mon_file_name_index *mon_file_name_index_new(void);
void mon_file_name_index_free(mon_file_name_index *index);

// All of `entries` that match `part` and some that do not, in their order. They may be copies in
// `arena`, with only the end of their `key`. `entries` must live as long as `index`, which knows
// them by their address.
mon_entries mon_name_candidates(mon_arena *arena, mon_file_name_index *index,
                                const mon_path_part *part, mon_entries entries);

#endif
