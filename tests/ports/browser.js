// Serves the site on 127.0.0.1, and opens its pages in the system's Chromium.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium } = require("playwright-core");

const ROOT = path.resolve(__dirname, "../..");
const SITE = path.join(ROOT, "build-web/site");
const SHOTS = path.join(ROOT, "build-web/screenshots");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const PHONE = {
  viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true,
};

function serve(folder) {
  const server = http.createServer((request, response) => {
    const file = path.join(folder, new URL(request.url, "http://127.0.0.1").pathname);
    fs.readFile(file, (error, bytes) => {
      response.writeHead(error ? 404 : 200, {
        "content-type": TYPES[path.extname(file)] ?? "application/octet-stream",
      });
      response.end(bytes);
    });
  });
  return new Promise((resolve) => server.unref().listen(0, "127.0.0.1", () =>
    resolve(`http://127.0.0.1:${server.address().port}/`)));
}

function launch() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found().toString().trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync",
      "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });
}

/** One tab, with all that it has logged. */
class Tab {
  lines = [];
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) =>
      (message.type() === "error" ? this.errors : this.lines).push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.stack));
  }

  async started() {
    await this.page.locator("#panel").waitFor({ state: "hidden" });
    await this.frames(5);
  }

  /** Waits for at least as many frames as ticks, and as much time. */
  frames(count) {
    return this.page.evaluate(async (left) => {
      const end = performance.now() + (left * 1000) / 60;
      while (left-- > 0 || performance.now() < end) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Each key, with time after it for a fade. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(key.startsWith("Arrow") ? 3 : 30);
    }
  }

  async hold(key, frames) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
  }

  /** A point of the game's canvas of 640 by 360, which is fitted to the window. */
  async tapAt(x, y) {
    const { width, height } = this.page.viewportSize();
    const scale = Math.min(width / 640, height / 360);
    await this.page.touchscreen.tap(width / 2 + (x - 320) * scale, height / 2 + (y - 180) * scale);
    await this.frames(30);
  }

  async tapKey(label) {
    await this.page.locator(".key", { hasText: label }).tap();
    await this.frames(30);
  }

  /** Pushes sticks all the way, each with a finger of its own: {Move: [1, 0]}. */
  async tilt(sticks, frames, meanwhile = async () => {}) {
    const touchPoints = [];
    for (const [label, [x, y]] of Object.entries(sticks)) {
      const box = await this.page.locator(".stick", { hasText: label }).boundingBox();
      const id = touchPoints.length;
      touchPoints.push({ id, x: box.x + box.width * (0.5 + x * 0.4), y: box.y + box.height * (0.5 + y * 0.4) });
    }
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.frames(frames);
    await meanwhile();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Headless Chromium shows every tab, so this is the nearest to switching away. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** A reload that also asks for a report at the end. */
  async reload() {
    await this.page.evaluate(() => history.state?.options.push("report") &&
      history.replaceState(history.state, ""));
    await this.page.reload();
    await this.started();
  }

  async printed(pattern) {
    for (let tries = 0; tries < 3000; tries++) {
      const index = this.lines.findIndex((line) => pattern.test(line));
      if (index >= 0) return this.lines.splice(index, 1)[0];
      assert.deepEqual(this.errors, []);
      await this.page.waitForTimeout(20);
    }
    assert.fail(`no line matches ${pattern}: ${this.lines.join("\n")}`);
  }

  async report() {
    return JSON.parse(await this.printed(/^\{"scene"/));
  }

  /** Ends the program as closing the tab would, and returns its report. */
  async finish() {
    this.lines.length = 0;
    await this.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
    return this.report();
  }

  /** What the browser keeps, as bytes by path. `added` is stored first. */
  async stored(added = {}) {
    const rows = await this.page.evaluate((files) => new Promise((resolve) => {
      indexedDB.open("warren:warren").onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction("files", "readwrite").objectStore("files");
        for (const [path, bytes] of files) store.put({ path, bytes, changed: Date.now() });
        const all = store.getAll();
        store.transaction.oncomplete = () => resolve(all.result);
      };
    }), Object.entries(added).map(([name, bytes]) => [name, new Uint8Array(bytes)]));
    return Object.fromEntries(rows.map((row) => [row.path, Buffer.from(row.bytes)]));
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  async drop(name, bytes) {
    await this.page.evaluate(([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [name, new Uint8Array(bytes)]);
    await this.frames(30);
  }

  /** Keeps a screenshot to look at, and returns how many colours it has. */
  async shot(name) {
    const png = await this.page.screenshot({ path: path.join(SHOTS, `${name}.png`) });
    return this.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(320, 180).getContext("2d");
      pen.imageSmoothingEnabled = false;
      pen.drawImage(image, 0, 0, 320, 180);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 320, 180).data.buffer)).size;
    }, new Uint8Array(png));
  }
}

/** A browser profile with nothing stored, and the tabs that were opened in it. */
class Visitor {
  tabs = [];

  constructor(context, address) {
    Object.assign(this, { context, address });
  }

  async open(target) {
    const tab = new Tab(await this.context.newPage());
    this.tabs.push(tab);
    await tab.page.goto(new URL(target, this.address).href);
    return tab;
  }

  async play(query = "") {
    const tab = await this.open(`index.html?report&${query}`);
    await tab.started();
    return tab;
  }
}

const tests = [];

/** `settings` are those of Playwright's newContext. Any error in a console fails the test. */
function test(name, body, settings = {}) {
  tests.push({ name, body, settings });
}

/** Runs the tests whose names hold `part`. */
async function runTests(part = "") {
  const [address, browser] = await Promise.all([serve(SITE), launch()]);
  const chosen = tests.filter(({ name }) => new RegExp(part).test(name));
  let failed = 0;
  const work = async (queue) => {
    for (const { name, body, settings } of queue) {
      const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...settings });
      context.setDefaultTimeout(60000);
      const visitor = new Visitor(context, address);
      const start = Date.now();
      try {
        await body(visitor);
        assert.deepEqual(visitor.tabs.flatMap((tab) => tab.errors), []);
        console.log(`ok      ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
      } catch (error) {
        failed++;
        console.log(`FAILED  ${name}\n${error.stack}\n${visitor.tabs.flatMap((tab) => tab.errors)}`);
      }
      await context.close();
    }
  };
  const queue = chosen.values();
  await Promise.all([work(queue), work(queue)]);
  await browser.close();
  console.log(`${chosen.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || chosen.length === 0 ? 1 : 0;
}

module.exports = { PHONE, ROOT, SITE, runTests, serve, test };
