// A finding in words: what is wrong, and what to do about it.
/* global byId, data, element, isAccepted, nameOf, prose, text */
/* exported hintOf, remedyOf, summaryOf */

// Double quotes work in Windows' shells too, but only single ones make every character plain.
function shellWord(word) {
    if (/^[\w./+-]+$/.test(word)) return word;
    return /^[\w./+ -]+$/.test(word) ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

// To be run in the catalog's folder. Names of species and clips need no quotes.
function fixCommand({ clip, fix_scope: scope, fix_safe: safe }) {
    const catalog = data.catalog.replace(/^-/, "./-");
    return [
        `monster-assets fix ${clip.kind.name}`,
        scope === "clip" && clip.name,
        !safe && "--unsafe",
        catalog !== "catalog.yaml" && `-c ${shellWord(catalog)}`,
    ]
        .filter(Boolean)
        .join(" ");
}

function copyBlock(className, words, ariaLabel) {
    const block = text("pre", "", words);
    const copy = element("button", { ariaLabel }, "Copy");
    copy.onblur = () => (copy.textContent = "Copy");
    copy.onclick = async () => {
        try {
            await navigator.clipboard.writeText(words);
            copy.textContent = "Copied";
        } catch {
            // Pages served over plain HTTP, as CI artifacts often are, have no clipboard.
            getSelection().selectAllChildren(block);
            copy.textContent = "Selected";
        }
        byId("status").textContent = copy.textContent;
    };
    return element("div", { className: `copyable ${className}` }, block, copy);
}

function fixOf(finding) {
    const warning = finding.doubt ? `${finding.doubt}; if you want it, ` : "";
    return [
        prose("p", `Fix: ${warning}run this command in the catalog's folder.`),
        copyBlock("command", fixCommand(finding), "Copy the command"),
        element(
            "details",
            {},
            text("summary", "", "Or edit the catalog by hand"),
            copyBlock("lines", finding.lines, "Copy the catalog's lines"),
        ),
    ];
}

function placeInFile({ x, y, width, height, frame }) {
    return `${width}×${height} px at x ${x}, y ${y}${frame === null ? "" : ` of frame ${frame}`}`;
}

function summaryOf(finding) {
    const place = [
        finding.asset,
        finding.direction?.toUpperCase(),
        finding.frame !== null && `frame ${finding.frame}`,
    ];
    return [
        text("span", "rule", `${finding.severity} · ${finding.rule}`),
        element("b", { className: "place" }, nameOf(place.filter(Boolean).join(" · "))),
        prose("span", finding.message, "message"),
        isAccepted(finding) && text("span", "reason", `Reason: ${finding.reason ?? "none given"}`),
    ].filter(Boolean);
}

const hintOf = (finding) => (isAccepted(finding) ? "" : prose("span", `Hint: ${finding.hint}`));

function remedyOf(finding) {
    return element(
        "div",
        { className: "remedy" },
        finding.measure && text("p", "quiet", finding.measure),
        hintOf(finding),
        text("code", "file quiet", finding.file),
        finding.place && text("p", "quiet", placeInFile(finding.place)),
        ...(!isAccepted(finding) && finding.lines ? fixOf(finding) : []),
    );
}
