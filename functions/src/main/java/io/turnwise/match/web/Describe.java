package io.turnwise.match.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.match.LineView;
import io.turnwise.platform.Json;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Description;
import io.turnwise.rules.PieceEvent;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code ?describe=} asks to have added to a state, so that a board can show and take moves without knowing the
 * rules. It is {@code true} for all legal moves, or a cell for those that start there.
 */
public final class Describe {
    public static final Describe NOTHING = new Describe(null);

    /** Past this many, a board asks for one cell's moves at a time. An empty Go board has 362. */
    private static final int MAX_MOVES_AT_ONCE = 400;

    private static final String ALL = "true";

    private final @Nullable String asked;

    private Describe(@Nullable String asked) {
        this.asked = asked;
    }

    /** A cell's name is checked only once the game is known, when it is too late to refuse: an unknown one has no moves. */
    public static Describe of(Request request) {
        return request.query("describe")
                .optional(Field::text)
                .filter(text -> !text.equals("false"))
                .map(Describe::new)
                .orElse(NOTHING);
    }

    void addTo(ObjectNode state, LineView seen) {
        if (asked == null) {
            return;
        }
        Description description = seen.game().description();
        DescribedMove last = seen.describeLastMove();
        state.set("lastMove", last == null ? null : move(description, last));
        List<DescribedMove> moves = seen.describeLegalMoves();
        state.set(
                "origins",
                ViewJson.texts(moves.stream()
                        .flatMap(move -> origins(description, move))
                        .distinct()
                        .toList()));
        if (asked.equals(ALL) && moves.size() > MAX_MOVES_AT_ONCE) {
            state.putNull("moves");
            return;
        }
        ArrayNode shown = state.putArray("moves");
        moves.stream()
                .filter(move -> asked.equals(ALL) || origins(description, move).anyMatch(asked::equals))
                .forEach(move -> shown.add(move(description, move)));
    }

    private static Stream<String> origins(Description description, DescribedMove move) {
        return Stream.concat(Stream.of(move.steps()), move.otherRoutes().stream())
                .filter(steps -> !steps.isEmpty())
                .map(steps -> cell(description, steps.get(0).cell()));
    }

    private static ObjectNode move(Description description, DescribedMove move) {
        ObjectNode shown = Json.object().put("move", move.move()).put("choice", move.choice());
        shown.set("steps", steps(description, move.steps()));
        ArrayNode routes = shown.putArray("otherRoutes");
        move.otherRoutes().forEach(route -> routes.add(steps(description, route)));
        ArrayNode events = shown.putArray("events");
        DescribedMove.Effect effect = move.effect();
        if (effect == null) {
            return shown.putNull("captured");
        }
        ArrayNode captured = shown.putArray("captured");
        effect.captured().forEach(code -> captured.add(piece(description, code)));
        for (PieceEvent event : effect.events()) {
            ObjectNode told = events.addObject().put("what", event.what()).put("cell", cell(description, event.cell()));
            told.set("piece", piece(description, event.piece()));
            told.set("becomes", piece(description, event.becomes()));
        }
        return shown;
    }

    private static ArrayNode steps(Description description, List<Step> steps) {
        ArrayNode shown = Json.array();
        for (Step step : steps) {
            ObjectNode changes = shown.addObject()
                    .put("kind", Json.name(step.kind()))
                    .put("cell", cell(description, step.cell()))
                    .putObject("changes");
            step.changes()
                    .forEach(change ->
                            changes.set(cell(description, change.cell()), piece(description, change.piece())));
        }
        return shown;
    }

    private static @Nullable ObjectNode piece(Description description, int code) {
        return code == Pieces.NONE
                ? null
                : Json.object()
                        .put("seat", Pieces.owner(code).id())
                        .put("piece", description.pieces().get(Pieces.kind(code)));
    }

    private static String cell(Description description, int cell) {
        return description.cells().get(cell).id();
    }
}
