package io.turnwise.stream;

import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import java.time.Instant;

/** The mark that a match has been counted. It is committed with the ratings, and far outlives the stream's repeats. */
public record Scored(String match, @Override Instant discardAt) implements Document {
    public static final Kind<Scored> KIND = new Kind<>("scored", Scored.class);

    @Override
    public String key() {
        return KIND.key(match);
    }
}
