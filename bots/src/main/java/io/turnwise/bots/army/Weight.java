package io.turnwise.bots.army;

import java.util.Locale;

/**
 * What self-play tunes. Every weight is positive. Values are in units of the average movable piece on the board; a
 * rate {@code r} is used as the factor {@code 1 / (1 + r)}. The names are the keys of stored files, and cannot change.
 */
enum Weight {
    /** A rank is worth {@code (RANK_OFFSET + rivals) ^ -RANK_POWER}, its rivals being the enemies that match it. */
    RANK_OFFSET(0.7),
    RANK_POWER(1),
    /** How far a side's own stronger pieces count as rivals. */
    RANK_CROWDING(0.15),
    /** The worth of any movable piece, shared among those that are left. */
    MOBILITY(1.5),
    SAPPER(1.2),
    SCOUT(0.2),
    /** The assassin's share of the worth of its victim. */
    ASSASSIN(0.3),
    BARRIER(0.25),
    /** The flag's worth as a share of its army's. */
    FLAG(0.3),
    OWN_FLAG(0.7),
    /** A barrier's share of the worth of the flag beside it. */
    SHELTER(0.25),
    OWN_SHELTER(0.08),
    /** How much keener on trades the stronger side is. */
    TRADING(0.3),

    /** Being hidden, as a share of a piece's worth. */
    SECRECY(0.22),
    OWN_SECRECY(0.25),
    BARRIER_SECRECY(0.35),
    /** Learning or giving away any kind at all. */
    DISCOVERY(0.1),
    /** Showing that a piece is no barrier: for any piece, and as a share of its worth. */
    FIRST_MOVE(0.02),
    FIRST_MOVE_SHARE(0.01),
    /** Showing a Scout by a run. */
    FIRST_RUN(0.04),

    // From here to BESIDE_FLAG, Luzhanqi's beliefs. Stratego's are fitted to records.

    /** The odds that a piece which walks up to a known one beats it, and the rate for one that spares it. */
    APPROACH(3),
    SPARING(3),
    /** The odds that a piece which closes in on a known one beats it, and that one which covers its target does. */
    STALKING(1.6),
    COVERING(3),
    /**
     * The growth in the odds of a barrier or flag with each 100 plies that a piece has had room to move and has not.
     */
    IDLING(0.8),
    /** Unused, but stored files have it. */
    PLODDING(0.2),
    /** The odds for a flag that may be sealed in, for one beside a known barrier, and for a barrier beside a flag. */
    SEALED(3),
    BESIDE_BARRIER(2),
    BESIDE_FLAG(5),

    /**
     * The odds that the enemy attacks a hidden piece when it expects to break even, and their growth with its hopes.
     */
    BOLDNESS(1),
    GREED(0.8),
    /** The odds that a hidden piece which could attack a known one is able to beat it. */
    WARINESS(1.5),
    /** What our attacker's loss counts for, against a movable piece and against a barrier. */
    CAUTION(1.15),
    BARRIER_CAUTION(1.3),
    /** The rate at which a gain fades with each ply of the search. */
    DELAY(0.03),
    /** The share of a piece's worth that a stronger enemy close by puts at risk, if it is known and if it is hidden. */
    FEAR(0.04),
    HIDDEN_FEAR(0.015),

    PLAN(0.6),
    /** The rates at which a goal fades with each move, each friend in the way and each dangerous cell. */
    DISTANCE(0.16),
    BLOCKING(0.35),
    DANGER(0.8),
    /** The rates for a target that can run away, and for each time that it has. */
    QUARRY(1),
    EVASION(0.15),
    MAKING_WAY(0.6),
    /** The cost of each earlier visit to a cell since the last attack. */
    RETREADING(0.015),
    CAMP(0.1),
    /** The bonus for attacking: always, and growing with the count towards a draw, at first evenly and then steeply. */
    AGGRESSION(0.04),
    IMPATIENCE(1.2),
    DESPERATION(3),

    /** The share of the flag's worth for taking an intruder, the rate by its distance, and the bonus for guarding. */
    INTRUDER(0.15),
    INTRUDER_DISTANCE(0.35),
    GUARD(0.3),
    /** The share of the flag's worth that a lost race to it costs, and the rate by the intruder's distance. */
    RACE(1.8),
    RACE_DISTANCE(0.15),
    /**
     * The odds that a defender as far away as the intruder comes too late, and the growth of their logarithm a step.
     */
    RACE_ODDS(0.3),
    RACE_SHARPNESS(0.7),
    /** The share of its part in that race that is added to a piece's worth. */
    RACE_CAPTURE(0.5);

    /** Where tuning starts. */
    final double initial;

    Weight(double initial) {
        this.initial = initial;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
