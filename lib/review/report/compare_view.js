// Species as silhouette-iou sees them: each reference clip as a long exposure, in black.
/* global INK, PAPER, Pen, bestShift, byId, choose, chooseByArrows, closest, data, element, facing,
   iouOf, listeners, paintMatrix, severityOf, sharedDirections, showSheets, species, speciesByName,
   startMatrix, state, text, update, whenOnShow, withThumbnail, zoomText, zoomToFit */
/* exported startCompareView */

const sizesDiffer =
    new Set(species.map(({ reference: { cell } }) => `${cell.width} ${cell.height}`)).size > 1;
let closestButtons = [];
let portraitButtons = [];

function paintMask(canvas, cell, zoom, mask, other) {
    const pen = new Pen(canvas, cell, zoom);
    pen.fill(PAPER);
    pen.pixels(INK, other ? mask.map((value, at) => Math.min(value, other[at])) : mask);
    if (other) pen.difference(mask, other);
    return canvas;
}

// Both stand pivot on pivot in one cell, in the directions that they share.
function showPair(first, second) {
    const cell = first.cell.union(second.cell);
    const shared = sharedDirections(first.clip, second.clip);
    const columns =
        shared.length || Math.max(first.clip.compass.length, second.clip.compass.length);
    const zoom = zoomToFit(cell, Math.max(48, byId("pair").clientWidth / columns - 2), 170);
    const row = (name, className, directions, masksOf) => [
        text("b", className, name),
        element(
            "div",
            {},
            ...directions.map((direction) =>
                paintMask(
                    element("canvas", {
                        role: "img",
                        ariaLabel: `${name}, ${direction.toUpperCase()}`,
                    }),
                    cell,
                    zoom,
                    ...masksOf(direction),
                ),
            ),
        ),
    ];
    const rowOf = (sheet, className, directions) =>
        row(sheet.clip.kind.name, className, directions, (direction) => [
            sheet.meanMaskIn(cell, direction),
        ]);
    const withHeadings = (rows, directions) => {
        const headings = directions.map((direction) => text("span", "", direction.toUpperCase()));
        for (const heading of headings) heading.style.width = rows[1].lastChild.style.width;
        return [...rows, element("div", {}, ...headings)];
    };
    if (!shared.length) {
        const alone = (sheet, className) =>
            withHeadings(rowOf(sheet, className, sheet.clip.compass), sheet.clip.compass);
        byId("pair").replaceChildren(...alone(first, "first"), ...alone(second, "second"));
        return;
    }
    const shift = bestShift(first, second);
    const rows = [
        ...rowOf(first, "first", shared),
        ...rowOf(second, "second", shared),
        ...row("Overlaid", "", shared, (direction) => [
            first.meanMaskIn(cell, direction),
            second.meanMaskIn(cell, direction, shift),
        ]),
    ];
    byId("pair").replaceChildren(...withHeadings(rows, shared));
}

function standardOf(a, b) {
    if (a === b) return "the same species";
    if (!sharedDirections(a.reference, b.reference).length) {
        return "not compared: no direction in common";
    }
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
    const sheets = await showSheets(pair.map((kind) => kind.reference));
    if (!sheets) return;
    showPair(...sheets);
    byId("compare-view").ariaBusy = false;
}

function portraitButton(kind) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const remark = text("small", "quiet", "");
    const onclick = () => update({ pair: [state.pair[0], kind] });
    const button = element(
        "button",
        { onclick, title: kind.name },
        element("span", { className: "portrait" }, canvas),
        text("span", "name", kind.name),
        remark,
    );
    const draw = (sheet) => {
        const direction = facing(sheet.clip, state.direction);
        const zoom = zoomToFit(sheet.cell, 98, 112);
        paintMask(canvas, sheet.cell, zoom, sheet.mask(direction, 0));
        const remarks = [
            direction !== state.direction && direction.toUpperCase(),
            sizesDiffer && zoomText(zoom / sheet.clip.art.reduction),
        ];
        remark.textContent = remarks.filter(Boolean).join(" · ");
    };
    whenOnShow(button, () => withThumbnail(kind, draw));
    return button;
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
