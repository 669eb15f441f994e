mon_add_stage(review
    SOURCES
        ascii.c
        banner.c
        canvas.c
        change_picture.c
        change_text.c
        change_tiles.c
        changes.c
        report_data.c
        report_matrix.c
        report_page.c
        report_sheet.c
        rose.c
        tables.c
        tile.c
        turntable.c
    USES mon_compositor mon_base mon_image mon_catalog mon_validate)

# The styles become one sheet and the scripts one module, in this order.
set(report "")
foreach(name page.html page.css lists.css views.css narrow.css
             model.js dom.js sheets.js pen.js marks.js state.js
             clip_view.js matrix.js compare_view.js lists.js main.js)
    list(APPEND report ${name} report/${name})
endforeach()
mon_embed(mon_review report.inc ${report})
