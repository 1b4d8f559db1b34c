package io.turnwise.cli.sqlite;

import io.turnwise.store.StoreUnavailable;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One connection, used by one thread at a time. SQLite has one writer anyway, and its statements take microseconds. */
final class Database implements AutoCloseable {
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    Database(Path file) {
        try {
            var settings = new Properties();
            // The driver would otherwise ask for the last row id after every insert.
            settings.setProperty("jdbc.get_generated_keys", "false");
            connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri(), settings);
            Schema.prepare(connection);
        } catch (SQLException failure) {
            throw new StoreUnavailable("cannot open " + file + ": " + failure.getMessage(), failure);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... parameters) {
        try (ResultSet rows = prepare(sql, parameters).executeQuery()) {
            var found = new ArrayList<T>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (SQLException failure) {
            throw unavailable(sql, failure);
        }
    }

    /** Returns how many rows changed. */
    synchronized int update(String sql, @Nullable Object... parameters) {
        try {
            return prepare(sql, parameters).executeUpdate();
        } catch (SQLException failure) {
            throw unavailable(sql, failure);
        }
    }

    /** Keeps what the work wrote only if it returns true. */
    synchronized boolean transaction(BooleanSupplier work) {
        update("BEGIN IMMEDIATE");
        boolean committed = false;
        try {
            if (work.getAsBoolean()) {
                update("COMMIT");
                committed = true;
            }
            return committed;
        } finally {
            if (!committed) {
                update("ROLLBACK");
            }
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] parameters) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    private StoreUnavailable unavailable(String sql, SQLException failure) {
        // The driver finalises a statement that has failed, so it has to be prepared anew.
        statements.remove(sql);
        return new StoreUnavailable("the database is busy or failing; it is safe to send the request again", failure);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new StoreUnavailable("the database could not be closed", failure);
        }
    }
}
