// Usage: node test_page.js [PATTERN]. The site in Chromium, as a player meets it.
const assert = require("node:assert/strict");
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const zlib = require("node:zlib");
const { PHONE, ROOT, SITE, runTests, serve, test } = require("./browser.js");

const SAVE = "/libsdl/warren/dungeon.save";
const RUN = "scene=dungeon&seed=7";
const LINUX = [path.join(ROOT, "build/warren")];
const WINDOWS = ["wine", path.join(ROOT, "build-windows/programs/warren.exe")];

/** From the title: how far down its menu, how many times to choose, and where that leads. */
const ROUTES = [[0, 2, "maze"], [1, 2, "dungeon"], [2, 1, "minimap"], [3, 1, "replays"],
  [4, 1, "settings"]];

const titleRow = (row) => [60, 146 + 27 * row];
const run = async ([program, ...rest], ...options) =>
  (await promisify(execFile)(program, [...rest, ...options])).stdout;
const reportOf = async (system, ...options) =>
  JSON.parse(await run(system, "--headless", "--report", ...options));
const message = async (tab) => {
  await tab.page.locator("#message:not(:empty)").waitFor();
  return tab.page.locator("#message").textContent();
};
const notice = (tab, text) => tab.page.locator("#notice", { hasText: text }).waitFor();

function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warren-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  return folder;
}

test("a game that has the engine as its subproject builds for the web unchanged", async (visitor) => {
  const project = path.join(ROOT, "build-web/starter");
  fs.cpSync(path.join(ROOT, "install/starter"), project, { recursive: true });
  fs.mkdirSync(path.join(project, "subprojects"), { recursive: true });
  const engine = path.join(project, "subprojects/warren");
  if (!fs.existsSync(engine)) fs.symlinkSync(ROOT, engine);
  await run([path.join(ROOT, "tools/web")], "--build", project);
  const tab = await visitor.open(`${await serve(path.join(project, "build-web/site"))}index.html`);
  await tab.started();
  assert.ok((await tab.shot("starter")) > 3);
});

test("the game's page is at most 3.5 MB gzipped, and shows its progress", async (visitor) => {
  let size = 0, release;
  const held = new Promise((resolve) => (release = resolve));
  await visitor.context.route(/program\.data/, (route) => held.then(() => route.continue()));
  visitor.context.on("request", (request) => {
    size += zlib.gzipSync(fs.readFileSync(path.join(SITE, new URL(request.url()).pathname))).length;
  });
  const tab = await visitor.open("index.html");
  await tab.page.waitForFunction(() => document.querySelector("progress").value > 0.2);
  await tab.shot("loading");
  release();
  await tab.started();
  assert.ok(size > 1e6 && size <= 3.5e6, `${size} bytes`);
});

for (const [down, choices, scene] of ROUTES) {
  test(`keys lead from the title to ${scene}`, async (visitor) => {
    const tab = await visitor.play();
    await tab.press(...Array(down).fill("ArrowDown"), ...Array(choices).fill("Enter"));
    assert.ok((await tab.shot(`keys-${scene}`)) > 8);
    assert.equal((await tab.finish()).scene, scene);
  });

  test(`touch leads from the title to ${scene}`, async (visitor) => {
    const tab = await visitor.play();
    await tab.tapAt(...titleRow(down));
    await tab.shot(`touch-to-${scene}`);
    if (choices > 1) await tab.tapKey(/^(Choose|Play)$/);
    await tab.shot(`touch-${scene}`);
    assert.equal((await tab.finish()).scene, scene);
  }, PHONE);
}

test("the title's last row is Settings and not Quit, and the mouse works", async (visitor) => {
  const tab = await visitor.play();
  await tab.page.mouse.click(...titleRow(4));
  await tab.frames(10);
  await tab.press("Escape", "ArrowDown", "Enter"); // round to the first row
  assert.equal((await tab.finish()).scene, "journey");
});

