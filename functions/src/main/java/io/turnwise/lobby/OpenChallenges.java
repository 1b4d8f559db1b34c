package io.turnwise.lobby;

import io.turnwise.platform.ErrorCode;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The challenges that a player's browser has made and that may still be open. It is committed with each new one, so
 * requests sent together cannot pass the limit.
 */
public record OpenChallenges(
        String handle, List<String> ids, @Override Instant discardAt) implements Document {
    public static final DocumentType<OpenChallenges> TYPE = new DocumentType<>("challenger", OpenChallenges.class, 1);

    private static final int LIMIT = 20;

    /** The write that counts a new challenge against its player, or a refusal. */
    static Write admit(Documents documents, String handle, Challenge challenge, Duration longestLife) {
        Instant now = challenge.updatedAt();
        Versioned<OpenChallenges> stored = documents.read(TYPE, handle);
        var ids = new ArrayList<>(stored.document().map(OpenChallenges::ids).orElse(List.of()));
        if (ids.size() >= LIMIT) {
            ids.removeIf(id -> documents
                    .find(Challenge.TYPE, id)
                    .filter(other -> other.at(now).status() == Challenge.State.OPEN)
                    .isEmpty());
        }
        if (ids.size() >= LIMIT) {
            throw ErrorCode.NOT_ALLOWED.because(
                    "a player may have at most " + LIMIT + " challenges open; withdraw one first");
        }
        ids.add(challenge.id());
        return stored.put(new OpenChallenges(handle, ids, now.plus(longestLife)));
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return handle;
    }
}
