package io.turnwise.training.nnue;

import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A first guess at what each kind is worth, from how many moves and captures a piece of it has in random games. */
final class Mobility {
    private static final int POSITIONS = 3000;
    private static final int PLIES_APART = 25;

    /** How many quiet moves a forcing one counts as. */
    private static final int FORCING_WEIGHT = 10;

    private final int[] board;
    private final double[] pieces;
    private final double[] moves;

    private Mobility(Game game) {
        board = new int[game.description().cells().size()];
        pieces = new double[game.description().pieces().size()];
        moves = new double[pieces.length];
    }

    /** Each kind's worth, where that of a piece with the average mobility is 1. */
    static double[] relativeValues(Game game, long seed) {
        var mobility = new Mobility(game);
        var random = new SplittableRandom(seed);
        var legal = new MoveList();
        for (int plies = 0; plies < POSITIONS * PLIES_APART; plies++) {
            Position position = game.start();
            var history = new History(game.drawRules(), position.hash());
            while (history.result(position) == null) {
                position.legalMoves(legal);
                if (plies++ % PLIES_APART == 0) {
                    mobility.count(position, legal);
                }
                history.make(position, legal.get(random.nextInt(legal.size())));
            }
        }
        double average = Math.max(1, Arrays.stream(mobility.moves).sum())
                / Math.max(1, Arrays.stream(mobility.pieces).sum());
        var values = new double[mobility.pieces.length];
        // One average piece is added to each kind, for those that never came up.
        Arrays.setAll(values, kind -> Math.sqrt((mobility.moves[kind] / average + 1) / (mobility.pieces[kind] + 1)));
        return values;
    }

    private void count(Position position, MoveList legal) {
        Arrays.setAll(board, position::pieceAt);
        int[] own = IntStream.range(0, board.length)
                .filter(cell -> board[cell] != Pieces.NONE && Pieces.owner(board[cell]) == position.toMove())
                .toArray();
        for (int cell : own) {
            pieces[Pieces.kind(board[cell])]++;
        }
        for (int i = 0; i < legal.size(); i++) {
            int weight = position.isForcing(legal.get(i)) ? FORCING_WEIGHT : 1;
            position.make(legal.get(i));
            for (int cell : own) {
                if (position.pieceAt(cell) == Pieces.NONE) {
                    moves[Pieces.kind(board[cell])] += weight;
                    break;
                }
            }
            position.unmake(legal.get(i));
        }
    }
}
