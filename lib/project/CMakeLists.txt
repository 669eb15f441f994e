mon_add_stage(project
    SOURCES
        audit.c
        c_literals.c
        code_files.c
        documents.c
        id_literals.c
        preview.c
        project.c
        render_job.c
        render_plan.c
        render_state.c
        select.c
        sync.c
    USES mon_pack mon_validate mon_review)
