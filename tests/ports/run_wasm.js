// Usage: node run_wasm.js PROGRAM.js [ARGUMENT...]
// Runs a program that was built for the browser, with this process's files and environment.
const fs = require("fs");
const path = require("path");

const [script, ...options] = process.argv.slice(2);

function shareSystem({ FS, ENV }) {
  Object.assign(ENV, process.env);
  for (const entry of fs.readdirSync("/", { withFileTypes: true })) {
    const root = `/${entry.name}`;
    if (!entry.isDirectory() || ["/dev", "/proc"].includes(root)) continue;
    FS.mkdirTree(root);
    FS.mount(FS.filesystems.NODEFS, { root }, root);
  }
  FS.chdir(process.cwd());
}

// Standard output goes byte for byte, as it may be a picture.
const output = [];
function flush() {
  process.stdout.write(Buffer.from(output.splice(0)));
}

require(path.resolve(script))({
  wasmBinary: fs.readFileSync(script.replace(/js$/, "wasm")),
  host: { otherTabSaves: () => false },
  preRun: [shareSystem],
  stdout: (byte) => output.push(byte) > 65536 && flush(),
  quit: (status, error) => {
    process.exitCode = status;
    if (error.name !== "ExitStatus") console.error(error);
  },
}).then((program) => {
  program.callMain(options);
  flush();
});