test("on a phone, two thumbs move and fire, and buttons bomb and pause", async (visitor) => {
  const tab = await visitor.play(RUN);
  await tab.tilt({ Move: [-1, 0], Fire: [0, -1] }, 20, () => tab.shot("phone-play"));
  await tab.tapKey("Bomb");
  await tab.page.setViewportSize({ width: 390, height: 844 });
  await tab.frames(5);
  await tab.shot("phone-upright");
  await tab.tapKey("Pause");
  await tab.shot("phone-pause");
  const [report, untouched] = [await tab.finish(),
    await reportOf(LINUX, "--scene=dungeon", "--seed=7", "--ticks=1")];
  assert.equal(report.scene, "pause");
  assert.ok(report.player.x < untouched.player.x - 0.5);
  assert.equal(report.bombs, untouched.bombs - 1);
}, PHONE);

test("with WebGL the canvas has the screen's own pixels", async (visitor) => {
  const tab = await visitor.play(`${RUN}&renderer=gpu`);
  assert.deepEqual(await tab.page.$eval("canvas", (c) => [c.width, c.height]), [750, 450]);
  assert.ok((await tab.shot("webgl")) > 100);
}, { viewport: { width: 500, height: 300 }, deviceScaleFactor: 1.5 });

test("a gamepad walks", async (visitor) => {
  await visitor.context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [{ ...window.pad, timestamp: performance.now() }];
  });
  const tab = await visitor.play(RUN);
  for (const tilt of [0.01, 0.3, 1]) { // SDL takes an axis's first value for its place of rest
    await tab.page.evaluate((value) => (window.pad.axes[0] = value), tilt);
    await tab.frames(15);
  }
  assert.ok((await tab.finish()).player.x > 8);
});

test("the canvas fills the window, keys do not scroll, and full screen comes and goes", async (visitor) => {
  const tab = await visitor.play();
  const { page } = tab;
  await page.setViewportSize({ width: 1003, height: 611 });
  await page.waitForFunction(() => canvas.width === 1003 && canvas.height === 611);
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => keys.push(event), true);
  });
  await tab.press("ArrowDown", "PageDown", "Tab", "Space");
  assert.deepEqual(await page.evaluate(() => keys.map((key) => key.defaultPrevented)), Array(4).fill(true));
  await page.locator("#fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await tab.frames(5);
  await tab.press("Alt+Enter");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("sound starts at the first input, and stops while the tab is hidden", async (visitor) => {
  await visitor.context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
        this.suspend(); // as a browser that nobody drives has it
      }
    };
  });
  const tab = await visitor.play();
  const becomes = (state) => tab.page.waitForFunction((s) => window.sound?.state === s, state);
  await becomes("suspended");
  await tab.press("ArrowDown");
  await becomes("running");
  await tab.setHidden(true);
  await becomes("suspended");
});

test("a reload in mid-run goes on from there, with the settings", async (visitor) => {
  const tab = await visitor.play(RUN);
  await tab.hold("ArrowLeft", 20);
  await tab.frames(20);
  await tab.reload();
  await tab.shot("reloaded");
  const report = await tab.finish();
  assert.deepEqual([report.scene, report.seed], ["pause", "7"]);
  assert.ok(report.tick >= 40 && report.player.x < 7, JSON.stringify(report));
  assert.ok("/libsdl/warren/settings.ini" in (await tab.stored()));
});

test("hiding the tab pauses and saves at once", async (visitor) => {
  const tab = await visitor.play("scene=maze&seed=7");
  await tab.frames(20);
  await tab.page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await tab.setHidden(true);
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "maze.save"), (await tab.stored())["/libsdl/warren/maze.save"]);
  const saved = await reportOf(LINUX, "--continue", "--ticks=0", "--data-dir", folder);
  assert.deepEqual(await tab.finish(), { ...saved, scene: "pause" });
  assert.ok(saved.tick >= 20);
});

test("closing the tab saves", async (visitor) => {
  const first = await visitor.play(RUN);
  await first.hold("ArrowLeft", 20);
  await first.page.close({ runBeforeUnload: true });
  const report = await (await visitor.play("continue")).finish();
  assert.ok(report.tick >= 20 && report.player.x < 7, JSON.stringify(report));
});

for (const locks of [true, false]) {
  test(`a second tab overwrites nothing${locks ? "" : ", without https too"}`, async (visitor) => {
    if (!locks) await visitor.context.addInitScript(() => delete Navigator.prototype.locks);
    const first = await visitor.play(RUN);
    await first.press("Escape");
    const before = await first.stored();
    assert.ok(SAVE in before);
    const second = await visitor.play("scene=dungeon&seed=8");
    await second.printed(/already running/);
    await second.shot("second-tab");
    assert.equal((await second.finish()).seed, "8");
    assert.deepEqual(await first.stored(), before);
  });
}

