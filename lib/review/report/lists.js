// The lists on either side: species and findings.
/* global Pen, atFinding, badges, byId, choose, chooseByArrows, data, element, facing,
   findings, gravestFirst, listeners, narrow, plural, reveal, showSpecies, speciesOnShow, state,
   subjects, text, update, whenOnShow, withThumbnail, zoomToFit */
/* exported listedFindings, listedSpecies, startLists */

const isAccepted = (finding) => finding.severity === "accepted";
const speciesButtons = subjects.map(speciesButton);
const findingItems = findings.map(findingItem);

const listedSpecies = () => subjects.filter((kind) => !speciesButtons[kind.index].hidden);
const inScope = () => gravestFirst.filter((finding) => !findingItems[finding.index].hidden);
const listedFindings = () =>
    inScope().filter((finding) => !isAccepted(finding) || byId("accepted").open);

function speciesButton(kind) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const button = element(
        "button",
        { onclick: () => showSpecies(kind), title: kind.name },
        element("span", { className: "portrait" }, canvas),
        text("span", "name", kind.name),
        element("span", { className: "counts" }, ...badges(kind.findings)),
    );
    const draw = (sheet) => {
        const { cell } = sheet;
        new Pen(canvas, cell, zoomToFit(cell, 52, 56)).art(sheet, facing(sheet.clip, "sw"), 0);
    };
    whenOnShow(button, () => withThumbnail(kind, draw));
    return button;
}

function fixBlock(lines) {
    const block = text("pre", "", lines);
    const copy = element("button", { ariaLabel: "Copy the fix" }, "Copy");
    copy.onblur = () => (copy.textContent = "Copy");
    copy.onclick = async () => {
        try {
            await navigator.clipboard.writeText(lines);
            copy.textContent = "Copied";
        } catch {
            // Pages served over plain HTTP, as CI artifacts often are, have no clipboard.
            getSelection().selectAllChildren(block);
            copy.textContent = "Selected";
        }
        byId("status").textContent = copy.textContent;
    };
    return element("div", { className: "fix" }, block, copy);
}

// Messages put the catalog's keys between backticks.
function prose(tag, words) {
    return element(
        tag,
        {},
        ...words.split("`").map((part, at) => (at % 2 ? text("code", "", part) : part)),
    );
}

function placeInFile({ x, y, width, height, frame }) {
    return `${width}×${height} px at x ${x}, y ${y}${frame === null ? "" : ` of frame ${frame}`}`;
}

function findingItem(finding) {
    const offersFix = !isAccepted(finding) && finding.lines;
    const place = [
        finding.asset,
        finding.direction?.toUpperCase(),
        finding.frame !== null && `frame ${finding.frame}`,
    ]
        .filter(Boolean)
        .join(" · ");
    const onclick = () => {
        update(atFinding(finding));
        if (narrow.matches) byId("clip-view").scrollIntoView();
    };
    return element(
        "li",
        { className: finding.severity },
        element(
            "button",
            { className: "jump", onclick },
            text("span", "rule", `${finding.severity} · ${finding.rule}`),
            text("b", "", place),
            prose("span", finding.message),
            finding.measure && text("span", "quiet", finding.measure),
        ),
        element(
            "div",
            { className: "remedy" },
            isAccepted(finding)
                ? text("p", "reason", `Reason: ${finding.reason ?? "none given"}`)
                : prose("p", `Hint: ${finding.hint}`),
            text("code", "file quiet", finding.file),
            finding.place && text("p", "quiet", placeInFile(finding.place)),
            offersFix && prose("p", `Fix: ${finding.advice}, or merge this into the catalog.`),
            offersFix && fixBlock(finding.lines),
        ),
    );
}

function showLists(changes) {
    const query = byId("search").value.trim().toLowerCase();
    const current = speciesOnShow();
    for (const kind of subjects) speciesButtons[kind.index].hidden = !kind.name.includes(query);
    byId("no-species").hidden = listedSpecies().length > 0;
    choose(speciesButtons, speciesButtons[current.index]);
    if (current.subject && (changes.clip || changes.pair)) {
        reveal(byId("species"), speciesButtons[current.index]);
    }

    const all = byId("scope").value === "all";
    for (const { index, clip } of findings) {
        const item = findingItems[index];
        item.hidden = all ? !clip.kind.name.includes(query) : clip.kind !== current;
        item.firstChild.ariaCurrent = index === state.finding?.index ? "true" : null;
    }
    const accepted = inScope().filter(isAccepted).length;
    byId("no-findings").hidden = inScope().length > accepted;
    byId("accepted").hidden = !accepted;
    byId("accepted").firstChild.textContent = `${accepted} accepted`;
    if (changes.finding) {
        if (isAccepted(changes.finding)) byId("accepted").open = true;
        reveal(document.querySelector("aside"), findingItems[changes.finding.index]);
        byId("status").textContent = `${changes.finding.asset}: ${changes.finding.message}`;
    }
}

function startLists() {
    byId("species").append(...speciesButtons);
    chooseByArrows(byId("species"));
    for (const finding of gravestFirst) {
        const list = isAccepted(finding) ? byId("accepted").lastChild : byId("findings");
        list.append(findingItems[finding.index]);
    }
    byId("skipped").append(
        ...data.skipped.map(({ rule, reason }) => text("li", "", `Skipped ${rule}: ${reason}`)),
    );
    const outOf = subjects.length < data.species_in_catalog ? ` of ${data.species_in_catalog}` : "";
    const clips = subjects.flatMap((kind) => kind.clips);
    byId("totals").append(
        text(
            "span",
            "quiet",
            `${subjects.length}${outOf} species · ${plural(clips.length, "clip")}` +
                (data.findings.length ? "" : " · no findings") +
                (data.accepted.length ? ` · ${data.accepted.length} accepted` : ""),
        ),
        ...badges(findings, true),
    );
    byId("search").oninput = byId("scope").onchange = () => showLists({});
    byId("search").onkeydown = (event) => {
        const [first] = listedSpecies();
        if (!first || !["Enter", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        showSpecies(first);
        speciesButtons[first.index].focus();
    };
    listeners.push(showLists);
}
