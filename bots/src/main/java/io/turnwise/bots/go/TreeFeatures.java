package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

/** All that the tree's policy knows of a move: patterns, tactics with ladders read, and distances. */
public final class TreeFeatures implements MoveFeatures {
    private static final int FAR = 18;
    private static final int CENTRE_LINE = 4;

    private final Tactics tactics = new Tactics();
    private final Replies replies = new Replies(tactics);
    private final Ladders ladders = new Ladders();
    private final Patterns patterns = new Patterns();

    /** The chain of the last move and those beside it. */
    private final PointSet touched = new PointSet();

    @Override
    public void prepare(Board board) {
        patterns.prepare(board);
        replies.find(board);
        touched.clear();
        if (board.lastMove() != PASS) {
            touched.add(board.chain(board.lastMove()));
            for (int direction = 0; direction < ADJACENT; direction++) {
                touched.add(board.chain(board.lastMove() + step(direction)));
            }
        }
    }

    @Override
    public void describe(Board board, int point, Sink sink) {
        patterns.describe(board, point, sink);
        describePlace(board, point, sink);
        for (long bits = replies.bits(point); bits != 0; bits &= bits - 1) {
            sink.add(Feature.REPLY.key(Long.numberOfTrailingZeros(bits)));
        }
        boolean touchesStones = false;
        for (int direction = 0; direction < ADJACENT; direction++) {
            if (board.isNewChain(point, direction)) {
                describeContact(board, point, board.chain(point + step(direction)), sink);
                touchesStones = true;
            }
        }
        if (touchesStones) {
            describeSafety(board, point, sink);
        }
    }

    private static void describePlace(Board board, int point, Sink sink) {
        int column = line(board, Points.column(point));
        int row = line(board, Points.row(point));
        sink.add(Feature.LINES.key(Math.min(column, row), Math.max(column, row), 0));
        int toLast = distance(point, board.lastMove());
        int toOwn = distance(point, board.moveBeforeLast());
        sink.add(Feature.DISTANCE.key(toLast));
        sink.add(Feature.DISTANCES.key((toLast + 1) / 2, toOwn, 0));
    }

    private static int line(Board board, int coordinate) {
        return Math.min(CENTRE_LINE, Math.min(coordinate, board.size() - 1 - coordinate));
    }

    private static int distance(int point, int move) {
        return move == PASS ? FAR : Math.min(FAR, Points.distanceBetween(point, move));
    }

    private void describeContact(Board board, int point, int chain, Sink sink) {
        boolean own = board.color(chain) == board.toMove();
        int liberties = board.libertyCount(chain);
        int stones = board.stoneCount(chain);
        int size = stones > 8 ? 3 : Replies.sizeClass(stones);
        int recent = bit(touched.contains(chain));
        sink.add(Feature.CONTACT_CHAIN.key(size, Math.min(liberties, 6), 2 * recent + bit(own)));
        if (liberties == 1 && own) {
            sink.add(Feature.ESCAPE.key(size, bit(ladders.isCapturedAfter(board, point, chain)), recent));
        } else if (liberties == 1) {
            int exits = Tactics.libertiesAfter(board, point, board.color(chain), PASS);
            boolean saves = tactics.weakNeighbours(board, chain, 1).size() > 0;
            sink.add(Feature.CAPTURE.key(size, exits, bit(saves)));
        } else if (liberties == 2 && !own) {
            sink.add(Feature.ATARI.key(size, bit(ladders.captures(board, point, chain)), bit(board.ko() != PASS)));
        } else if (liberties == 2 && ladders.isCapturedAfter(board, PASS, chain)) {
            sink.add(Feature.DEFENCE.key(size, Tactics.libertiesAfter(board, point, board.toMove(), PASS), recent));
        }
    }

    private void describeSafety(Board board, int point, Sink sink) {
        int liberties = Tactics.libertiesAfter(board, point, board.toMove(), PASS);
        if (liberties == 1) {
            sink.add(Feature.SELF_ATARI.key(tactics.selfAtari(board, point)));
        } else if (liberties == 2) {
            int joins = Math.min(1, Shape.countAdjacent(board.shape(point), board.toMove()));
            sink.add(Feature.LADDERED.key(bit(ladders.isCapturedAfter(board, point, point)), joins, 0));
        }
    }

    private static int bit(boolean fact) {
        return fact ? 1 : 0;
    }
}
