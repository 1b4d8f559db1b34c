package io.turnwise.bot;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import java.time.Instant;

/**
 * The search time that a player, or a match with an anonymous seat, has drawn and not yet earned back.
 *
 * @param busyUntil when its searches would end if they ran one after another
 * @param discardAt when it will all have been earned back
 */
public record SearchBudget(
        String payer, Instant busyUntil, @Override Instant discardAt) implements Document {
    public static final DocumentType<SearchBudget> TYPE = new DocumentType<>("budget", SearchBudget.class, 1);

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return payer;
    }
}
