package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.BARRIER;
import static io.turnwise.bots.hidden.army.Theatre.KINDS;
import static io.turnwise.bots.hidden.army.Theatre.MOBILE;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What a move is worth beyond the search's horizon. Each enemy piece pulls each of ours by what attacking it would
 * gain, fading along the path to it; a move earns the rise in its piece's pull. So hunters go for weaker pieces, cheap
 * pieces for unknown ones and sappers for shelters, without a rule for any of them.
 */
final class Plans {
    private final Ledger ledger;
    private final Ground ground;
    private final Hazards hazards;
    private final Skirmish board;
    private final Stakes stakes;
    private final Weights weights;
    private final Clash clash = new Clash();
    private final float eagerness;

    /** By {@code 2 * kind + exposed}, the pull at each cell. */
    private final float[] @Nullable [] pulls = new float[2 * KINDS][];

    /** By cell, what a friend would gain if the piece there stood aside. */
    private final float[] wanted;

    private final int[] queue = new int[128];
    private final boolean[] queued;

    Plans(Ledger ledger, Skirmish board, Stakes stakes, Hazards hazards, Weights weights, float eagerness) {
        this.ledger = ledger;
        this.hazards = hazards;
        this.board = board;
        this.stakes = stakes;
        this.weights = weights;
        this.eagerness = eagerness;
        ground = ledger.theatre.ground;
        wanted = new float[ground.size()];
        queued = new boolean[ground.size()];
        for (Unit unit : ledger.own) {
            if (unit.cell != Unit.GONE && unit.kind() < BARRIER && !ground.traps[unit.cell]) {
                askForWay(unit.cell);
            }
        }
    }

    float worth(int from, int to) {
        Unit unit = requireNonNull(ledger.at(from));
        float[] pull = pull(board.at(from));
        float worth = weights.of(Weight.PLAN) * (pull[to] - pull[from] + weights.of(Weight.MAKING_WAY) * wanted[from]);
        worth += weights.of(Weight.CAMP) * ((ground.camps[to] ? 1 : 0) - (ground.camps[from] ? 1 : 0));
        if (board.at(to) != Token.NONE) {
            return Math.max(0, worth) + eagerness;
        }
        if (!unit.exposed) {
            worth -= unit.moved
                    ? 0
                    : weights.of(Weight.FIRST_MOVE) + weights.of(Weight.FIRST_MOVE_SHARE) * stakes.worth(unit.kind());
            worth -= ground.isNear(from, 1, to) ? 0 : weights.of(Weight.FIRST_RUN);
        }
        return worth - weights.of(Weight.RETREADING) * ledger.visits(unit.kind(), to);
    }

    /** Marks the friends that stand next on a piece's best path. */
    private void askForWay(int cell) {
        float[] pull = pull(board.at(cell));
        int here = cell;
        float gain = pull[cell] * weights.of(Weight.DISTANCE);
        while (true) {
            int next = here;
            for (int neighbour : ground.neighbours[here]) {
                next = pull[neighbour] > pull[next] ? neighbour : next;
            }
            if (next == here || board.at(next) == Token.NONE || Token.is(board.at(next), Token.ENEMY)) {
                return;
            }
            wanted[next] = Math.max(wanted[next], gain);
            here = next;
        }
    }

    private float[] pull(int token) {
        int index = 2 * Token.kind(token) + (Token.is(token, Token.EXPOSED) ? 1 : 0);
        float[] pull = pulls[index];
        if (pull == null) {
            pull = new float[ground.size()];
            for (Unit target : ledger.enemies) {
                if (target.cell != Unit.GONE && !ground.camps[target.cell]) {
                    pull[target.cell] = Math.max(0, lure(token, target));
                }
            }
            spread(pull, Token.kind(token));
            pulls[index] = pull;
        }
        return pull;
    }

    private float lure(int token, Unit target) {
        stakes.ours(token, board.at(target.cell), target.cell, clash);
        float lure = clash.expectedGain() + eagerness;
        if (target.moved) {
            lure *= weights.fade(Weight.QUARRY) / (1 + weights.of(Weight.EVASION) * target.evasions * target.evasions);
        }
        return lure;
    }

    /** Gives each cell the strongest pull that reaches it, by relaxing from a ring of cells whose pull has risen. */
    private void spread(float[] pull, int kind) {
        boolean runs = ledger.theatre.runners == MOBILE;
        float perMove = weights.fade(Weight.DISTANCE);
        float perFriend = weights.fade(Weight.BLOCKING);
        float perDanger = weights.fade(Weight.DANGER);
        int head = 0;
        int tail = 0;
        for (int cell = 0; cell < pull.length; cell++) {
            if (pull[cell] > 0) {
                queue[tail++] = cell;
            }
        }
        while (head != tail) {
            int cell = queue[head++ & 127];
            queued[cell] = false;
            float passed = pull[cell] * perMove;
            if (!Token.is(board.at(cell), Token.ENEMY)) {
                passed *= (board.at(cell) == Token.NONE ? 1 : perFriend)
                        * (hazards.endangers(cell, kind) ? perDanger : 1);
            }
            for (int[] line : ground.lines[cell]) {
                for (int i = 0; i < line.length && (i == 0 || (runs && board.at(line[i - 1]) == Token.NONE)); i++) {
                    int next = line[i];
                    if (passed > pull[next] && isPassable(next)) {
                        pull[next] = passed;
                        if (!queued[next]) {
                            queued[next] = true;
                            queue[tail++ & 127] = next;
                        }
                    }
                }
            }
        }
    }

    private boolean isPassable(int cell) {
        int token = board.at(cell);
        return !ground.traps[cell] && (token == Token.NONE || (token & (Token.ENEMY | Token.WALKS)) == Token.WALKS);
    }
}
