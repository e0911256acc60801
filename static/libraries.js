// The parts of our dependencies that Python calls. The build bundles just these.
import { waapi } from "animejs";
import { openDB } from "idb";

Object.assign(globalThis, { anime: { waapi }, idb: { openDB } });
