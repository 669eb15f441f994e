mon_add_stage(emit
    SOURCES export.c exports/aseprite.c exports/godot.c exports/json_hash.c header.c header_check.c
            header_names.c identity_documents.c manifest.c
    USES mon_pack)

# The header's fixed text is kept as the C it will be, and compiled in as bytes.
mon_read_bytes(header.h.in template_bytes)
file(CONFIGURE OUTPUT header_template.inc CONTENT "${template_bytes}\n")
target_include_directories(mon_emit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
