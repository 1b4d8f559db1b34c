package io.turnwise.training.gravon;

import io.turnwise.bots.army.Deployment;
import io.turnwise.bots.army.Factors;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A player's Barrage set-up, as the cells that a {@link Deployment} would choose in turn. */
@SuppressWarnings("ArrayRecordComponent")
record SetupExample(int[] cells) implements Example {
    /** @throws IllegalArgumentException if the seat's army is not whole and at home */
    static SetupExample of(Position start, Seat seat, RandomGenerator random) {
        var deployment = new Deployment();
        double[] tieBreaks = random.doubles(deployment.emptyCells().length).toArray();
        IntStream.Builder cells = IntStream.builder();
        while (!deployment.isComplete()) {
            int piece = Pieces.code(seat.ordinal(), deployment.nextKind());
            int next = Arrays.stream(deployment.emptyCells())
                    .filter(cell -> start.pieceAt(seat == Seat.FIRST ? cell : 90 - cell / 10 * 10 + cell % 10) == piece)
                    .boxed()
                    .min(Comparator.comparingDouble(cell -> deployment.stepsFromFlag(cell) + tieBreaks[cell]))
                    .orElseThrow(() -> new IllegalArgumentException("an army is not whole"));
            deployment.place(next);
            cells.add(next);
        }
        return new SetupExample(cells.build().toArray());
    }

    @Override
    public int choices() {
        return cells.length;
    }

    @Override
    public double loss(Factors factors, double[] gradient) {
        var deployment = new Deployment();
        double loss = 0;
        for (int chosen : cells) {
            int[] empty = deployment.emptyCells();
            double[] probabilities = deployment.probabilities(factors);
            for (int i = 0; i < empty.length; i++) {
                double error = probabilities[i] - (empty[i] == chosen ? 1 : 0);
                for (int feature : deployment.features(empty[i])) {
                    gradient[feature] += error;
                }
            }
            loss -= Math.log(probabilities[Arrays.binarySearch(empty, chosen)]);
            deployment.place(chosen);
        }
        return loss;
    }
}
