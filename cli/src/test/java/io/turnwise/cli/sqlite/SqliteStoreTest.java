package io.turnwise.cli.sqlite;

import io.turnwise.harness.Backend;
import io.turnwise.service.ClubScenarioTest;
import io.turnwise.service.RacesTest;
import io.turnwise.store.StoreContractTest;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Nested;

/** The service's tests of storage, on SQLite. */
class SqliteStoreTest {
    static final Backend SQLITE = directory -> Backend.Storage.of(new SqliteStore(directory));
    private static final List<Named<Backend>> ONLY_SQLITE = List.of(Named.of("SQLite", SQLITE));

    @Nested
    class Contract extends StoreContractTest {
        protected static List<Named<Backend>> backends() {
            return ONLY_SQLITE;
        }
    }

    @Nested
    class Races extends RacesTest {
        protected static List<Named<Backend>> backends() {
            return ONLY_SQLITE;
        }
    }

    @Nested
    class ClubScenario extends ClubScenarioTest {
        protected static List<Named<Backend>> backends() {
            return ONLY_SQLITE;
        }
    }
}
