# On Windows, the maths functions are in the C library.
mon_add_stage(compositor $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
mon_publish(compositor)
