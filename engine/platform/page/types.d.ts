// What the page uses of Emscripten's output, and what tools/ports/site.py tells it.

interface FileStatus {
  ino: number;
  mode: number;
  size: number;
  mtime: Date;
}

interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  lstat(path: string): FileStatus;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, read: number, changed: number): void;
}

interface Program {
  FS: Files;
  callMain(options: string[]): number;
  /** There once main has waited for a frame. */
  ended?: Promise<number>;
  SDL2?: { audioContext?: AudioContext };
}

interface Manifest {
  name: string;
  script: string;
  /** The address and size of each download. */
  code: [string, number];
  data: [string, number];
  /** The path and size of each file that the data holds, in order. */
  files: [string, number][];
}

/** As WrPageEvent. */
interface PageEvent {
  kind: number;
  action?: number;
  value?: number;
  path?: string;
}

declare function createProgram(settings: object): Promise<Program>;
