// Comparing species: the chosen pair and its verdict, the closest pairs, and the line-up.
/* global byId, choose, chooseByArrows, closest, data, element, findingOfPair, iouText, isJudged,
   listeners, nameOf, narrow, paintMatrix, severityOf, sharedDirections, showLineUp, showPair,
   showSheets, species, speciesByName, startLineUp, startMatrix, state, text, update */
/* exported startCompareView */

let closestButtons = [];

function standardOf(a, b) {
    if (a === b) return "the same species";
    if (!sharedDirections(a.reference, b.reference).length) {
        return "not compared: no direction in common";
    }
    if (a.original === b.original) return "variants, so not judged";
    if (!isJudged(a, b)) return "not judged";
    return `limit ${Math.max(a.limit, b.limit)}, a note from ${Math.max(a.note, b.note)}`;
}

function showVerdict(a, b) {
    const [iou, severity] = [iouText(a, b), severityOf(a, b)];
    byId("verdict").replaceChildren(
        iou && `IoU ${iou} `,
        severity && text("span", `badge ${severity}`, severity),
        text("small", "quiet", standardOf(a, b)),
    );
    byId("pair-finding").textContent = findingOfPair(a, b)?.message ?? "";
}

async function showComparison(changes) {
    byId("compare-view").hidden = !state.comparing;
    if (!state.comparing) return;
    const { pair } = state;
    byId("first").value = pair[0].name;
    byId("second").value = pair[1].name;
    showVerdict(...pair);
    choose(
        closestButtons,
        closestButtons[closest.findIndex((each) => each.every((kind) => pair.includes(kind)))],
    );
    showLineUp(changes);
    if (data.iou) paintMatrix();
    byId("compare-view").ariaBusy = true;
    const sheets = await showSheets(pair.map((kind) => kind.reference));
    if (!sheets) return;
    showPair(...sheets);
    byId("compare-view").ariaBusy = false;
}

function startCompareView() {
    const labelOf = ({ name, subject }) => (subject ? name : `${name} (only for comparison)`);
    ["first", "second"].forEach((id, side) => {
        byId(id).append(...species.map((kind) => new Option(labelOf(kind), kind.name)));
        byId(id).onchange = ({ target }) =>
            update({ pair: state.pair.with(side, speciesByName.get(target.value)) });
    });
    closestButtons = closest.map(([a, b]) =>
        element(
            "button",
            { onclick: () => update({ pair: [a, b] }) },
            nameOf(`${a.name} · ${b.name}`),
            text("b", severityOf(a, b), iouText(a, b)),
        ),
    );
    byId("closest").append(...closestButtons);
    chooseByArrows(byId("closest"));
    // On a narrow screen these lists are far below the pair. An arrow key's click has no `detail`.
    byId("closest").onclick = byId("silhouettes").onclick = ({ target, detail }) => {
        if (detail && narrow.matches && target.closest("button")) {
            byId("compare-view").scrollIntoView();
        }
    };
    startLineUp();
    startMatrix();
    listeners.push(showComparison);
}
