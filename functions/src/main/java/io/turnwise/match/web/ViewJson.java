package io.turnwise.match.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.match.LineView;
import io.turnwise.platform.Json;
import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Count;
import io.turnwise.rules.Description;
import io.turnwise.rules.Game;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Tally;
import io.turnwise.rules.Turn;
import io.turnwise.rules.View;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A viewer's state and history in JSON. It takes a {@link LineView} and never a position, so it has no secret to leak. */
public final class ViewJson {
    private ViewJson() {}

    public static ObjectNode stateAndHistory(LineView seen, Describe describe) {
        ObjectNode shown = Json.object().set("state", state(seen, describe));
        return shown.set("history", history(seen));
    }

    public static ObjectNode state(LineView seen, Describe describe) {
        View view = seen.view();
        Description description = seen.game().description();
        ObjectNode state = Json.object().put("ply", view.ply()).put("phase", Json.name(view.phase()));
        state.set("toMove", seats(view.toMove()));
        state.put("position", view.position());

        ObjectNode board = state.putObject("board");
        for (Board.Piece piece : view.board().pieces()) {
            ObjectNode shown = board.putObject(
                            description.cells().get(piece.cell()).id())
                    .put("seat", piece.seat().id())
                    .put("piece", kind(description, piece.kind()));
            if (!piece.marks().isEmpty()) {
                new TreeMap<>(piece.marks()).forEach(shown::put);
            }
        }
        List<Integer> visible = view.board().visible();
        state.set(
                "visible",
                visible == null
                        ? null
                        : texts(visible.stream()
                                .map(cell -> description.cells().get(cell).id())
                                .sorted()
                                .toList()));
        state.set("inHand", tally(description, view.inHand()));
        state.set("captured", tally(description, view.captured()));
        state.set("legalMoves", texts(view.legalMoves()));
        OptionalInt checked = seen.checkedCell();
        state.put("check", seen.inCheck())
                .put(
                        "checkedCell",
                        checked.isPresent()
                                ? description.cells().get(checked.getAsInt()).id()
                                : null);
        Count scoring = seen.scoring();
        if (scoring != null) {
            state.set("scoring", ScoringJson.count(scoring));
        }
        ObjectNode result = result(view.result(), seen.score());
        state.set("result", result == null ? null : result.put("detail", seen.resultDetail()));
        describe.addTo(state, seen);
        return state;
    }

    public static ArrayNode history(LineView seen) {
        Game game = seen.game();
        Iterator<@Nullable String> labels = seen.labels().iterator();
        ArrayNode history = Json.array();
        for (Turn turn : seen.view().history()) {
            ObjectNode entry = history.addObject()
                    .put("seat", turn.seat().id())
                    .put("move", turn.move())
                    .put("label", labels.next());
            Combat combat = turn.combat();
            if (combat != null) {
                entry.putObject("combat")
                        .put("attacker", kind(game.description(), combat.attacker()))
                        .put("defender", kind(game.description(), combat.defender()))
                        .put("outcome", Json.name(combat.outcome()));
            }
        }
        return history;
    }

    public static @Nullable ObjectNode result(@Nullable Result result, @Nullable Double score) {
        if (result == null) {
            return null;
        }
        ObjectNode shown = Json.object()
                .put("winner", result.winner() == null ? null : result.winner().id())
                .put("reason", Json.name(result.reason()));
        return score == null ? shown : shown.put("score", score);
    }

    public static ArrayNode seats(List<Seat> seats) {
        return texts(seats.stream().map(Seat::id).toList());
    }

    public static ArrayNode texts(List<String> texts) {
        ArrayNode array = Json.array();
        texts.forEach(array::add);
        return array;
    }

    private static @Nullable ObjectNode tally(Description description, @Nullable Tally tally) {
        if (tally == null) {
            return null;
        }
        ObjectNode byOwner = Json.object();
        for (Seat owner : Seat.values()) {
            ObjectNode byKind = byOwner.putObject(owner.id());
            tally.of(owner)
                    .forEach(
                            (kind, count) -> byKind.put(requireNonNullElse(kind(description, kind), "unknown"), count));
        }
        return byOwner;
    }

    private static @Nullable String kind(Description description, int kind) {
        return kind == Board.UNKNOWN ? null : description.pieces().get(kind);
    }
}
