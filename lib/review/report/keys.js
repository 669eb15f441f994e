// The keys, which also make the help.
/* global BACKGROUNDS, atClip, byId, clearSearch, compass, directionOnShow, element, listedSpecies,
   neighbour, nextPass, showSpecies, speciesOnShow, state, step, stepFinding, text, toggle, update,
   zoomBy */
/* exported startKeys */

function turn(by) {
    const direction = state.comparing
        ? neighbour(compass, state.direction, by)
        : neighbour(state.clip.compass, directionOnShow(), by);
    update({ direction });
}

const stepClip = (by) => update(atClip(neighbour(state.clip.kind.clips, state.clip, by)));

function stepSpecies(by) {
    if (listedSpecies.length) showSpecies(neighbour(listedSpecies, speciesOnShow(), by));
}

function nextBackground() {
    update({ background: neighbour(Object.keys(BACKGROUNDS), state.background, 1) });
}

// A menu of species takes letters too, until it loses the focus.
function leaveTyping() {
    if (document.activeElement.matches("select")) document.activeElement.blur();
    else clearSearch();
}

// Each row has its keys, what they do, and the action. Of two keys, the first passes -1 and the
// second 1.
const KEYS = {
    Move: [
        [["Space"], "Play or pause", () => toggle("playing")],
        [[",", "."], "Previous or next frame", step],
        [["a", "d"], "Previous or next direction", turn],
        [["w", "s"], "Previous or next clip", stepClip],
        [["k", "j"], "Previous or next species", stepSpecies],
        [["p", "n"], "Previous or next finding", stepFinding],
        [["c"], "Switch between Clips and Compare", () => toggle("comparing")],
        [["/"], "Search for a species", () => byId("search").select()],
        [["Esc"], "Clear the search, and leave it", leaveTyping],
        [["←", "→", "↑", "↓"], "Move within the rose, strip, list or matrix"],
        [["Shift"], "With an arrow: ten squares of the matrix"],
    ],
    Look: [
        [["-", "+"], "Zoom out or in", zoomBy],
        [["0"], "Zoom to fit", () => update({ zoom: null })],
        [["v"], "Pivot", () => toggle("pivot")],
        [["f"], "Floor line", () => toggle("floor")],
        [["e"], "Edge of the cell", () => toggle("edge")],
        [["m"], "The finding's marks", () => toggle("marks")],
        [["o"], "Onion skin", () => toggle("onion")],
        [["t"], "Points", () => toggle("points")],
        [["x"], "Boxes", () => toggle("boxes")],
        [["l"], "Next pass, such as normal or shadow", nextPass],
        [["b"], "Next background", nextBackground],
        [["?"], "This help", () => byId("help").showModal()],
    ],
};
const SYNONYMS = { " ": "Space", Escape: "Esc", "=": "+", ArrowLeft: ",", ArrowRight: "." };

// Space presses a control only for somebody who has just reached it with Tab.
let tabbedTo = null;

function belongsToTarget({ key, target }) {
    if (key === "Escape") return false;
    if (target.matches("input, #first, #second")) return true;
    if (key === " ") {
        return target === tabbedTo && target.matches("select, summary, button:not([aria-current])");
    }
    return key.startsWith("Arrow") && target.matches("select, #pane.overflows");
}

function onKey(event) {
    const command =
        (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (command || event.defaultPrevented || byId("help").open || belongsToTarget(event)) return;
    const key = SYNONYMS[event.key] ?? event.key.toLowerCase();
    const [keys, , action] =
        Object.values(KEYS)
            .flat()
            .find(([each]) => each.includes(key)) ?? [];
    if (!action) return;
    event.preventDefault();
    action(key === keys[0] ? -1 : 1);
}

// Firefox presses a button as Space comes up, whatever became of it going down.
function onKeyUp(event) {
    if (event.key === "Tab") tabbedTo = event.target;
    if (event.key === " " && !byId("help").open && !belongsToTarget(event)) event.preventDefault();
}

function helpSection(title, rows) {
    const entries = rows.flatMap(([keys, meaning]) => [
        element("dt", {}, ...keys.map((key) => text("kbd", "", key))),
        text("dd", "", meaning),
    ]);
    return element("section", {}, text("h3", "", title), element("dl", {}, ...entries));
}

function startKeys() {
    byId("keys").append(...Object.entries(KEYS).map((section) => helpSection(...section)));
    byId("show-help").onclick = () => byId("help").showModal();
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKeyUp);
    addEventListener("pointerdown", () => (tabbedTo = null));
}
