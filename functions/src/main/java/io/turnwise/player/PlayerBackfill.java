package io.turnwise.player;

import io.turnwise.platform.Time;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.Versioned;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts the players of a release that did not list them on their sites' lists. It runs once, over as many sweeps as it takes. */
public final class PlayerBackfill {
    private final Store store;
    private final Documents documents;
    private final Time time;
    private volatile boolean done;

    /**
     * How far it has come.
     *
     * @param after where the scan goes on, or null when it has ended
     */
    public record Mark(@Nullable String after) implements Document {
        public static final DocumentType<Mark> TYPE = new DocumentType<>("backfill", Mark.class, 1);
        private static final String ID = "players";

        @Override
        public DocumentType<?> type() {
            return TYPE;
        }

        @Override
        public String itemId() {
            return ID;
        }
    }

    public PlayerBackfill(Store store, Documents documents, Time time) {
        this.store = store;
        this.documents = documents;
        this.time = time;
    }

    public void run(Instant until) {
        while (!done && time.now().isBefore(until)) {
            done = documents.attempt(this::nextPage);
        }
    }

    private boolean nextPage() {
        Versioned<Mark> mark = documents.read(Mark.TYPE, Mark.ID);
        Optional<String> after = mark.document().map(Mark::after);
        if (mark.document().isPresent() && after.isEmpty()) {
            return true;
        }
        Page<Item> page = store.scan(Player.TYPE.key(""), after.orElse(null));
        page.items().stream()
                .filter(item -> item.format() == 1)
                .forEach(item -> Player.TYPE.idIn(item.key()).ifPresent(this::rewrite));
        documents.commit(mark.put(new Mark(page.next())));
        return page.next() == null;
    }

    private void rewrite(String id) {
        documents.run(() -> {
            Versioned<Player> stored = documents.read(Player.TYPE, id);
            stored.document().ifPresent(player -> documents.commit(stored.put(player)));
        });
    }
}
