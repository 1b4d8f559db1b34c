package io.turnwise.player;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import java.time.Instant;

/** The mark that a match has been counted. It is committed with the ratings, and far outlives the stream's repeats. */
public record CountedMatch(String match, @Override Instant discardAt) implements Document {
    public static final DocumentType<CountedMatch> TYPE = new DocumentType<>("scored", CountedMatch.class, 1);

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return match;
    }
}
