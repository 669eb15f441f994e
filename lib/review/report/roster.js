// The list of species, and the search that narrows it.
/* global Pen, badges, byId, choose, chooseByArrows, element, facing, listeners, nameOf, reveal,
   searchRank, showSpecies, speciesOnShow, subjects, whenOnShow, withThumbnail, zoomToFit */
/* exported clearSearch, isListed, listedSpecies, startRoster */

const PORTRAIT = { width: 52, height: 56 }; // as in lists.css
const speciesButtons = subjects.map(speciesButton);
let listedSpecies = subjects; // the best match first

const isListed = (kind) => !speciesButtons[kind.index]?.hidden;

function speciesButton(kind) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const button = element(
        "button",
        { onclick: () => showSpecies(kind) },
        element("span", { className: "portrait" }, canvas),
        nameOf(kind.name),
        element("span", { className: "counts" }, ...badges(kind.findings)),
    );
    const draw = (sheet) => {
        const { cell } = sheet;
        const fit = Math.min(PORTRAIT.width / cell.width, PORTRAIT.height / cell.height);
        const zoom = fit < 1 ? fit : zoomToFit(cell, PORTRAIT.width, PORTRAIT.height);
        new Pen(canvas, cell, zoom).art(sheet, facing(sheet.clip, "sw"), 0);
    };
    whenOnShow(button, () => withThumbnail(kind, draw));
    return button;
}

function search() {
    const ranks = subjects.map((kind) => searchRank(kind.name, byId("search").value));
    const inOrder = subjects.toSorted((a, b) => ranks[a.index] - ranks[b.index]);
    listedSpecies = inOrder.filter((kind) => ranks[kind.index] >= 0);
    speciesButtons.forEach((button, index) => (button.hidden = ranks[index] < 0));
    byId("species").append(...inOrder.map((kind) => speciesButtons[kind.index]));
    byId("species").scrollTo(0, 0);
    byId("no-species").hidden = listedSpecies.length > 0;
    showRoster({});
}

// If the list or the search box had the keys, the species on show gets them.
function clearSearch() {
    const focused = byId("roster").contains(document.activeElement);
    const button = speciesButtons[speciesOnShow().index] ?? speciesButtons[0];
    if (byId("search").value) {
        byId("search").value = "";
        byId("search").dispatchEvent(new Event("input"));
    }
    if (focused) button.focus({ preventScroll: true });
    reveal(byId("species"), button);
}

function showRoster(changes) {
    const button = speciesButtons[speciesOnShow().index];
    choose([...byId("species").children], button);
    if (button && (changes.clip || changes.pair)) reveal(byId("species"), button);
}

function startRoster() {
    byId("species").append(...speciesButtons);
    chooseByArrows(byId("species"));
    byId("search").oninput = search;
    byId("search").onkeydown = (event) => {
        const [first] = listedSpecies;
        if (!first || !["Enter", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        showSpecies(first);
        speciesButtons[first.index].focus();
    };
    listeners.push(showRoster);
}
