// One process, so that the tests share one server and one browser. Each file also runs alone.
import "./picker.test.js";
import "./clock.test.js";
import "./play.test.js";
import "./classics.test.js";
import "./ko-shogi.test.js";
import "./go.test.js";
import "./army.test.js";
import "./telling.test.js";
import "./live.test.js";
import "./aids.test.js";
import "./analysis.test.js";
import "./page.test.js";
import "./shared-device.test.js";
import "./site.test.js";
import "./firefox.test.js";
