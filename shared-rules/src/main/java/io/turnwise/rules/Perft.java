package io.turnwise.rules;

import java.util.Arrays;

/** Counts move sequences, to check a move generator and to time it. The draws of {@link History} are ignored. */
public final class Perft {
    private Perft() {}

    /** How many sequences of exactly {@code depth} legal moves there are. The last ply is listed but not made. */
    public static long count(Position position, int depth) {
        var lists = new MoveList[depth];
        Arrays.setAll(lists, ply -> new MoveList());
        return depth == 0 ? 1 : count(position, depth - 1, lists);
    }

    private static long count(Position position, int remaining, MoveList[] lists) {
        MoveList moves = lists[remaining];
        position.legalMoves(moves);
        if (remaining == 0) {
            return moves.size();
        }
        long leaves = 0;
        for (int i = 0; i < moves.size(); i++) {
            long move = moves.get(i);
            position.make(move);
            leaves += count(position, remaining - 1, lists);
            position.unmake(move);
        }
        return leaves;
    }
}
