package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.AROUND;

/**
 * What the playouts' policy knows of a move: its 3x3 shape, how it touches and answers the last move, and whether it
 * is a self-atari. Training reads them here; {@link Playout} gets the same sums from {@link PlayoutWeights}.
 */
public final class PlayoutFeatures implements MoveFeatures {
    private final Tactics tactics = new Tactics();
    private final Replies replies = new Replies(tactics);

    @Override
    public void prepare(Board board) {
        replies.find(board);
    }

    @Override
    public void describe(Board board, int point, Sink sink) {
        int shape = board.toMove() == Board.BLACK ? board.shape(point) : Shape.inverted(board.shape(point));
        describeShape(shape, sink);
        int direction = Points.direction(point, board.lastMove());
        if (direction >= 0) {
            describeContact(shape & Shape.COLORS, direction, sink);
        }
        for (long bits = replies.bits(point); bits != 0; bits &= bits - 1) {
            sink.add(Feature.PLAYOUT_REPLY.key(Long.numberOfTrailingZeros(bits)));
        }
        int selfAtari = tactics.selfAtari(board, point);
        if (selfAtari > 0) {
            sink.add(Feature.PLAYOUT_SELF_ATARI.key(selfAtari));
        }
    }

    /** Black is to move. */
    static void describeShape(int shape, Sink sink) {
        if (!sink.add(Feature.SHAPE.key(PatternHash.canonical(hash(shape))))) {
            sink.add(Feature.RARE_SHAPE.key(Shape.captures(shape, Board.BLACK) ? 1 : 0));
        }
    }

    /** Black is to move, and White's last stone lies in that direction. */
    static void describeContact(int shape, int direction, Sink sink) {
        sink.add(Feature.CONTACT.key(direction / 4));
        long marked = hash(shape) ^ PatternHash.key(direction, PatternHash.LAST_MOVE);
        sink.add(Feature.CONTACT_SHAPE.key(PatternHash.canonical(marked)));
    }

    private static long hash(int shape) {
        long hash = 0;
        for (int direction = 0; direction < AROUND; direction++) {
            hash ^= PatternHash.key(direction, Shape.color(shape, direction));
            if (direction < 4 && Shape.isInAtari(shape, direction)) {
                hash ^= PatternHash.key(direction, PatternHash.IN_ATARI);
            }
        }
        return hash;
    }
}
