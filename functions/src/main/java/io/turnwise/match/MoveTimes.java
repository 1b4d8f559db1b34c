package io.turnwise.match;

import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * When the latest moves of a match were made. Those that came with the match, or that an older release took, have no
 * time. It is immutable.
 *
 * <p>As text, each is the milliseconds since the one before, five bits to a character and lowest first, since every
 * byte of it is paid for at each later move.
 */
public final class MoveTimes {
    static final MoveTimes NONE = new MoveTimes(new long[0]);

    /** The first half ends a number, and the second continues it. */
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

    private static final int BITS = 5;
    private static final int BASE = 1 << BITS;

    private final long[] millis;

    private MoveTimes(long[] millis) {
        this.millis = millis;
    }

    static MoveTimes parse(String text, Instant origin) {
        var millis = new long[text.length()];
        int count = 0;
        long time = origin.toEpochMilli();
        int shift = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = DIGITS.indexOf(text.charAt(i));
            time += (long) (digit % BASE) << shift;
            shift = digit < BASE ? 0 : shift + BITS;
            if (digit < BASE) {
                millis[count++] = time;
            }
        }
        return new MoveTimes(Arrays.copyOf(millis, count));
    }

    String text(Instant origin) {
        var text = new StringBuilder();
        long previous = origin.toEpochMilli();
        for (long time : millis) {
            long gap = time - previous;
            for (; gap >= BASE; gap >>= BITS) {
                text.append(DIGITS.charAt(BASE + (int) (gap % BASE)));
            }
            text.append(DIGITS.charAt((int) gap));
            previous = time;
        }
        return text.toString();
    }

    /** The time of the move at a ply, in a line of so many plies. */
    public @Nullable Instant at(int ply, int plies) {
        int index = ply - (plies - millis.length);
        return index < 0 ? null : Instant.ofEpochMilli(millis[index]);
    }

    /** The times once the line has grown by so many plies at a moment, or shrunk by a negative number. */
    MoveTimes resized(int plies, Instant now) {
        long[] next = Arrays.copyOf(millis, Math.max(0, millis.length + plies));
        Arrays.fill(next, Math.min(millis.length, next.length), next.length, now.toEpochMilli());
        return new MoveTimes(next);
    }
}
