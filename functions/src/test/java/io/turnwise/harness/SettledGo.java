package io.turnwise.harness;

import io.turnwise.platform.Json;
import java.util.Map;

/** A 9x9 match in which Black has columns a to e. White's stones on a1 and a2 are dead; without them Black wins by 1.5. */
public final class SettledGo {
    public static final String POSITION = "4xo3/4xo3/4xo3/4xo3/4xo3/4xo3/4xo3/o3xo3/o3xo3 b";

    private SettledGo() {}

    /** The match, with more fields of the request, each after a comma. */
    public static LiveMatch create(Client site, String fields) {
        return site.create("{'game':'go','options':{'size':9},'position':'" + POSITION + "'" + fields + "}");
    }

    /** The same, in the scoring phase. */
    public static LiveMatch stopped(Client site, String fields) {
        return create(site, fields).play("pass", "pass");
    }

    public static Answer accept(LiveMatch match, String seat, String... dead) {
        return accept(match, seat, match.version(), dead);
    }

    public static Answer accept(LiveMatch match, String seat, long version, String... dead) {
        return match.seat(seat).post(match.path() + "/scoring", Json.tree(Map.of("dead", dead, "version", version)));
    }

    public static Answer resume(LiveMatch match, String seat) {
        return resume(match, seat, match.version());
    }

    public static Answer resume(LiveMatch match, String seat, long version) {
        return match.act(seat, "scoring/resume", "{'version':" + version + "}");
    }
}
