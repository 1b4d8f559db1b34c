package io.turnwise.cli.sqlite;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** The SQLite file's layout, whose version is its {@code user_version}. */
final class Schema {
    /** Entry {@code n} takes a file from version {@code n} to the next. A released entry is never edited. */
    private static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE items (
                key TEXT NOT NULL PRIMARY KEY,
                stamp TEXT NOT NULL, format INTEGER NOT NULL, followed INTEGER NOT NULL, discard_at INTEGER,
                owner_shelf TEXT, owner_position TEXT, first_shelf TEXT, first_position TEXT,
                second_shelf TEXT, second_position TEXT, due_shelf TEXT, due_position TEXT,
                head TEXT NOT NULL, body TEXT NOT NULL);
            CREATE INDEX by_owner ON items (owner_shelf, owner_position) WHERE owner_shelf IS NOT NULL;
            CREATE INDEX by_first ON items (first_shelf, first_position) WHERE first_shelf IS NOT NULL;
            CREATE INDEX by_second ON items (second_shelf, second_position) WHERE second_shelf IS NOT NULL;
            CREATE INDEX by_due ON items (due_shelf, due_position) WHERE due_shelf IS NOT NULL;
            CREATE INDEX by_discard ON items (discard_at) WHERE discard_at IS NOT NULL;

            CREATE TABLE changes (
                number INTEGER PRIMARY KEY, key TEXT NOT NULL,
                old_format INTEGER, old_head TEXT, format INTEGER NOT NULL, head TEXT NOT NULL);
            CREATE TRIGGER log_insert AFTER INSERT ON items WHEN new.followed BEGIN
                INSERT INTO changes (key, format, head) VALUES (new.key, new.format, new.head);
            END;
            CREATE TRIGGER log_update AFTER UPDATE ON items WHEN new.followed BEGIN
                INSERT INTO changes (key, old_format, old_head, format, head)
                VALUES (new.key, old.format, old.head, new.format, new.head);
            END;
            """, """
            ALTER TABLE items ADD COLUMN tag_shelf TEXT;
            ALTER TABLE items ADD COLUMN tag_position TEXT;
            CREATE INDEX by_tag ON items (tag_shelf, tag_position) WHERE tag_shelf IS NOT NULL;
            """);

    private Schema() {}

    /** Brings a file up to date in one transaction. One from a newer release is refused before anything is written. */
    static void prepare(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement()) {
            sql.execute("PRAGMA busy_timeout = 10000");
            int found = version(sql);
            // With the log and NORMAL, a commit survives the process's death, and a power cut cannot corrupt the file.
            sql.execute("PRAGMA journal_mode = WAL");
            sql.execute("PRAGMA synchronous = NORMAL");
            sql.execute("PRAGMA secure_delete = ON");
            // Each checkpoint costs two syncs, and copies a page once however often it has changed.
            sql.execute("PRAGMA wal_autocheckpoint = 8000");
            sql.execute("PRAGMA temp_store = MEMORY");
            sql.execute("PRAGMA cache_size = -32768");
            if (found < MIGRATIONS.size()) {
                sql.execute("BEGIN IMMEDIATE");
                for (String migration : MIGRATIONS.subList(version(sql), MIGRATIONS.size())) {
                    sql.executeUpdate(migration);
                }
                sql.execute("PRAGMA user_version = " + MIGRATIONS.size());
                sql.execute("COMMIT");
            }
        }
    }

    private static int version(Statement sql) throws SQLException {
        try (ResultSet row = sql.executeQuery("PRAGMA user_version")) {
            int version = row.getInt(1);
            if (version > MIGRATIONS.size()) {
                throw new SQLException(
                        "it has schema version " + version + " from a newer release; this release reads up to "
                                + MIGRATIONS.size() + " and has left it untouched");
            }
            return version;
        }
    }
}
