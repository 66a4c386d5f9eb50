// Loads a program with its assets and the player's files, runs it, and says how it ended.

import { Host } from "./host.js";
import { element, showMessage, showProgress } from "./panel.js";
import { linkTo, readOptions } from "./query.js";
import { Storage, writeFile } from "./storage.js";

const LINES_KEPT = 100;

/** @type {Manifest} */
const manifest = JSON.parse(element("program").textContent ?? "");
/**
 * The end of what the program has printed.
 * @type {string[]}
 */
const printed = [];
let bytesLoaded = 0;

/** @param {[string, number]} download */
async function fetchBytes([address, size]) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`Cannot load ${address}: ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    bytesLoaded += part.value.length;
    showProgress(bytesLoaded / (manifest.code[1] + manifest.data[1]));
  }
  if (filled < size) throw new Error(`Cannot load ${address}: it is cut short`);
  return bytes;
}

/** @param {string} src */
function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Cannot load ${src}`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {(line: string) => void} log */
function printer(log) {
  return (/** @type {string} */ line) => {
    log(line);
    printed.push(line);
    printed.splice(0, printed.length - LINES_KEPT);
  };
}

/** @param {Storage} storage */
async function load(storage) {
  const [wasmBinary, data] = await Promise.all([
    fetchBytes(manifest.code),
    fetchBytes(manifest.data),
    loadScript(manifest.script),
    storage.open(manifest.name),
  ]);
  const program = await createProgram({
    wasmBinary,
    canvas: element("canvas"),
    thisProgram: manifest.name,
    stdin: () => null, // else a link that names /dev/stdin would open a prompt
    print: printer(console.log),
    printErr: printer(console.warn),
  });
  let start = 0;
  for (const [path, size] of manifest.files)
    writeFile(program.FS, path, data.subarray(start, (start += size)));
  storage.restore(program.FS);
  return program;
}

/**
 * @param {Program} program
 * @param {string[]} options
 * @returns {Promise<number>} the exit status
 */
async function run(program, options) {
  const status = program.callMain(options.map((option) => `--${option}`));
  return (program.ended ?? Promise.resolve(status)).catch((error) => {
    if (error?.name === "ExitStatus") return error.status;
    throw error;
  });
}

function startPlain() {
  history.replaceState(null, "", linkTo([]));
  location.reload();
}

async function main() {
  if (typeof WebAssembly !== "object") {
    showMessage("This game needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  /** @type {string[] | undefined} */
  const resumed = history.state?.options;
  const options = resumed ?? readOptions(location.search);
  element("links").hidden = options.length > 0;
  const storage = new Storage();
  const program = await load(storage);
  const host = new Host(program, storage);
  Object.assign(program, { host });

  const status = await run(program, options);
  storage.flush(program.FS);
  storage.close();
  if (host.closed) return;
  if (status !== 0 && resumed?.length && host.frames === 0) {
    // What there was to go on with has gone, as when that game has ended.
    history.replaceState({ options: [] }, "");
    location.reload();
    return;
  }
  const lines = printed.filter((line) => !line.endsWith(" --help'."));
  showMessage(lines.join("\n") || "The program has ended.", startPlain);
}

main().catch((error) => showMessage(String(error?.message ?? error), startPlain));
