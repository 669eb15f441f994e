mon_add_stage(emit mon_pack)

# The header's fixed text is kept as the C it will be, and compiled in as bytes.
mon_read_bytes(header/header.h.in template_bytes)
file(CONFIGURE OUTPUT header_template.inc CONTENT "${template_bytes}\n")
target_include_directories(mon_emit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
