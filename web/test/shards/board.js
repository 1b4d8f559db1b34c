// One process, so that its tests share a server and a browser. Keep the two shards about equally long.
import "../picker.test.js";
import "../clock.test.js";
import "../play.test.js";
import "../classics.test.js";
import "../ko-shogi.test.js";
import "../go.test.js";
import "../army.test.js";
import "../telling.test.js";
import "../live.test.js";
