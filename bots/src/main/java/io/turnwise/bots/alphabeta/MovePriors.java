package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Trained;
import io.turnwise.rules.Game;
import java.nio.ByteBuffer;

/**
 * How likely each quiet move is to be the best, whatever the position. It orders the moves that the history heuristic
 * has not met yet, which in a short search are most.
 *
 * <p>A move's layout is known only to its game, so it is looked up by its hash. The file is {@code TWM1}, and then a
 * signed byte for each {@link #slot}, in twentieths of a logit.
 */
public final class MovePriors {
    public static final String EXTENSION = ".priors";

    /** What stands for a logit of 1. */
    static final int SCALE = 20;

    private static final int BITS = 16;
    public static final int SLOTS = 1 << BITS;

    /** Every move is as likely as any other. */
    public static final MovePriors UNIFORM = new MovePriors(new byte[SLOTS]);

    private static final int FORMAT = 0x54574D31;

    private final byte[] logits;

    private MovePriors(byte[] logits) {
        this.logits = logits;
    }

    /** The nearest priors to these logits, of which each {@link #slot} has one. */
    public static MovePriors rounded(double[] logits) {
        var rounded = new byte[SLOTS];
        for (int slot = 0; slot < SLOTS; slot++) {
            rounded[slot] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(logits[slot] * SCALE)));
        }
        return new MovePriors(rounded);
    }

    /** The game's priors if {@code GAME.priors} is among the {@link Trained} files, else {@link #UNIFORM}. */
    public static MovePriors trained(Game game) {
        return Trained.read(game, EXTENSION).map(MovePriors::fromBytes).orElse(UNIFORM);
    }

    /**
     * The priors that {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if the bytes are anything else
     */
    public static MovePriors fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length != Integer.BYTES + SLOTS || in.getInt() != FORMAT) {
            throw new IllegalArgumentException("this is not a whole file of move priors");
        }
        var logits = new byte[SLOTS];
        in.get(logits);
        return new MovePriors(logits);
    }

    public byte[] toBytes() {
        return ByteBuffer.allocate(Integer.BYTES + SLOTS)
                .putInt(FORMAT)
                .put(logits)
                .array();
    }

    /** Where the logit is kept for a move by the seat with this ordinal. */
    public static int slot(long move, int side) {
        return (int) ((move * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS)) ^ side;
    }

    /** The move's logit, times {@link #SCALE}. */
    public int of(long move, int side) {
        return logits[slot(move, side)];
    }
}
