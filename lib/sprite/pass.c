#include "sprite/pass.h"

const char *const mon_pass_names[MON_PASS_COUNT] = {"color", "normal", "emissive", "shadow",
                                                    "mask"};
