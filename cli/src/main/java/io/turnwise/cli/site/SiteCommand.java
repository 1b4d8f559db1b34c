package io.turnwise.cli.site;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.turnwise.auth.Site;
import io.turnwise.auth.Sites;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.dynamo.Table;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import java.io.PrintWriter;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "site", description = "Make sites and their keys. This works while a server runs.")
public final class SiteCommand {
    private static final String JSON = "Print JSON.";

    @Spec
    CommandSpec spec;

    @Command(description = "Make a site, and print its key. The key cannot be shown again.")
    void create(
            @Parameters(paramLabel = "NAME", description = "What to call it in the list.") String name,
            @Mixin StorageOptions storage,
            @Option(names = "--json", description = JSON) boolean json) {
        if (name.isBlank() || name.length() > 100 || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a site's name is one line of 1 to 100 characters");
        }
        print(withSites(storage, sites -> sites.create(name)), json);
    }

    @Command(description = "List the sites.")
    void list(@Mixin StorageOptions storage, @Option(names = "--json", description = JSON) boolean json) {
        ArrayNode shown = Json.array();
        for (Site site : withSites(storage, Sites::all)) {
            shown.addObject()
                    .put("id", site.id())
                    .put("name", site.name())
                    .put("createdAt", Json.time(site.createdAt()));
            if (!json) {
                out().printf("%-12s  %s  %s%n", site.id(), Json.time(site.createdAt()), site.name());
            }
        }
        if (json) {
            out().println(Json.write(Json.object().set("items", shown)));
        }
    }

    @Command(description = "Give a site a new key. Its old keys go on working for a while, so nothing has to stop.")
    void rotate(
            @Parameters(paramLabel = "ID", description = "The site's id.") String id,
            @Option(
                            names = "--overlap-hours",
                            paramLabel = "N",
                            defaultValue = "24",
                            description =
                                    "How long the old keys still work (default: 24). Give 0 for a key that has leaked.")
                    int overlapHours,
            @Mixin StorageOptions storage,
            @Option(names = "--json", description = JSON) boolean json) {
        if (overlapHours < 0) {
            throw new IllegalArgumentException("--overlap-hours cannot be negative");
        }
        print(withSites(storage, sites -> sites.rotate(id, Duration.ofHours(overlapHours))), json);
    }

    private void print(Sites.Issued issued, boolean json) {
        out().println(
                        json
                                ? Json.write(issued)
                                : "Site id:  " + issued.id() + System.lineSeparator() + "Site key: " + issued.key());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private static <T> T withSites(StorageOptions storage, Function<Sites, T> work) {
        try {
            Optional<Table> table = storage.table();
            if (table.isPresent()) {
                return work.apply(sites(table.get().store()));
            }
            try (var sqlite = new SqliteStore(storage.directory())) {
                return work.apply(sites(sqlite));
            }
        } catch (StoreUnavailable failure) {
            // An operator needs the cause that an API's caller is spared, such as a missing table or permission.
            throw storage.isDeployed() && failure.getCause() != null
                    ? new IllegalStateException(failure.getCause().getMessage(), failure)
                    : failure;
        }
    }

    private static Sites sites(Store store) {
        var random = new SecureRandom();
        return new Sites(
                new Documents(store, Time.SYSTEM, random, new Log(System.err::println, Time.SYSTEM, false)),
                Time.SYSTEM,
                random);
    }
}
