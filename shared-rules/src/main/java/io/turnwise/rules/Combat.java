package io.turnwise.rules;

/**
 * An attack as one viewer witnessed it.
 *
 * @param attacker a kind, or {@link Board#UNKNOWN}
 * @param defender likewise
 */
public record Combat(int attacker, int defender, Outcome outcome) {
    /** How it went for the attacker. A tie removes both pieces. */
    public enum Outcome {
        WON,
        LOST,
        TIED
    }
}
