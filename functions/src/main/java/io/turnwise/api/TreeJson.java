package io.turnwise.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.ErrorCode;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.Node;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's variations and comments as a flat list, since JSON may nest only so deep. */
final class TreeJson {
    /** Each move costs a copy of its line. */
    private static final int MAX_MOVES = 5_000;

    /** A node yet to be listed, with the line and the entry that lead to it. */
    private record Pending(
            Node node,
            Line line,
            ObjectNode above,
            @Nullable Integer parent) {}

    private TreeJson() {}

    /** Depth first, the main line first. Only the main line has been refereed, so a variation ends at an illegal move. */
    static void addTo(ObjectNode answer, GameRecord record) {
        ArrayNode tree = answer.putNull("comment").putArray("tree");
        var pending = new ArrayDeque<>(
                List.of(new Pending(record.root(), record.line().upTo(0), answer, null)));
        while (!pending.isEmpty()) {
            Pending at = listed(record, pending.pop(), tree);
            if (at == null) {
                continue;
            }
            String comment = at.node().text("C");
            if (comment != null) {
                at.above()
                        .put(
                                "comment",
                                at.above().hasNonNull("comment")
                                        ? at.above().get("comment").asText() + "\n" + comment
                                        : comment);
            }
            List<Node> children = at.node().children();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(new Pending(children.get(i), at.line(), at.above(), at.parent()));
            }
        }
    }

    /** Lists a node's move, if it has one, and returns what its children follow from; null if the move is illegal. */
    private static @Nullable Pending listed(GameRecord record, Pending at, ArrayNode tree) {
        Line after;
        try {
            after = record.after(at.line(), at.node());
        } catch (IllegalMoveException illegal) {
            return null;
        }
        if (at.node().move() == null) {
            return at;
        }
        if (tree.size() == MAX_MOVES) {
            throw ErrorCode.TOO_LARGE.because("?tree lists at most " + MAX_MOVES + " moves");
        }
        String move = after.moves().get(at.line().ply());
        ObjectNode entry = tree.addObject()
                .put("parent", at.parent())
                .put("move", move)
                .put("label", label(at.line(), move))
                .putNull("comment");
        return new Pending(at.node(), after, entry, tree.size() - 1);
    }

    private static String label(Line before, String move) {
        List<Notation> notations = before.game().notations();
        if (notations.isEmpty() || before.game() instanceof HiddenGame) {
            return move;
        }
        Position position = before.position();
        return notations.get(0).write(position, position.parseRecordedMove(move));
    }
}
