package io.turnwise.cli.connect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an engine does with its turn.
 *
 * @param route below the match's own
 * @param fields of the request; null if it takes no body, and so no version
 * @param report what the log says once it is done
 */
record Action(String route, @Nullable ObjectNode fields, String report) {
    static Action inPlay(ConnectedEngine engine, Line line, long millis) {
        return engine.move(line, millis)
                .map(move -> new Action("/moves", Json.object().put("move", move), "played " + move))
                .orElseGet(() -> new Action("/resign", null, "resigned"));
    }

    /**
     * Accepts the stones that are marked, unless they give the seat a worse result than the engine's own. Then it marks
     * its own for as long as it may, and after that plays on.
     *
     * @param scoring the match's, as the API shows it
     */
    static Action inScoring(ConnectedEngine engine, Line line, Seat seat, JsonNode scoring) {
        var marked = new ArrayList<String>();
        scoring.path("dead").forEach(cell -> marked.add(cell.asText()));
        Count own = line.count(engine.deadStones(line));
        if (line.count(marked).result().score(seat) >= own.result().score(seat)) {
            return mark(marked, "accepted the dead stones");
        }
        return scoring.path("changesLeft").path(seat.id()).asInt() > 0
                ? mark(own.dead(), "marked other dead stones")
                : new Action("/scoring/resume", Json.object(), "resumed play");
    }

    ObjectNode body(JsonNode version) {
        return fields == null ? Json.object() : fields.deepCopy().set("version", version);
    }

    private static Action mark(List<String> dead, String report) {
        return new Action("/scoring", Json.object().set("dead", Json.tree(dead)), report);
    }
}
