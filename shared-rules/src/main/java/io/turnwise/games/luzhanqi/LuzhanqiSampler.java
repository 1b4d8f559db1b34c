package io.turnwise.games.luzhanqi;

import io.turnwise.rules.Board;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Deals the enemy's army to its {@link Suspects}. A random bipartite matching finds a deal that fits, and random
 * exchanges then even out the matching's bias.
 */
final class LuzhanqiSampler implements HiddenGame.Sampler {
    private static final int EXCHANGES = 200;
    private static final int ATTEMPTS = 1000;
    private static final int[] ARMY =
            Kinds.ARMY.chars().map(Kinds.LETTERS::indexOf).toArray();

    private final Suspects suspects;
    private final Board board;
    private final Seat toMove;

    LuzhanqiSampler(Observation observation) {
        suspects = new Suspects(observation);
        board = observation.view().board();
        toMove = observation.view().toMove().get(0);
    }

    @Override
    public HiddenPosition sample(RandomGenerator random) {
        // A deal that leaves the side to move stuck is ruled out, since the game goes on.
        LuzhanqiPosition guess = place(deal(random));
        for (int attempt = 1; attempt < ATTEMPTS && guess.result() != null; attempt++) {
            guess = place(deal(random));
        }
        return guess;
    }

    private LuzhanqiPosition place(int[] kinds) {
        var position = new LuzhanqiPosition(toMove, false);
        for (Board.Piece piece : board.pieces()) {
            int suspect = suspects.at(piece.cell());
            int kind = suspect == Suspects.NOBODY ? piece.kind() : kinds[suspect];
            position.put(piece.cell(), Pieces.code(piece.seat(), kind));
        }
        return position;
    }

    /** A kind for each suspect. */
    private int[] deal(RandomGenerator random) {
        var holders = new int[Suspects.COUNT];
        Arrays.fill(holders, Suspects.NOBODY);
        var tried = new boolean[Suspects.COUNT];
        for (int suspect = 0; suspect < Suspects.COUNT; suspect++) {
            Arrays.fill(tried, false);
            if (!assign(suspect, holders, tried, random)) {
                throw new IllegalArgumentException("no army fits this history");
            }
        }
        var kinds = new int[Suspects.COUNT];
        for (int slot = 0; slot < Suspects.COUNT; slot++) {
            kinds[holders[slot]] = ARMY[slot];
        }
        for (int i = 0; i < EXCHANGES; i++) {
            int first = random.nextInt(Suspects.COUNT);
            int second = random.nextInt(Suspects.COUNT);
            int kind = kinds[first];
            if (suspects.mayBe(first, kinds[second]) && suspects.mayBe(second, kind)) {
                kinds[first] = kinds[second];
                kinds[second] = kind;
            }
        }
        return kinds;
    }

    /** Gives the suspect a place in the army: a free one if it can, else one whose holder can move on. */
    private boolean assign(int suspect, int[] holders, boolean[] tried, RandomGenerator random) {
        int start = random.nextInt(Suspects.COUNT);
        for (int i = 0; i < 2 * Suspects.COUNT; i++) {
            int slot = (start + i) % Suspects.COUNT;
            boolean free = holders[slot] == Suspects.NOBODY;
            if (!tried[slot] && (free || i >= Suspects.COUNT) && suspects.mayBe(suspect, ARMY[slot])) {
                tried[slot] = true;
                if (free || assign(holders[slot], holders, tried, random)) {
                    holders[slot] = suspect;
                    return true;
                }
            }
        }
        return false;
    }
}
