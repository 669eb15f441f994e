// What silhouette-iou says of each pair of species. C has judged them, as report.h describes. With
// too many species for that, only the pairs that have a finding are known.
/* global data, findings, species, subjects */
/* exported closestPairs, findingOfPair, iouOf, iouText, isJudged, isResized, severityOf */

const VERDICT_SEVERITIES = { e: "error", w: "warning", n: "note", r: "note" };

const entryOf = (rows, a, b) => rows?.[Math.max(a.index, b.index)][Math.min(a.index, b.index)];
const pairKey = (a, b) => Math.max(a.index, b.index) * species.length + Math.min(a.index, b.index);
const pairFindings = new Map(
    findings.filter(({ twin }) => twin).map((each) => [pairKey(each.clip.kind, each.twin), each]),
);

const findingOfPair = (a, b) => pairFindings.get(pairKey(a, b));
const isJudged = (a, b) => entryOf(data.verdicts, a, b) !== "?";

// Whether the two are alike only once they are brought to one size.
const isResized = (a, b) => findingOfPair(a, b)?.resized ?? entryOf(data.verdicts, a, b) === "r";

// Null if it is not known, or the two have no direction in common.
function iouOf(a, b) {
    if (a === b) return 1;
    const thousandths = entryOf(data.iou, a, b) ?? null;
    return thousandths === null ? (findingOfPair(a, b)?.value ?? null) : thousandths / 1000;
}

function iouText(a, b) {
    const iou = iouOf(a, b);
    return iou === null ? "" : iou.toFixed(3) + (isResized(a, b) ? " at the same size" : "");
}

// "" if the pair is not at fault.
function severityOf(a, b) {
    const finding = findingOfPair(a, b);
    if (finding) return finding.severity;
    const severity = VERDICT_SEVERITIES[entryOf(data.verdicts, a, b)] ?? "";
    const accepted = a.accepted_twins.includes(b.name) || b.accepted_twins.includes(a.name);
    return severity && accepted ? "accepted" : severity;
}

function closestPairs(count) {
    if (!data.iou) return [];
    return species
        .flatMap((a) => subjects.slice(0, a.index).map((b) => (a.subject ? [a, b] : [b, a])))
        .filter(([a, b]) => a.original !== b.original && iouOf(a, b) !== null)
        .sort((one, other) => iouOf(...other) - iouOf(...one))
        .slice(0, count);
}
