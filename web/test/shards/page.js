// One process, so that its tests share a server and a browser. Keep the two shards about equally long.
import "../aids.test.js";
import "../analysis.test.js";
import "../page.test.js";
import "../shared-device.test.js";
import "../site.test.js";
import "../firefox.test.js";
