// The list of findings, with the accepted ones apart. The chosen one also shows how to mend it.
/* global atFinding, byId, clearSearch, data, element, findings, gravestFirst, isAccepted, isListed,
   listeners, narrow, neighbour, plural, remedyOf, reveal, speciesOnShow, state, summaryOf, text,
   update */
/* exported startFindingList, stepFinding */

const findingItems = findings.map((finding) =>
    element(
        "li",
        { className: finding.severity },
        element(
            "button",
            { className: "jump", onclick: () => goToFinding(finding) },
            ...summaryOf(finding),
        ),
    ),
);
let unfolded = null; // the finding whose remedy is in the list

const inScope = () => gravestFirst.filter((finding) => !findingItems[finding.index].hidden);
const listsAllSpecies = () => byId("scope").value === "all";

// On a narrow screen the list is far from the art, so the close-up has the finding's text too.
function goToFinding(finding) {
    update(atFinding(finding));
    const target = narrow.matches ? byId("close-up") : findingItems[finding.index].firstChild;
    if (!target.contains(document.activeElement)) target.focus({ preventScroll: true });
}

function stepFinding(by) {
    const listed = inScope().filter((finding) => !isAccepted(finding) || byId("accepted").open);
    if (listed.length) goToFinding(neighbour(listed, state.finding, by));
}

function unfold(finding) {
    if (unfolded) {
        findingItems[unfolded.index].firstChild.ariaCurrent = null;
        findingItems[unfolded.index].lastChild.remove();
    }
    unfolded = finding;
    if (!finding) return;
    const item = findingItems[finding.index];
    item.firstChild.ariaCurrent = "true";
    item.append(remedyOf(finding));
    if (isAccepted(finding)) byId("accepted").open = true;
    reveal(document.querySelector("aside"), item);
    byId("status").textContent = `${finding.asset}: ${finding.message}`;
}

function showCounts() {
    const accepted = inScope().filter(isAccepted).length;
    const hidden = data.findings.length - (inScope().length - accepted);
    const where = listsAllSpecies() ? "hidden by the search" : "in other species";
    byId("no-findings").hidden = data.findings.length > 0;
    byId("elsewhere").hidden = !hidden;
    byId("elsewhere").firstElementChild.textContent =
        `${plural(hidden, "finding")} ${hidden === 1 ? "is" : "are"} ${where}.`;
    byId("accepted").hidden = !accepted;
    byId("accepted").firstElementChild.textContent = `${accepted} accepted`;
}

function showFindings() {
    const current = speciesOnShow();
    const isWanted = listsAllSpecies() ? isListed : (kind) => kind === current;
    for (const finding of findings) {
        const isChosen = finding === state.finding && !state.comparing;
        findingItems[finding.index].hidden = !isChosen && !isWanted(finding.clip.kind);
    }
    showCounts();
    if (state.finding !== unfolded) unfold(state.finding);
}

function startFindingList() {
    for (const finding of gravestFirst) {
        const list = byId(isAccepted(finding) ? "accepted-findings" : "findings");
        list.append(findingItems[finding.index]);
    }
    byId("skipped").append(
        ...data.skipped.map(({ rule, reason }) => text("li", "", `Skipped ${rule}: ${reason}`)),
    );
    byId("search").addEventListener("input", showFindings); // after the roster has searched
    byId("scope").onchange = showFindings;
    byId("elsewhere").lastElementChild.onclick = () => {
        byId("scope").value = "all";
        byId("scope").focus();
        clearSearch();
        showFindings();
    };
    byId("previous-finding").onclick = () => stepFinding(-1);
    byId("next-finding").onclick = () => stepFinding(1);
    byId("show-remedy").onclick = () => {
        findingItems[state.finding.index].scrollIntoView();
        findingItems[state.finding.index].firstChild.focus({ preventScroll: true });
    };
    listeners.push(showFindings);
}
