mon_add_stage(compositor
    SOURCES blend.c compositor.c elements.c font.c kernel_avx2.c kernel_scalar.c kernel_sse2.c
            layers.c painter.c pixel.c placing.c plan.c projection.c raster.c sheets.c sort.c
            storage.c texture.c wash.c
    USES m)
mon_publish(compositor)
