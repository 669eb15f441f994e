mon_add_stage(catalog
    SOURCES catalog.c clip_settings.c direction.c field_values.c fields.c framing.c
            model_settings.c name_table.c output_settings.c pattern.c placement.c resaved.c roster.c
            rule_overrides.c rule_setting.c source_settings.c species.c text_cursor.c
            variants.c yaml_syntax.c yaml_tree.c yaml_writer.c
            export_settings.c identity.c json_events.c
    USES mon_image mon_base PkgConfig::MON_YAML)
