package io.turnwise.sgf;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;

/** Standard SGF, {@code GM[1]}: {@code B} is the first seat, a point is two letters, and a pass is empty. */
final class GoStyle implements Style {
    private static final String PASS = "pass";

    private final GoPoints points;

    GoStyle(Game game) {
        points = new GoPoints(game);
    }

    @Override
    public String tag(Seat seat) {
        return seat == Seat.FIRST ? "B" : "W";
    }

    @Override
    public String spell(String move) {
        return move.equals(PASS) ? "" : points.letters(points.named(move));
    }

    @Override
    public String read(String value) {
        int point = points.at(value);
        if (point != GoPoints.NONE) {
            return points.name(point);
        }
        return value.isBlank() || value.strip().equalsIgnoreCase("tt") ? PASS : value;
    }

    @Override
    public boolean choosesSize() {
        return true;
    }

    @Override
    public Line readStart(RecordText text, Node root, Game game) {
        Line start = GoSetup.read(text, root, GoOptions.read(text, root, game));
        addOmittedPasses(root);
        return start;
    }

    /** Fox writes no passes, so that one side seems to move twice. */
    private void addOmittedPasses(Node root) {
        Seat last = null;
        Node parent = root;
        for (Node node = root; node != null; parent = node, node = node.next()) {
            if (node.move() == null) {
                continue;
            }
            Seat mover = node.has(tag(Seat.FIRST)) ? Seat.FIRST : Seat.SECOND;
            if (mover == last) {
                var pass = new Node(node.offset());
                pass.set(tag(mover.other()), spell(PASS));
                pass.add(node);
                parent.children().set(0, pass);
            }
            last = mover;
        }
    }

    @Override
    public void writeStart(Node root, Line line) {
        GoSetup.write(root, line.upTo(0));
    }

    @Override
    public void writeEnding(Node root, Line line) {
        new GoEnding(root, this).write(line);
    }

    @Override
    public void identify(Node root, Game game) {
        Header.identify(root, game);
        GoOptions.write(root, game);
    }

    @Override
    public String setUpAdvice() {
        return "stones may be set up only by AB and AW, before the first move and the first variation";
    }
}
