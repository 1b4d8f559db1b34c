package io.turnwise.sgf;

import io.turnwise.rules.Board;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The position that a Go record starts from: {@code AB}, {@code AW}, {@code AE} and {@code PL}, or handicap moves. */
final class GoSetup {
    private static final char EMPTY = '.';
    private static final char BLACK = 'x';
    private static final char WHITE = 'o';
    private static final Pattern EMPTY_RUN = Pattern.compile("\\.+");

    private final RecordText text;
    private final GoPoints points;
    private final char[] board;
    private boolean hasStones;
    private @Nullable String player;

    private GoSetup(RecordText text, Game game) {
        this.text = text;
        points = new GoPoints(game);
        board = new char[points.size() * points.size()];
        Arrays.fill(board, EMPTY);
    }

    /** Takes the set-up out of the tree. */
    static Line read(RecordText text, Node root, Game game) {
        var setup = new GoSetup(text, game);
        setup.takeUpToFirstMove(root);
        if (!setup.hasStones) {
            setup.takeHandicapMoves(root);
            setup.takeUpToFirstMove(root);
        }
        try {
            return Line.from(game, setup.rows() + (setup.whiteStarts(root, game) ? " w" : " b"));
        } catch (InvalidPositionException refusal) {
            throw new InvalidPositionException(
                    "in AB and AW (" + text.placeOf(root.offset()) + "), " + refusal.getMessage());
        }
    }

    /** Beyond a fork, a set-up would be one branch's alone, and could not move to the root. */
    private void takeUpToFirstMove(Node root) {
        for (Node node = root; node != null; node = node.children().size() == 1 ? node.next() : null) {
            takeStones(node);
            if (node.move() != null) {
                break;
            }
        }
    }

    private void takeStones(Node node) {
        take(node, "AE", EMPTY);
        take(node, "AB", BLACK);
        take(node, "AW", WHITE);
        String named = node.text("PL");
        player = named == null ? player : named.strip();
        node.set("PL", null);
    }

    private void take(Node node, String property, char stone) {
        for (String value : node.texts(property)) {
            int[] cells = points.within(value);
            if (cells.length == 0 && !value.isBlank()) {
                throw SgfException.at(
                        text, node.offset(), "in " + property + ", " + TypedText.quote(value) + " is not on the board");
            }
            for (int cell : cells) {
                board[cell] = stone;
                hasStones |= stone != EMPTY;
            }
        }
        node.set(property, null);
    }

    /** KGS writes a free handicap as so many black moves in a row. Their nodes stay if they have more to say. */
    private void takeHandicapMoves(Node root) {
        int stones = GoOptions.handicapStones(root);
        List<Node> moves = firstMoves(root, stones);
        if (moves.size() < stones || !moves.stream().allMatch(node -> node.has("B") && !node.has("W"))) {
            return;
        }
        for (Node node : moves) {
            take(node, "B", BLACK);
            node.set("BL", null);
        }
        for (Node next = root.next();
                next != null && root.children().size() == 1 && next.properties().isEmpty() && moves.contains(next);
                next = root.next()) {
            root.children().clear();
            root.children().addAll(next.children());
        }
    }

    private boolean whiteStarts(Node root, Game game) {
        List<Node> first = firstMoves(root, 1);
        if (!first.isEmpty()) {
            return first.get(0).has("W");
        }
        return player == null ? hasStones && GoOptions.hasHandicap(game) : player.matches("[Ww2]");
    }

    private static List<Node> firstMoves(Node root, int count) {
        var moves = new ArrayList<Node>();
        for (Node node = root; node != null && moves.size() < count; node = node.next()) {
            if (node.move() != null) {
                moves.add(node);
            }
        }
        return moves;
    }

    private String rows() {
        var rows = new StringJoiner("/");
        for (int row = points.size() - 1; row >= 0; row--) {
            rows.add(new String(board, row * points.size(), points.size()));
        }
        return EMPTY_RUN.matcher(rows.toString()).replaceAll(run -> Integer.toString(run.end() - run.start()));
    }

    static void write(Node root, Line start) {
        var points = new GoPoints(start.game());
        Position position = start.position();
        List<Board.Piece> stones =
                Board.open(position, points.size() * points.size()).pieces();
        stones.forEach(stone -> root.addText(stone.seat() == Seat.FIRST ? "AB" : "AW", points.letters(stone.cell())));
        boolean whiteStarts = position.toMove() == Seat.SECOND;
        if (whiteStarts || !stones.isEmpty()) {
            root.set("PL", whiteStarts ? "W" : "B");
        }
    }
}
