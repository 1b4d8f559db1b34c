package io.turnwise.match.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.match.Match;
import io.turnwise.match.Scoring;
import io.turnwise.platform.Json;
import io.turnwise.rules.Count;
import io.turnwise.rules.Seat;

/** A count in JSON, and what a stored match adds to it. */
final class ScoringJson {
    private ScoringJson() {}

    static ObjectNode count(Count count) {
        ObjectNode shown = Json.object().set("dead", ViewJson.texts(count.dead()));
        for (Seat seat : Seat.values()) {
            shown.withObjectProperty("territory").set(seat.id(), ViewJson.texts(count.territory(seat)));
            shown.withObjectProperty("points").put(seat.id(), count.points(seat));
        }
        return shown.put("score", count.score());
    }

    /** Adds to a match's present state what its seats may still do. */
    static ObjectNode withLimits(ObjectNode state, Match match) {
        match.resumptionsLeft().ifPresent(left -> state.put("resumptionsLeft", left));
        Scoring scoring = match.scoring();
        if (scoring != null) {
            ObjectNode changes = state.withObjectProperty("scoring").putObject("changesLeft");
            for (Seat seat : Seat.values()) {
                changes.put(seat.id(), scoring.changesLeft(seat));
            }
        }
        return state;
    }
}