test("full storage gives a notice, and the game goes on", async (visitor) => {
  const tab = await visitor.open("examples/index.html");
  const session = await visitor.context.newCDPSession(tab.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(visitor.address).origin, quotaSize: 6000 });
  await tab.page.goto(`${visitor.address}index.html?report&${RUN}`);
  await tab.started();
  await notice(tab, "progress");
  await tab.shot("storage-full");
  await tab.hold("ArrowLeft", 20);
  assert.ok((await tab.finish()).player.x < 7);
});

test("blocked storage gives a notice, and the game goes on", async (visitor) => {
  await visitor.context.addInitScript(() => {
    IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); };
  });
  const tab = await visitor.play(RUN);
  await notice(tab, "store nothing");
  await tab.hold("ArrowLeft", 20);
  assert.ok((await tab.finish()).player.x < 7);
});

test("a browser without WebAssembly is told so", async (visitor) => {
  await visitor.context.addInitScript(() => delete window.WebAssembly);
  assert.match(await message(await visitor.open("index.html")), /needs WebAssembly/);
});

test("a bad value in the query gets a message, and stays text", async (visitor) => {
  const value = "<img src=x onerror=alert(1)>%s";
  const tab = await visitor.open(`index.html?algo=${encodeURIComponent(value)}`);
  assert.ok((await message(tab)).includes(value));
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.shot("bad-query");
  const next = await visitor.play(RUN);
  await next.finish();
  assert.ok(SAVE in (await next.stored()), "a program that has ended holds no lock");
  await tab.page.locator("#again").click();
  await tab.started();
});

test("a link cannot write over the saves", async (visitor) => {
  for (const query of [`${RUN}&record=${SAVE}`, `${RUN}&autoplay&data-dir=tmp/../libsdl/warren`])
    assert.match(await message(await visitor.open(`index.html?${query}`)), /folder of your saves/);
});

test("the link that the game copies leads to the same maze", async (visitor) => {
  const seed = "토끼 & <b>=100%";
  const options = ["scene=maze", "algo=wilson", "size=9x7", "braid=20", "fog", `seed=${seed}`];
  const query = options.map((option) => encodeURIComponent(option).replace("%3D", "=")).join("&");
  const tab = await visitor.play(`${query}&v=1234`);
  await tab.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await notice(tab, "Copied");
  await tab.shot("link");
  const link = (await tab.page.locator("#notice").textContent()).split("\n")[1];
  const followed = await visitor.open(`${link}&headless&ticks=1&report`);
  assert.deepEqual(await followed.report(),
    await reportOf(LINUX, "--ticks=1", ...options.map((option) => `--${option}`)));
}, { permissions: ["clipboard-read", "clipboard-write"] });

for (const lesson of ["compare=prim,wilson&algo=prim&size=8x6&grid=hex",
  "solver=tremaux&algo=kruskal&size=20x14&mask=ring&braid=10", "keys=2&style=bsp"]) {
  test(`watch mode copies the link to its lesson: ${lesson}`, async (visitor) => {
    const tab = await visitor.play(`scene=watch&${lesson}&seed=7`);
    await tab.shot(`watch-${lesson.split("=")[0]}`);
    await tab.press("x");
    await notice(tab, `/index.html?scene=watch&${lesson}&`);
  }, PHONE);
}

test("the picture of a maze downloads", async (visitor) => {
  const tab = await visitor.play("scene=watch&algo=wilson&seed=7");
  const { name, bytes } = await tab.download(() => tab.press("e"));
  assert.deepEqual([path.extname(name), bytes.toString("latin1", 1, 4)], [".png", "PNG"]);
});

test("a screenshot downloads, and takes no room in the storage", async (visitor) => {
  const tab = await visitor.play();
  const { name, bytes } = await tab.download(() => tab.press("F12"));
  assert.match(name, /^screenshot-.*\.png$/);
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [640, 360]);
  assert.ok(!Object.keys(await tab.stored()).some((file) => file.endsWith(".png")));
});

