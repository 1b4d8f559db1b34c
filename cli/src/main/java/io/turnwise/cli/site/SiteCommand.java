package io.turnwise.cli.site;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.turnwise.archive.SiteArchive;
import io.turnwise.auth.Site;
import io.turnwise.auth.Sites;
import io.turnwise.cli.arena.Progress;
import io.turnwise.cli.sqlite.SqliteStore;
import io.turnwise.dynamo.Table;
import io.turnwise.platform.Json;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "site",
        description = "Make sites and their keys, and move a site to another store. This works while a server runs.")
public final class SiteCommand {
    private static final String JSON = "Print JSON.";
    private static final int UNKNOWN_LENGTH = -1;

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

    @Command(description = "Write everything that a site has stored. The file holds its secrets.")
    void export(
            @Parameters(paramLabel = "ID", description = "The site's id.") String id,
            @Option(
                            names = "--out",
                            paramLabel = "FILE",
                            description = "Write here, readable by you alone, and not to standard output.")
                    @Nullable
                    Path file,
            @Mixin StorageOptions storage)
            throws IOException {
        if (file == null) {
            export(id, storage, out());
            return;
        }
        // A temporary file is its owner's alone, and an export that fails replaces no earlier one.
        Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), "export", ".partial");
        try {
            try (var writer = new PrintWriter(Files.newBufferedWriter(partial))) {
                export(id, storage, writer);
            }
            Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    @Command(description = "Put an exported site into a store. It adds only what is missing, so it may be run again.")
    void restore(
            @Parameters(paramLabel = "FILE", description = "What 'site export' wrote.") Path file,
            @Mixin StorageOptions storage)
            throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("there is no file " + file);
        }
        @SuppressWarnings("StreamResourceLeak") // The archive closes each stream that it asks for.
        SiteArchive.Source source = () -> Files.lines(file);
        SiteArchive.Restored restored;
        try (ProgressBar bar = Progress.bar("Restoring", SiteArchive.check(source), err())) {
            restored = withStore(storage, store -> archive(store).restore(source, bar::step));
        }
        out().println("Restored " + restored.written() + " items of the site " + restored.site() + "; "
                + restored.kept() + " were there already.");
    }

    private void export(String id, StorageOptions storage, PrintWriter writer) throws IOException {
        try (ProgressBar bar = Progress.bar("Exporting", UNKNOWN_LENGTH, err())) {
            withStore(storage, store -> archive(store).export(id, writer::println, bar::step));
        }
        if (writer.checkError()) {
            throw new IOException("the export could not be written in full");
        }
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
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
        return withStore(storage, store -> work.apply(new Sites(documents(store), Time.SYSTEM, new SecureRandom())));
    }

    private static <T> T withStore(StorageOptions storage, Function<Store, T> work) {
        try {
            Optional<Table> table = storage.table();
            if (table.isPresent()) {
                return work.apply(table.get().store());
            }
            try (var sqlite = new SqliteStore(storage.directory())) {
                return work.apply(sqlite);
            }
        } catch (StoreUnavailable failure) {
            // An operator needs the cause that an API's caller is spared, such as a missing table or permission.
            throw storage.isDeployed() && failure.getCause() != null
                    ? new IllegalStateException(failure.getCause().getMessage(), failure)
                    : failure;
        }
    }

    private static SiteArchive archive(Store store) {
        return new SiteArchive(store, documents(store));
    }

    private static Documents documents(Store store) {
        return new Documents(store, Time.SYSTEM, new SecureRandom(), new Log(System.err::println, Time.SYSTEM, false));
    }
}
