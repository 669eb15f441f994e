// Species as silhouette-iou sees them: each reference clip as a long exposure, in black.
/* global INK, PAPER, Pen, bestShift, byId, choose, chooseByArrows, closest, compass, data, element,
   iouOf, listeners, loadSheet, moved, paintMatrix, severityOf, species, speciesByName, startMatrix,
   state, text, update, whenOnShow, zoomToFit */
/* exported startCompareView */

let closestButtons = [];
let portraitButtons = [];

function paintMask(canvas, zoom, mask, other) {
    const pen = new Pen(canvas, zoom);
    pen.fill(PAPER);
    pen.pixels(INK, other ? mask.map((value, at) => Math.min(value, other[at])) : mask);
    if (other) pen.difference(mask, other);
    return canvas;
}

function showPair(first, second) {
    const zoom = zoomToFit(Math.max(48, byId("pair").clientWidth / compass.length - 2), 170);
    const shift = bestShift(first, second);
    const row = (name, className, masksOf) => [
        text("b", className, name),
        element(
            "div",
            {},
            ...compass.map((direction) =>
                paintMask(
                    element("canvas", {
                        role: "img",
                        ariaLabel: `${name}, ${direction.toUpperCase()}`,
                    }),
                    zoom,
                    ...masksOf(direction),
                ),
            ),
        ),
    ];
    const headings = compass.map((direction) => text("span", "", direction.toUpperCase()));
    const rows = [
        row(first.clip.kind.name, "first", (direction) => [first.meanMask(direction)]),
        row(second.clip.kind.name, "second", (direction) => [second.meanMask(direction)]),
        row("Overlaid", "", (direction) => [
            first.meanMask(direction),
            moved(second.meanMask(direction), shift),
        ]),
    ].flat();
    for (const heading of headings) heading.style.width = rows[1].lastChild.style.width;
    byId("pair").replaceChildren(...rows, element("div", {}, ...headings));
}

function standardOf(a, b) {
    if (a === b) return "the same species";
    if (a.original === b.original) return "variants, so not judged";
    if (a.severity === "off" || b.severity === "off") return "not judged";
    return `limit ${Math.max(a.limit, b.limit)}, noted from ${Math.max(a.note, b.note)}`;
}

function showVerdict(a, b) {
    const iou = iouOf(a, b);
    const severity = severityOf(a, b);
    byId("verdict").replaceChildren(
        iou === null ? "" : `IoU ${iou.toFixed(3)} `,
        text("small", "quiet", `${standardOf(a, b)} `),
        severity && text("span", `badge ${severity}`, severity),
    );
}

async function showComparison() {
    byId("compare-view").hidden = !state.comparing;
    if (!state.comparing) return;
    const { pair } = state;
    byId("first").value = pair[0].name;
    byId("second").value = pair[1].name;
    byId("facing").textContent = `Every species, facing ${state.direction.toUpperCase()}`;
    showVerdict(...pair);
    choose(
        closestButtons,
        closestButtons[closest.findIndex((each) => each.every((kind) => pair.includes(kind)))],
    );
    choose(portraitButtons, portraitButtons[pair[1].index]);
    if (data.iou) paintMatrix();
    byId("compare-view").ariaBusy = true;
    const loaded = await Promise.all(pair.map((kind) => loadSheet(kind.reference)));
    if (pair !== state.pair) return;
    showPair(...loaded);
    byId("compare-view").ariaBusy = false;
}

function portraitButton(kind) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const onclick = () => update({ pair: [state.pair[0], kind] });
    const button = element(
        "button",
        { onclick, title: kind.name },
        element("span", { className: "portrait" }, canvas),
        text("span", "name", kind.name),
    );
    whenOnShow(button, async () => {
        const sheet = await loadSheet(kind.reference);
        paintMask(canvas, zoomToFit(98, 112), sheet.mask(state.direction, 0));
    });
    return button;
}

function startCompareView() {
    ["first", "second"].forEach((id, side) => {
        byId(id).append(...species.map(({ name }) => new Option(name, name)));
        byId(id).onchange = ({ target }) =>
            update({ pair: state.pair.with(side, speciesByName.get(target.value)) });
    });
    closestButtons = closest.map(([a, b]) =>
        element(
            "button",
            { onclick: () => update({ pair: [a, b] }) },
            text("span", "name", `${a.name} · ${b.name}`),
            text("b", severityOf(a, b), iouOf(a, b).toFixed(3)),
        ),
    );
    portraitButtons = species.map(portraitButton);
    byId("closest").append(...closestButtons);
    byId("silhouettes").append(...portraitButtons);
    for (const id of ["closest", "silhouettes"]) chooseByArrows(byId(id));
    startMatrix();
    listeners.push(showComparison);
}
