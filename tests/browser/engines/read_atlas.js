// Prints a libGDX atlas as JSON, as Spine's reader finds it: node read_atlas.js FILE
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { TextureAtlas } from "@esotericsoftware/spine-core";

const { regions } = new TextureAtlas(readFileSync(argv[2], "utf8"));
const described = regions.map(({ page, names, values, ...region }) => ({
    ...region,
    page: { name: page.name, width: page.width, height: page.height, pma: page.pma },
    fields: Object.fromEntries(names.map((name, i) => [name, values[i]])),
}));
console.log(JSON.stringify(described));
