mon_add_stage(review mon_compositor mon_validate)

# The styles become one sheet and the scripts one module, in this order.
set(report "")
foreach(name page.html page.css lists.css clip.css compare.css narrow.css
             cell.js model.js verdicts.js names.js timeline.js dom.js pieces.js sheets.js
             matching.js pen.js state.js link.js address.js marks.js overlays.js finding_text.js
             rose.js strip.js close_up.js controls.js clip_view.js
             matrix.js pair.js line_up.js compare_view.js roster.js finding_list.js keys.js main.js)
    list(APPEND report ${name} report/${name})
endforeach()
mon_embed(mon_review report.inc ${report})
