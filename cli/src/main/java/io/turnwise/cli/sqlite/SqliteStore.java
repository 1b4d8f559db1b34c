package io.turnwise.cli.sqlite;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.platform.Json;
import io.turnwise.store.Change;
import io.turnwise.store.ChangeFeed;
import io.turnwise.store.Direction;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The store in one SQLite file. Triggers log each change in the write's own transaction, standing in for the stream. */
public final class SqliteStore implements Store, ChangeFeed, AutoCloseable {
    public static final String FILE_NAME = "turnwise.db";

    // ?1 is the key and ?2 the expected stamp, in every write.
    private static final String COLUMNS =
            "(stamp, format, followed, discard_at, head, body, owner_shelf, owner_position,"
                    + " first_shelf, first_position, second_shelf, second_position, due_shelf, due_position, tag_shelf, tag_position)";
    private static final String VALUES = "(?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)";
    private static final String UPDATE =
            "UPDATE items SET " + COLUMNS + " = " + VALUES + " WHERE key = ?1 AND stamp = ?2";
    private static final String INSERT = "INSERT INTO items (key, " + COLUMNS.substring(1) + " VALUES (?1, "
            + VALUES.substring(1) + " ON CONFLICT DO UPDATE SET " + COLUMNS + " = " + VALUES + " WHERE ?2 IS NULL";
    private static final String DELETE = "DELETE FROM items WHERE key = ?1 AND stamp = coalesce(?2, stamp)";

    private static final String SELECT = "SELECT key, stamp, format, head, body, discard_at FROM items";

    /** Keys and positions are printable ASCII, so all lie below DEL. */
    private static final String ABOVE_ASCII = "\u007F";

    private static final int SCAN_SIZE = 100;

    private final Database database;

    /** Opens the store in a directory, which is made if need be. */
    public SqliteStore(Path directory) {
        database = new Database(createDirectory(directory).resolve(FILE_NAME));
    }

    /** A new directory is made readable by its owner alone. */
    public static Path createDirectory(Path directory) {
        try {
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
                if (directory.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
                }
            }
        } catch (IOException failure) {
            throw new StoreUnavailable("cannot make the data directory " + directory + " (" + failure + ")", failure);
        }
        return directory;
    }

    @Override
    public Optional<Item> get(String key) {
        return database.query(SELECT + " WHERE key = ?", SqliteStore::item, key).stream()
                .findFirst();
    }

    @Override
    public Page<Item> scan(String prefix, @Nullable String after) {
        List<Item> items = database.query(
                SELECT + " WHERE key > ? AND key < ? ORDER BY key LIMIT ?",
                SqliteStore::item,
                requireNonNullElse(after, prefix),
                prefix + ABOVE_ASCII,
                SCAN_SIZE);
        return new Page<>(
                items,
                items.size() < SCAN_SIZE ? null : items.get(SCAN_SIZE - 1).key());
    }

    @Override
    public boolean commit(List<Write> writes) {
        // One statement is a transaction by itself.
        return writes.size() == 1
                ? apply(writes.get(0))
                : database.transaction(() -> writes.stream().allMatch(this::apply));
    }

    private boolean apply(Write write) {
        Item item = write.item();
        if (item == null) {
            return database.update(DELETE, write.key(), write.expected()) == 1
                    || write.permits(get(write.key()).map(Item::stamp).orElse(Write.ABSENT));
        }
        Long discardAt = item.discardAt() == null ? null : item.discardAt().toEpochMilli();
        @Nullable
        Object[] fixed = {
            write.key(),
            write.expected(),
            item.stamp(),
            item.format(),
            Change.isFollowed(write.key(), item.stamp()),
            discardAt,
            item.head(),
            item.body()
        };
        @Nullable Object[] parameters = Arrays.copyOf(fixed, fixed.length + 2 * Index.values().length);
        for (IndexEntry entry : write.indexEntries()) {
            int column = fixed.length + 2 * entry.partition().index().ordinal();
            parameters[column] = entry.partition().name();
            parameters[column + 1] = entry.position();
        }
        return database.update(write.permits(Write.ABSENT) ? INSERT : UPDATE, parameters) == 1;
    }

    @Override
    public List<Entry> list(IndexPartition partition, Direction direction, @Nullable String past, int limit) {
        boolean ascending = direction == Direction.ASCENDING;
        String position = Json.name(partition.index()) + "_position";
        String sql = "SELECT " + position + ", key, format, head FROM items WHERE " + Json.name(partition.index())
                + "_shelf = ? AND " + position + (ascending ? " > ?" : " < ?") + " ORDER BY " + position
                + (ascending ? " ASC" : " DESC") + " LIMIT ?";
        Database.RowReader<Entry> entry =
                row -> new Entry(row.getString(1), row.getString(2), row.getInt(3), row.getString(4));
        return database.query(
                sql, entry, partition.name(), requireNonNullElse(past, ascending ? "" : ABOVE_ASCII), limit);
    }

    @Override
    public int drain(Consumer<Change> consumer) {
        List<Logged> waiting = database.query(
                "SELECT number, key, old_format, old_head, format, head FROM changes ORDER BY number LIMIT ?",
                Logged::read,
                BATCH);
        long done = 0;
        try {
            for (Logged logged : waiting) {
                consumer.accept(logged.change());
                done = logged.number();
            }
            return waiting.size();
        } finally {
            if (done > 0) {
                database.update("DELETE FROM changes WHERE number <= ?", done);
            }
        }
    }

    /** Does what DynamoDB's time to live does, and empties the log, where erased text would otherwise linger. */
    public void discardExpired(Instant now) {
        database.update("DELETE FROM items WHERE discard_at < ?", now.toEpochMilli());
        database.query("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getInt(1));
    }

    @Override
    public void close() {
        database.close();
    }

    private static Item item(ResultSet row) throws SQLException {
        return new Item(
                row.getString(1),
                row.getString(2),
                row.getInt(3),
                row.getString(4),
                row.getString(5),
                time(row.getLong(6)));
    }

    private static @Nullable Instant time(long millis) {
        return millis == 0 ? null : Instant.ofEpochMilli(millis);
    }

    private record Logged(long number, Change change) {
        static Logged read(ResultSet row) throws SQLException {
            String oldHead = row.getString(4);
            Change.Version before = oldHead == null ? null : new Change.Version(row.getInt(3), oldHead);
            return new Logged(
                    row.getLong(1),
                    new Change(row.getString(2), before, new Change.Version(row.getInt(5), row.getString(6))));
        }
    }
}