test("a replay crosses between the browser, Linux and Windows", async (visitor) => {
  const folder = scratch();
  const [web, linux, windows] = ["web", "linux", "windows"].map((name) => path.join(folder, name));
  const options = ["--scene=dungeon", "--seed=7", "--autoplay", "--ticks=3000"];
  const tab = await visitor.open("examples/index.html");
  const query = `${RUN}&autoplay&ticks=3000&headless&report&record=run.replay`;
  const made = await tab.download(() => tab.page.goto(`${visitor.address}index.html?${query}`));
  fs.writeFileSync(web, made.bytes);
  const report = await tab.report();
  assert.deepEqual(await reportOf(LINUX, ...options, "--record", linux), report);
  assert.deepEqual(await reportOf(WINDOWS, ...options, "--record", windows), report);
  for (const [system, file] of [[LINUX, web], [LINUX, windows], [WINDOWS, web], [WINDOWS, linux]])
    await run(system, "--verify", file);

  for (const file of [linux, windows]) {
    const watcher = await visitor.play();
    await watcher.drop("a.replay", Buffer.from("no replay"));
    await watcher.drop("a.replay", fs.readFileSync(file));
    await watcher.shot("dropped-replay");
    const watched = await watcher.finish();
    assert.deepEqual([watched.scene, watched.seed], ["replay", "7"]);
    await watcher.page.close();
  }
});

test("a save goes from Linux through the browser and Windows, and back", async (visitor) => {
  const [straight, crossing] = [scratch(), scratch()];
  const start = ["--scene=dungeon", "--seed=7", "--autoplay", "--ticks=900", "--data-dir"];
  const more = ["--continue", "--autoplay", "--ticks=300", "--data-dir"];
  await reportOf(LINUX, ...start, crossing);
  const save = path.join(crossing, "dungeon.save");

  const tab = await visitor.play();
  await tab.stored({ [SAVE]: fs.readFileSync(save) });
  await tab.page.goto(`${visitor.address}index.html?continue&report`);
  await tab.started();
  const inBrowser = await tab.finish();
  assert.equal(inBrowser.tick, 900);
  const stored = await tab.stored();
  assert.ok(`${SAVE}.bak` in stored, "the browser wrote it again");
  fs.writeFileSync(save, stored[SAVE]);

  await reportOf(WINDOWS, ...more, crossing);
  assert.deepEqual(await reportOf(LINUX, ...more, crossing),
    await reportOf(LINUX, ...start, straight, "--ticks=1500"));
});

test("a finished game's replay is kept, and downloads from the list", async (visitor) => {
  const tab = await visitor.play("scene=maze&seed=7&size=2x1");
  await tab.hold("ArrowRight", 30);
  await tab.hold("ArrowLeft", 30);
  await tab.reload();
  await tab.page.waitForFunction(() => history.state?.options.length === 0);
  await tab.started();
  await tab.press("ArrowUp", "ArrowUp", "Enter");
  const { bytes } = await tab.download(() => tab.press("e"));
  await tab.shot("replays");
  const file = path.join(scratch(), "kept.replay");
  fs.writeFileSync(file, bytes);
  assert.equal((await reportOf(LINUX, "--verify", file)).outcome, "won");
});

test("each example runs beside its source", async (visitor) => {
  const tab = await visitor.open("examples/index.html");
  await tab.shot("examples");
  const names = await tab.page.locator("dt").allTextContents();
  for (const name of ["adventure", "platformer", "rooms"]) assert.ok(names.includes(name), name);
  for (const name of names) {
    await tab.page.goto(`${visitor.address}examples/${name}/index.html`);
    await tab.page.frameLocator("iframe").locator("#panel").waitFor({ state: "hidden" });
    await tab.hold("ArrowRight", 20);
    await tab.shot(`example-${name}`);
    assert.ok(await tab.page.frameLocator("iframe").locator("#panel").isHidden());
    assert.match(await tab.page.locator("body > pre").textContent(), /#include <warren.*wr_app_run/s);
  }
}, { viewport: { width: 1400, height: 700 } });

test("a game that asks for no touch controls gets those of its bindings", async (visitor) => {
  const tab = await visitor.open("examples/adventure/play.html");
  await tab.started();
  await tab.tilt({ "": [1, 0] }, 20, () => tab.shot("phone-adventure"));
  assert.deepEqual((await tab.page.locator(".key").allTextContents()).sort(), ["A", "B", "Start"]);
}, PHONE);

runTests(process.argv[2]);
