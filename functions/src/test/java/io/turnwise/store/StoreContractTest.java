package io.turnwise.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.harness.OnEachStore;
import io.turnwise.harness.TestTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the service needs of any store. */
public class StoreContractTest extends OnEachStore {
    private static final IndexPartition PARTITION = new IndexPartition(Index.OWNER, "notes");

    private TestTime time;
    private Store store;
    private Documents documents;

    /** It borrows a kind whose changes are followed. */
    record Note(String id, String text, String position, Instant discardAt) implements Document {
        static final DocumentType<Note> TYPE = new DocumentType<>("match", Note.class, 1);

        Note(String id, String text) {
            this(id, text, null, null);
        }

        @Override
        public DocumentType<?> type() {
            return TYPE;
        }

        @Override
        public String itemId() {
            return id;
        }

        @Override
        public List<IndexEntry> indexEntries() {
            return position == null
                    ? List.of()
                    : Stream.of(Index.values())
                            .map(index -> new IndexPartition(index, PARTITION.name()).at(position))
                            .toList();
        }
    }

    record LaterNote(@Override String itemId) implements Document {
        static final DocumentType<LaterNote> TYPE = new DocumentType<>("later", LaterNote.class, 2);

        @Override
        public DocumentType<?> type() {
            return TYPE;
        }
    }

    @BeforeEach
    void findParts() {
        store = storage.store();
        time = world.time;
        documents = world.service.documents();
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
        Versioned<Note> stale = read("a");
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
        Versioned<Note> stored = read("a");
        documents.commit(stored.delete());

        assertThat(store.commit(List.of(stored.put(new Note("a", "two"))))).isFalse();
        assertThat(store.get("match/a")).isEmpty();
        assertThat(store.list(PARTITION, Direction.DESCENDING, null, 10)).isEmpty();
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
            var partition = new IndexPartition(index, PARTITION.name());
            assertThat(store.list(partition, Direction.DESCENDING, null, 2))
                    .map(Store.Entry::key)
                    .containsExactly("match/1", "match/4");
            assertThat(store.list(partition, Direction.DESCENDING, "4", 2))
                    .map(Store.Entry::key)
                    .containsExactly("match/2");
            assertThat(store.list(partition, Direction.ASCENDING, null, 2))
                    .map(Store.Entry::key)
                    .containsExactly("match/2", "match/4");
            assertThat(store.list(partition, Direction.ASCENDING, "4", 2))
                    .map(Store.Entry::key)
                    .containsExactly("match/1");
        }
    }

    @Test
    void aListPassesOverWhatItCannotReadAndSaysSo() {
        Stream.of("1", "2", "3").forEach(id -> documents.commit(documents.insert(new Note(id, "", id, null))));
        store.commit(List.of(new Write(
                "match/3", null, new Item("match/3", "0123456789", 2, "{}", "", null), List.of(PARTITION.at("3")))));
        store.commit(List.of(new Write(
                "match/2", null, new Item("match/2", "0123456789", 1, "{", "", null), List.of(PARTITION.at("2")))));

        assertThat(documents
                        .list(Note.TYPE, List.of(PARTITION), Direction.DESCENDING, null, 1, note -> true)
                        .items())
                .map(Note::id)
                .containsExactly("1");
        assertThat(world.log)
                .satisfiesExactly(
                        line -> assertThat(line).contains("match/3", "newer release"),
                        line -> assertThat(line).contains("match/2", "cannot be read"));
        assertThat(documents.walk(Note.TYPE, List.of(PARTITION))).map(Note::id).containsExactly("1");
    }

    @Test
    void eachTypeHasAFormatOfItsOwn() {
        documents.commit(documents.insert(new LaterNote("a")), documents.insert(new Note("b", "")));

        assertThat(store.get("later/a")).map(Item::format).contains(2);
        assertThat(store.get("match/b")).map(Item::format).contains(1);
        assertThat(documents.find(LaterNote.TYPE, "a")).isPresent();
    }

    @Test
    void aDocumentPastItsTimeIsAbsentAndItsKeyIsFree() {
        documents.commit(documents.insert(new Note("a", "", "1", time.now().plusSeconds(5))));
        time.passSeconds(5);

        assertThat(read("a").document()).isEmpty();
        assertThat(documents
                        .list(Note.TYPE, List.of(PARTITION), Direction.DESCENDING, null, 5, note -> true)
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

        assertThat(changes).map(change -> change.after(Note.TYPE).text()).containsExactly("one", "two");
        assertThat(changes).map(change -> change.before(Note.TYPE)).containsExactly(null, new Note("a", "one"));
        assertThat(storage.changes().drain(changes::add)).isZero();
    }

    @Test
    void theStreamPassesOverAQuietWriteButNotTheNext() {
        documents.commit(documents.insert(new Note("a", "one")).quietly());
        documents.commit(read("a").put(new Note("a", "two")));

        var changes = new ArrayList<Change>();
        storage.changes().drain(changes::add);

        assertThat(changes).map(change -> change.after(Note.TYPE).text()).containsExactly("two");
    }

    @Test
    void aScanFindsEveryItemOfAPrefixOnce() {
        List<String> keys =
                IntStream.range(0, 120).mapToObj(id -> "match/" + id).toList();
        IntStream.range(0, 120)
                .forEach(id -> documents.commit(documents.insert(new Note("" + id, ""), "x".repeat(10_000))));

        assertThat(store.scanAll("match/")).map(Item::key).containsExactlyInAnyOrderElementsOf(keys);
        assertThat(store.scanAll("")).map(Item::key).hasSize(122).containsAll(keys);
    }

    private Versioned<Note> read(String id) {
        return documents.read(Note.TYPE, id);
    }
}
