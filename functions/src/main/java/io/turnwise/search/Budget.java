package io.turnwise.search;

import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import java.time.Instant;

/**
 * The search time that a player, or a match with an anonymous seat, has drawn and not yet earned back.
 *
 * @param busyUntil when its searches would end if they ran one after another
 * @param discardAt when it will all have been earned back
 */
public record Budget(
        String payer, Instant busyUntil, @Override Instant discardAt) implements Document {
    public static final Kind<Budget> KIND = new Kind<>("budget", Budget.class);

    @Override
    public String key() {
        return KIND.key(payer);
    }
}
