mon_add_stage(emit mon_pack)

# A header's fixed text is kept as the C it will be, and compiled in as bytes.
foreach(template header/header.h.in header/frames.h.in exports/atlas.h.in)
    mon_read_bytes(${template} template_bytes)
    cmake_path(GET template STEM LAST_ONLY name)
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "${template_bytes}\n")
endforeach()

# Adds to `words` those of a part's code, which no name of a catalog may take. A placeholder that
# stands alone is a list or an enum's name, which the catalog claims.
function(mon_list_words part code)
    string(REGEX REPLACE "(//|#include|@)[^\n]*" "" code "${code}")
    string(REGEX MATCHALL "(\\$[{][A-Za-z_]+[}]|[A-Za-z0-9_])[A-Za-z0-9_]*" found "${code}")
    list(FILTER found EXCLUDE REGEX "[}]$")
    list(REMOVE_DUPLICATES found)
    set(words ${words} "@${part}" ${found} PARENT_SCOPE)
endfunction()

set(words "")
file(READ header/header.h.in code)
foreach(part slots extras durations durations_field timing events passes wrap)
    string(REGEX MATCHALL "@if ${part}\n[^@]*" own "${code}")
    mon_list_words(${part} "${own}")
    string(REGEX REPLACE "@if ${part}\n[^@]*" "" code "${code}")
endforeach()
mon_list_words(always "${code}")
file(READ header/frames.h.in code)
mon_list_words(frames "${code}")
list(JOIN words "\",\n\"" words)
file(CONFIGURE OUTPUT header_words.inc CONTENT "\"@words@\",\n" @ONLY)

target_include_directories(mon_emit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
