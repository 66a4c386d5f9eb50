// rot-js's side of generators.c. Usage: node eller.js CELLS
"use strict";
const readline = require("readline");

let ROT;
try {
    ROT = require("rot-js");
} catch {
    console.log("skip rot-js is not installed");
    process.exit(0);
}

const side = 2 * Number(process.argv[2]) + 1;
const walls = new Uint8Array(side * side);

function printTree() {
    const reached = new Uint8Array(walls.length);
    let cells = 0;
    for (const stack = [side + 1]; stack.length > 0; ) {
        const tile = stack.pop();
        if (walls[tile] || reached[tile]) continue;
        reached[tile] = 1;
        cells += (tile % side) % 2 && Math.floor(tile / side) % 2;
        stack.push(tile - 1, tile + 1, tile - side, tile + side);
    }
    const floor = walls.length - walls.reduce((sum, wall) => sum + wall, 0);
    process.stdout.write(`${cells} cells, ${floor - ((side - 1) / 2) ** 2} passages`);
}

function sample() {
    const start = performance.now();
    new ROT.Map.EllerMaze(side, side).create((x, y, wall) => {
        walls[x * side + y] = wall; // in the order in which it calls back, to spare it cache misses
    });
    console.log(JSON.stringify({ ms: performance.now() - start }));
}

ROT.RNG.setSeed(1);
readline.createInterface({ input: process.stdin }).on("line", sample).on("close", printTree);
