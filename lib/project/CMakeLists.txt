mon_add_stage(project
    SOURCES
        atlas_art.c
        audit.c
        built_outputs.c
        c_literals.c
        cache.c
        catalog_file.c
        catalog_places.c
        code_files.c
        diff.c
        documents.c
        export_sync.c
        gate/claims.c
        gate/gate.c
        gate/last_manifest.c
        gate/neighbours.c
        gate/orphans.c
        gate/own_files.c
        gate/ownership.c
        id_literals.c
        judgement.c
        preview.c
        project.c
        render_job.c
        render_plan.c
        render_state.c
        report_job.c
        scene_file.c
        scene_model.c
        scene_picture.c
        select.c
        sheet_sync.c
        starter.c
        survey/backdrop.c
        survey/catalog_text.c
        survey/cells.c
        survey/clip_words.c
        survey/given_pattern.c
        survey/inventory.c
        survey/measure.c
        survey/names.c
        survey/pivot.c
        survey/roles.c
        survey/rose.c
        survey/source_keys.c
        survey/spelling.c
        survey/survey.c
        survey/walk.c
        survey/words.c
        sync.c
        watch.c
    USES mon_pack mon_validate mon_review mon_scene)

set(starter catalog.yaml starter/catalog.yaml)
foreach(clip shambler/walk shambler/attack rusher/walk rusher/attack)
    list(APPEND starter art/${clip}.png ${PROJECT_SOURCE_DIR}/catalog/art/${clip}.png)
endforeach()
mon_embed(mon_project starter.inc ${starter})
