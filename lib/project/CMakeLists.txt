mon_add_stage(project
    SOURCES
        audit.c
        documents.c
        preview.c
        project.c
        render_job.c
        render_plan.c
        render_state.c
        select.c
        sync.c
    USES mon_pack mon_validate mon_review)
