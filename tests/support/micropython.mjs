// Runs calls from standard input on the interpreter that the argument names.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";

const { loadMicroPython } = await import(process.argv[2]);
const { files, name, calls } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ heapsize: 1 << 24 }); // as the page's has grown to once it has started
for (const [path, data] of Object.entries(files)) {
  python.FS.mkdirTree(dirname("/" + path));
  python.FS.writeFile("/" + path, Buffer.from(data, "base64"));
}
python.runPython("import json, portable");
// One call at a time, because memory is collected only between them.
for (const call of calls) {
  python.globals.set("call", call);
  python.runPython(`result = json.dumps(portable.${name}(*json.loads(call)))`);
  console.log(python.globals.get("result"));
}
