package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.harness.Backend;
import io.turnwise.harness.TestTime;
import io.turnwise.store.Change;
import io.turnwise.store.Document;
import io.turnwise.store.Documents;
import io.turnwise.store.Index;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import io.turnwise.store.Slot;
import io.turnwise.store.Store;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the service needs of any store. */
@ParameterizedClass
@EnumSource(Backend.class)
class StoreContractTest {
    private static final Shelf SHELF = new Shelf(Index.OWNER, "notes");

    @Parameter
    Backend backend;

    private final TestTime time = new TestTime();
    private Backend.Storage storage;
    private Store store;
    private Documents documents;

    /** It borrows a kind whose changes are followed. */
    record Note(String id, String text, String position, Instant discardAt) implements Document {
        static final Kind<Note> KIND = new Kind<>("match", Note.class);

        Note(String id, String text) {
            this(id, text, null, null);
        }

        @Override
        public String key() {
            return KIND.key(id);
        }

        @Override
        public List<Listing> listings() {
            return position == null
                    ? List.of()
                    : Stream.of(Index.values())
                            .map(index -> new Shelf(index, SHELF.name()).at(position))
                            .toList();
        }
    }

    @BeforeEach
    void open(@TempDir Path directory) {
        storage = backend.open(directory);
        store = storage.store();
        documents = new Documents(store, time, new Random(1));
    }

    @Test
    void anyTextComesBackAsItWasStored() {
        var note = new Note("a'; DROP TABLE items; --", "\0 \"é😀\" :stamp");
        documents.commit(documents.insert(note, "(;C[井山\\]])\n"));

        assertThat(read(note.id()).document()).contains(note);
        assertThat(read(note.id()).body()).isEqualTo("(;C[井山\\]])\n");
        assertThat(read("a").document()).isEmpty();
    }

    @Test
    void aWriteLandsOnlyOnWhatWasRead() {
        documents.commit(documents.insert(new Note("a", "one")));
        Slot<Note> stale = read("a");
        documents.commit(stale.put(new Note("a", "two")));

        assertThat(store.commit(List.of(stale.put(new Note("a", "three"))))).isFalse();
        assertThat(store.commit(List.of(stale.delete()))).isFalse();
        assertThat(store.commit(List.of(documents.insert(new Note("a", "four")))))
                .isFalse();
        assertThat(read("a").document()).contains(new Note("a", "two"));
    }

    @Test
    void aDeletedItemIsNotBroughtBackByAStaleWrite() {
        documents.commit(documents.insert(new Note("a", "one", "1", null)));
        Slot<Note> slot = read("a");
        documents.commit(slot.delete());

        assertThat(store.commit(List.of(slot.put(new Note("a", "two"))))).isFalse();
        assertThat(store.get("match/a")).isEmpty();
        assertThat(store.list(SHELF, null, 10)).isEmpty();
    }

    @Test
    void aCommitIsAllOrNothing() {
        documents.commit(documents.insert(new Note("taken", "")));

        assertThat(store.commit(List.of(documents.insert(new Note("a", "")), documents.insert(new Note("taken", "")))))
                .isFalse();
        assertThat(read("a").document()).isEmpty();

        documents.commit(
                documents.insert(new Note("a", "")),
                documents.overwrite(new Note("taken", "anew")),
                documents.remove("match/none"));
        assertThat(read("a").document()).isPresent();
        assertThat(read("taken").document()).contains(new Note("taken", "anew"));
    }

    @Test
    void listsRunFromTheTopDownAndFollowTheirItems() {
        Stream.of("1", "2", "3", "4").forEach(id -> documents.commit(documents.insert(new Note(id, "", id, null))));
        documents.commit(read("1").put(new Note("1", "", "5", null)));
        documents.commit(read("3").put(new Note("3", "unlisted")));

        for (Index index : Index.values()) {
            var shelf = new Shelf(index, SHELF.name());
            assertThat(store.list(shelf, null, 2)).map(Store.Entry::key).containsExactly("match/1", "match/4");
            assertThat(store.list(shelf, "4", 2)).map(Store.Entry::key).containsExactly("match/2");
        }
    }

    @Test
    void aDocumentPastItsTimeIsAbsentAndItsKeyIsFree() {
        documents.commit(documents.insert(new Note("a", "", "1", time.now().plusSeconds(5))));
        time.passSeconds(5);

        assertThat(read("a").document()).isEmpty();
        assertThat(documents
                        .list(Note.KIND, List.of(SHELF), null, 5, note -> true)
                        .items())
                .isEmpty();
        assertThat(store.commit(List.of(read("a").put(new Note("a", "again"))))).isTrue();
    }

    @Test
    void theStreamTellsOfCommitsOnlyAndRepeatsOneThatFailed() {
        documents.commit(documents.insert(new Note("a", "one")));
        store.commit(
                List.of(documents.insert(new Note("b", "rolled back")), documents.insert(new Note("a", "refused"))));
        documents.commit(read("a").put(new Note("a", "two")));

        assertThatThrownBy(() -> storage.changes().drain(change -> {
                    throw new IllegalStateException("not now");
                }))
                .hasMessage("not now");
        var changes = new ArrayList<Change>();
        storage.changes().drain(changes::add);

        assertThat(changes).map(change -> change.after(Note.KIND).text()).containsExactly("one", "two");
        assertThat(changes).map(change -> change.before(Note.KIND)).containsExactly(null, new Note("a", "one"));
        assertThat(storage.changes().drain(changes::add)).isZero();
    }

    private Slot<Note> read(String id) {
        return documents.read(Note.KIND, id);
    }
}
