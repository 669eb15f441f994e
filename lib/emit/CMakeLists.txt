mon_add_stage(emit
    SOURCES export.c exports/aseprite.c exports/godot.c exports/json_hash.c header.c header_check.c
            header_names.c identity_documents.c
        manifest.c
    USES mon_pack)

# The header's fixed text is kept as the C it will be, and compiled in as bytes.
file(READ header.h.in template_hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," template_bytes "${template_hex}")
file(CONFIGURE OUTPUT header_template.inc CONTENT "${template_bytes}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS header.h.in)
target_include_directories(mon_emit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
