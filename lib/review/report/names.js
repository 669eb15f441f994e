// Finding names from what somebody typed. Case, spaces, hyphens and underscores do not count.
/* global range */
/* exported nearestName, sameName, searchRank */

const wordsOf = (typed) => typed.toLowerCase().match(/[^\s_-]+/g) ?? [];
const lettersOf = (typed) => wordsOf(typed).join("");

// "a_b" and "ab" may both exist, so the exact name goes first.
function sameName(typed, names) {
    const exact = wordsOf(typed).join("_");
    return (
        names.find((name) => name === typed.toLowerCase() || name === exact) ??
        names.find((name) => lettersOf(name) === lettersOf(typed))
    );
}

// 0 for the best match, and -1 for none.
function searchRank(name, query) {
    const words = wordsOf(query);
    if (!words.length) return 0;
    return [
        name === words.join("_"),
        lettersOf(name) === words.join(""),
        lettersOf(name).startsWith(words.join("")),
        words.every((word) => wordsOf(name).some((own) => own.startsWith(word))),
        words.every((word) => lettersOf(name).includes(word)),
    ].indexOf(true);
}

// How many letters must be added, removed or replaced to make one of the other.
function editDistance(a, b) {
    let costs = range(b.length + 1);
    for (let i = 0; i < a.length; i++) {
        const next = [i + 1];
        for (let k = 0; k < b.length; k++) {
            next.push(Math.min(next[k] + 1, costs[k + 1] + 1, costs[k] + (a[i] !== b[k])));
        }
        costs = next;
    }
    return costs.at(-1);
}

// The name that `typed` is most likely a slip for, if any is within two letters.
function nearestName(typed, names) {
    const letters = lettersOf(typed);
    const distances = names.map((name) =>
        Math.abs(lettersOf(name).length - letters.length) > 2
            ? Infinity
            : editDistance(letters, lettersOf(name)),
    );
    const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
    return least <= 2 ? names[distances.indexOf(least)] : undefined;
}
