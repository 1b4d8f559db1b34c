package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;

import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Draws a set-up. The flag and its shelter are placed first; the other pieces are then exchanged by the Metropolis
 * rule, so that a set-up is the likelier the sounder it is, and none is a habit. Cells are the first seat's.
 */
abstract class SetupGenerator {
    static final int EMPTY = -1;

    private static final int EXCHANGES = 1200;

    final ArmyRules rules;
    final RandomGenerator random;

    /** A kind or {@link #EMPTY} for each cell. */
    final int[] zone;

    private final String letters;
    private final boolean[] fixed;
    private final double[][] logPriors;

    SetupGenerator(ArmyRules rules, String letters, int cells, RandomGenerator random) {
        this.rules = rules;
        this.letters = letters;
        this.random = random;
        zone = new int[cells];
        Arrays.fill(zone, EMPTY);
        fixed = Arrays.copyOf(rules.geometry.camps, cells);
        logPriors = new double[cells][KINDS];
        for (int cell = 0; cell < cells; cell++) {
            for (int kind = 0; kind < KINDS; kind++) {
                logPriors[cell][kind] = StrictMath.log(rules.setupPrior(Seat.FIRST, cell, kind) / 25);
            }
        }
    }

    /** Places the flag and whatever guards it, with {@link #fix}. */
    abstract void shelterFlag();

    /** How much sounder the zone is than its pieces' set-up priors alone make it, as a logarithm of odds. */
    abstract double merit();

    final void fix(int cell, int kind) {
        zone[cell] = kind;
        fixed[cell] = true;
    }

    final String arrange() {
        shelterFlag();
        int[] free =
                IntStream.range(0, zone.length).filter(cell -> !fixed[cell]).toArray();
        fill(free);
        double score = score();
        for (int i = 0; i < EXCHANGES; i++) {
            int first = free[random.nextInt(free.length)];
            int second = free[random.nextInt(free.length)];
            exchange(first, second);
            double changed = score();
            if (changed - score >= StrictMath.log(random.nextDouble())) {
                score = changed;
            } else {
                exchange(first, second);
            }
        }
        return SetupText.of(rules.geometry.grid, letters, zone);
    }

    /** Fills from the back with the weakest first, which is lawful in every game. */
    private void fill(int[] free) {
        int[] left = rules.army.clone();
        Arrays.stream(zone).filter(kind -> kind != EMPTY).forEach(kind -> left[kind]--);
        int next = 0;
        for (int kind = FLAG; kind >= 0; kind--) {
            for (int copy = 0; copy < left[kind]; copy++) {
                zone[free[next++]] = kind;
            }
        }
    }

    private double score() {
        double score = merit();
        for (int cell = 0; cell < zone.length; cell++) {
            score += zone[cell] == EMPTY ? 0 : logPriors[cell][zone[cell]];
        }
        return score;
    }

    private void exchange(int first, int second) {
        int kind = zone[first];
        zone[first] = zone[second];
        zone[second] = kind;
    }

    final int find(int kind) {
        int cell = 0;
        while (zone[cell] != kind) {
            cell++;
        }
        return cell;
    }

    final boolean isBarrier(int cell) {
        return cell < zone.length && zone[cell] == BARRIER;
    }
}
