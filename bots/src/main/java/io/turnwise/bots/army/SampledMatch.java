package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Combat;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A Stratego match that goes on from a guess at the enemy's kinds. Each side still knows only its own pieces and what
 * it has witnessed, so neither can count on what the guess hides from it.
 */
public final class SampledMatch {
    private final Weights weights;
    private final int quietLimit;

    private PieceTracker mover;
    private PieceTracker waiter;
    private boolean flagFell;
    private @Nullable List<String> legalMoves;

    SampledMatch(PieceTracker mover, PieceTracker waiter, Weights weights, int quietLimit) {
        this.mover = mover;
        this.waiter = waiter;
        this.weights = weights;
        this.quietLimit = quietLimit;
    }

    public SampledMatch copy() {
        return new SampledMatch(new PieceTracker(mover), new PieceTracker(waiter), weights, quietLimit);
    }

    /** The mover's. */
    public SeatView view() {
        return SeatView.of(mover, new Beliefs(mover, weights));
    }

    public List<String> legalMoves() {
        if (legalMoves == null) {
            legalMoves = UnrefereedMoves.of(mover);
        }
        return legalMoves;
    }

    public void play(String move) {
        int from = mover.rules.geometry.grid.from(move);
        int to = mover.rules.geometry.grid.to(move);
        TrackedPiece defender = waiter.at(to);
        Combat combat = null;
        if (defender != null) {
            int attacker = requireNonNull(mover.at(from)).kind();
            combat = new Combat(attacker, defender.kind(), mover.rules.fight(attacker, defender.kind()));
            flagFell = defender.kind() == FLAG;
        }
        legalMoves = null;
        PieceTracker next = waiter;
        waiter = mover;
        mover = next;
        mover.follow(from, to, combat);
        waiter.follow(from, to, combat);
    }

    /** Once it is over: 1, 0 or -1 for the side that would move next. */
    public OptionalInt payoff() {
        if (flagFell) {
            return OptionalInt.of(-1);
        }
        int moverGoesOn = legalMoves().isEmpty() ? 0 : 1;
        int waiterGoesOn = waiter.own.stream().anyMatch(waiter::canMove) ? 1 : 0;
        boolean isOver = moverGoesOn + waiterGoesOn < 2 || mover.quietPlies() >= quietLimit;
        return isOver ? OptionalInt.of(moverGoesOn - waiterGoesOn) : OptionalInt.empty();
    }
}
