// Building the page. Strings only ever become text nodes and attribute values, never markup.
/* global SEVERITIES, clamp */
/* exported ARROWS, badges, byId, choose, chooseByArrows, element, keepingFocus, nameOf, narrow,
   plural, prose, redrawWhatIsOnShow, reveal, text, whenOnShow */

const narrow = matchMedia("(max-width: 1000px), (max-height: 560px)"); // as in narrow.css

const byId = (id) => document.getElementById(id);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children.filter(Boolean));
    return made;
}

const text = (tag, className, textContent) => element(tag, { className, textContent });

// Messages put the catalog's keys between backticks.
function prose(tag, words, className = "") {
    const parts = words.split("`").map((part, at) => (at % 2 ? text("code", "", part) : part));
    return element(tag, { className }, ...parts);
}

// A long name wraps after an underscore, if it has one.
function nameOf(name) {
    const words = name.split(/(?<=_)/).flatMap((word) => [element("wbr"), word]);
    return element("span", { className: "name" }, ...words.slice(1));
}

function badges(found, spelledOut = false) {
    return SEVERITIES.flatMap((severity) => {
        const count = found.filter((finding) => finding.severity === severity).length;
        const words = plural(count, severity);
        const badge = text("span", `badge ${severity}`, spelledOut ? words : count);
        return count ? [Object.assign(badge, { role: "img", ariaLabel: words, title: words })] : [];
    });
}

// A group of buttons is one stop for Tab, however long it is, and focus follows the choice.
function choose(buttons, chosen) {
    const focused = buttons.includes(document.activeElement);
    const stop = chosen && !chosen.hidden ? chosen : buttons.find((button) => !button.hidden);
    for (const button of buttons) {
        button.ariaCurrent = button === chosen ? "true" : null;
        button.tabIndex = button === stop ? 0 : -1;
    }
    if (focused) chosen?.focus({ preventScroll: true });
}

// Replaces a group's buttons. If one had the focus, a new one does.
function keepingFocus(group, children) {
    const focused = group.contains(document.activeElement);
    group.replaceChildren(...children);
    if (focused) children[0].focus({ preventScroll: true });
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const nextInList = (buttons, from, [x, y]) => buttons[buttons.indexOf(from) + x + y];

// The nearest button that way on screen. One that is in line beats any that is not.
function nextOnScreen(buttons, from, [x, y]) {
    const start = from.getBoundingClientRect();
    const ahead = buttons.flatMap((button) => {
        const box = button.getBoundingClientRect();
        const across = (box.left + box.right - start.left - start.right) / 2;
        const down = (box.top + box.bottom - start.top - start.bottom) / 2;
        const [along, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
        return along > 2 ? [{ button, cost: along + 1000 * Math.round(aside) }] : [];
    });
    return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

// Within such a group, the arrow keys choose. In a grid, they go the way that they point.
function chooseByArrows(group, { grid = false } = {}) {
    group.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        const end = { Home: 0, End: -1 }[event.key];
        if ((!arrow && end === undefined) || event.altKey || event.metaKey) return;
        const buttons = [...group.querySelectorAll("button:not([hidden])")];
        const next = grid ? nextOnScreen : nextInList;
        const to = arrow ? next(buttons, event.target, arrow) : buttons.at(end);
        event.preventDefault();
        to?.focus();
        to?.click();
    });
}

// Unlike scrollIntoView(), this leaves the page itself where it is.
function reveal(scroller, item) {
    const outer = scroller.getBoundingClientRect();
    const inner = item.getBoundingClientRect();
    const overhang = (before, after) => (before < 0 ? before : clamp(after, 0, before));
    scroller.scrollBy(
        overhang(inner.left - outer.left, inner.right - outer.right),
        overhang(inner.top - outer.top, inner.bottom - outer.bottom),
    );
}

const drawers = new Map();
const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
        if (isIntersecting) drawers.get(target)();
    }
});

// Long lists draw only what is scrolled into view.
function whenOnShow(target, draw) {
    drawers.set(target, draw);
    watcher.observe(target);
}

function redrawWhatIsOnShow() {
    watcher.disconnect();
    for (const target of drawers.keys()) watcher.observe(target);
}
