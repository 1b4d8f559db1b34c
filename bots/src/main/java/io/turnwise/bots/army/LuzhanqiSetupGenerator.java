package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.BARRIER;
import static io.turnwise.bots.army.ArmyRules.FLAG;

import io.turnwise.games.luzhanqi.Kinds;
import java.util.random.RandomGenerator;

/** A Luzhanqi set-up: mines about the flag, a weak piece on the other headquarters, and strength on the railways. */
final class LuzhanqiSetupGenerator extends SetupGenerator {
    private static final int BRIGADIER = 3;
    private static final int CAPTAIN = 6;
    private static final int LIEUTENANT = 7;

    LuzhanqiSetupGenerator(LuzhanqiRules rules, RandomGenerator random) {
        super(rules, Kinds.LETTERS, 30, random);
    }

    @Override
    void shelterFlag() {
        int flag = random.nextBoolean() ? 1 : 3;
        fix(flag, FLAG);
        fix(4 - flag, random.nextInt(4) == 0 ? CAPTAIN : LIEUTENANT);
        for (int neighbour : rules.geometry.neighbours[flag]) {
            if (neighbour > 4 || random.nextInt(4) > 0) {
                fix(neighbour, BARRIER);
            }
        }
    }

    @Override
    double merit() {
        double merit = 0;
        int strongFiles = 0;
        for (int cell = 0; cell < zone.length; cell++) {
            if (zone[cell] != EMPTY && zone[cell] < BRIGADIER) {
                merit += cell < 5 ? -3 : cell % 5 % 4 == 0 ? 0.7 : 0;
                strongFiles |= cell >= 20 ? 1 << (cell % 5) : 0;
            }
        }
        return merit + 1.5 * Integer.bitCount(strongFiles & 0b10001);
    }
}
