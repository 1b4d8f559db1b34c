package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.ASSASSIN;
import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.MARSHAL;
import static io.turnwise.bots.army.StrategoRules.GENERAL;
import static io.turnwise.bots.army.StrategoRules.MINER;
import static io.turnwise.bots.army.StrategoRules.SCOUT;

import io.turnwise.games.stratego.Kinds;
import java.util.random.RandomGenerator;

/** A set-up of a full zone: a sheltered Flag, open lanes, the Spy by the General, and strength on every wing. */
final class StrategoSetupGenerator extends SetupGenerator {
    private static final int MAJOR = 3;

    private final StrategoRules stratego;
    private final int front;

    StrategoSetupGenerator(StrategoRules rules, RandomGenerator random) {
        super(rules, Kinds.LETTERS, 10 * rules.zoneRanks, random);
        stratego = rules;
        front = zone.length - 10;
    }

    @Override
    void shelterFlag() {
        int file = random.nextInt(10);
        fix(file, FLAG);
        for (int neighbour : rules.geometry.neighbours[file]) {
            fix(neighbour, BARRIER);
        }
    }

    @Override
    double merit() {
        int marshal = find(MARSHAL);
        int general = find(GENERAL);
        int spy = find(ASSASSIN);
        double merit = (rules.geometry.isNear(spy, 1, general) ? 3 : 0)
                + (Math.abs(marshal % 10 - general % 10) >= 3 ? 2 : 0)
                - (spy >= front && stratego.isLane(spy % 10) ? 4 : 0);
        int strongWings = 0;
        for (int cell = 0; cell < zone.length; cell++) {
            merit += placement(cell, zone[cell]);
            if (zone[cell] < MAJOR && cell >= front - 10) {
                strongWings |= 1 << ((cell % 10 + 1) / 4);
            }
        }
        return merit + 2 * Integer.bitCount(strongWings);
    }

    private double placement(int cell, int kind) {
        boolean lane = stratego.isLane(cell % 10);
        if (kind == BARRIER) {
            // The shelter has used up the back rank's share. The rest do more further forward, where raiders come.
            double forward = cell < 10 ? -1.5 : cell >= front - 10 ? 0.8 : 0;
            return (lane && cell >= front) ? -20 : (lane && cell >= front - 10) ? -0.5 : forward;
        }
        int walls = 0;
        for (int neighbour : rules.geometry.neighbours[cell]) {
            walls += isBarrier(neighbour) ? 1 : 0;
        }
        // A Sergeant or Lieutenant may sit behind Bombs to catch Miners; the others are needed outside.
        boolean needed = kind <= MAJOR + 1 || kind == MINER || kind == ASSASSIN;
        double merit = (needed && walls >= rules.geometry.neighbours[cell].length - (cell < 10 ? 0 : 1)) ? -4 : 0;
        if (kind <= MAJOR && cell < 10) {
            merit -= 2;
        }
        if (lane && cell >= front) {
            merit += kind == SCOUT || kind == MAJOR + 1 ? 1 : kind == MINER || kind < MAJOR ? -2 : 0;
        }
        return merit;
    }
}
