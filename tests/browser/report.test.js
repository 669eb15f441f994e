// The page that `report` writes, used as an artist would use it. Its tests are one process, so that
// they share a browser and their projects. `node --test report/NAME.js` runs one file of them.
import "./report/accepted.js";
import "./report/clips.js";
import "./report/compare.js";
import "./report/findings.js";
import "./report/folder.js";
import "./report/keys.js";
import "./report/layout.js";
import "./report/links.js";
import "./report/mixed.js";
import "./report/overlays.js";
import "./report/search.js";
