// The header, and the start.
/* global badges, byId, choose, chooseByArrows, data, findings, followAddress, listeners, plural,
   recordAddress, redrawWhatIsOnShow, startClipView, startCompareView, startFindingList, startKeys,
   startRoster, state, subjects, text, update */

function showTotals() {
    const outOf = subjects.length < data.species_in_catalog ? ` of ${data.species_in_catalog}` : "";
    const totals = [
        `${subjects.length}${outOf} species`,
        plural(subjects.flatMap((kind) => kind.clips).length, "clip"),
        !data.findings.length && "no findings",
        data.accepted.length && `${data.accepted.length} accepted`,
    ];
    byId("totals").append(
        text("span", "quiet", totals.filter(Boolean).join(" · ")),
        ...badges(findings, true),
    );
}

function showView() {
    choose(
        [byId("show-clips"), byId("show-compare")],
        byId(state.comparing ? "show-compare" : "show-clips"),
    );
    document.title = `${state.comparing ? "Compare" : state.clip.id} · Art report`;
}

function redraw() {
    update({});
    redrawWhatIsOnShow();
}

// A window that moves to another display may keep its size.
function watchPixelRatio() {
    const onChange = () => {
        redraw();
        watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
        once: true,
    });
}

showTotals();
startClipView();
startCompareView();
startRoster();
startFindingList();
startKeys();
listeners.push(showView, recordAddress);
chooseByArrows(byId("show-clips").parentElement);
byId("show-clips").onclick = () => update({ comparing: false });
byId("show-compare").onclick = () => update({ comparing: true });
addEventListener("hashchange", followAddress);
addEventListener("resize", redraw);
watchPixelRatio();
followAddress();
