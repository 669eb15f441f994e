mon_add_stage(review mon_compositor mon_validate)

# The styles become one sheet and the scripts one module, in this order.
set(report "")
foreach(name page.html page.css lists.css views.css narrow.css
             cell.js model.js timeline.js dom.js pieces.js sheets.js pen.js marks.js state.js
             clip_view.js matrix.js compare_view.js lists.js main.js)
    list(APPEND report ${name} report/${name})
endforeach()
mon_embed(mon_review report.inc ${report})
