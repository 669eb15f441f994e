// Building the page. Strings only ever become text nodes and attribute values, never markup.
/* global SEVERITIES, clamp */
/* exported badges, byId, choose, chooseByArrows, element, plural, redrawWhatIsOnShow, reveal, text,
   whenOnShow */

const byId = (id) => document.getElementById(id);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children.filter(Boolean));
    return made;
}

const text = (tag, className, textContent) => element(tag, { className, textContent });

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

// Within such a group, the arrow keys choose.
function chooseByArrows(group) {
    group.addEventListener("keydown", (event) => {
        const buttons = [...group.querySelectorAll("button:not([hidden])")];
        const at = buttons.indexOf(event.target);
        const to = {
            ArrowLeft: at - 1,
            ArrowUp: at - 1,
            ArrowRight: at + 1,
            ArrowDown: at + 1,
            Home: 0,
            End: buttons.length - 1,
        }[event.key];
        if (to === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        buttons[to]?.focus();
        buttons[to]?.click();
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
