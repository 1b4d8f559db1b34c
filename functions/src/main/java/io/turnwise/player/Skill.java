package io.turnwise.player;

/**
 * The bot's level that a player beats about half the time in one game.
 *
 * <p>Each result moves the estimate by its surprise. The steps start large, to find the player within a few matches,
 * and shrink to a floor, to go on following one who improves. The estimate can only rest where the score is even, so
 * the method needs no table of how far apart the levels are.
 */
public record Skill(double level, int matches) {
    public static final Skill INITIAL = new Skill(4, 0);

    private static final double FIRST_STEP = 4;
    private static final double LEAST_STEP = 0.8;

    /** The log-odds of winning for each level of advantage. It matters only when matches overlap. */
    private static final double SLOPE = 1;

    /** The estimate after the player scored from 0 to 1 against the bot at a level. */
    public Skill after(double botLevel, double score) {
        double expected = 1 / (1 + Math.exp(SLOPE * (botLevel - level)));
        double step = Math.max(LEAST_STEP, FIRST_STEP / (1 + matches / 3.0));
        double next = Math.max(1, Math.min(10, level + step * (score - expected)));
        return new Skill(Math.round(next * 100) / 100.0, matches + 1);
    }
}
