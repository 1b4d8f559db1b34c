package io.turnwise.lobby;

import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.util.function.UnaryOperator;

/** What happens to challenges without anyone asking. */
public final class Challenges {
    private final Documents documents;
    private final Time time;

    public Challenges(Documents documents, Time time) {
        this.documents = documents;
        this.time = time;
    }

    /** Stores the challenge's expiry, if that is due. */
    public void sweep(String id) {
        update(id, challenge -> challenge.at(time.now()));
    }

    public void erasePlayer(String id, String handle) {
        update(id, challenge -> challenge.at(time.now()).erased(handle, time.now()));
    }

    private void update(String id, UnaryOperator<Challenge> change) {
        documents.run(() -> {
            Versioned<Challenge> stored = documents.read(Challenge.TYPE, id);
            stored.document()
                    .map(change)
                    .filter(next -> !stored.document().get().equals(next))
                    .ifPresent(next -> documents.commit(stored.put(next)));
        });
    }
}
