package io.turnwise.archive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.turnwise.auth.Site;
import io.turnwise.auth.SiteKey;
import io.turnwise.http.IdempotencyRecord;
import io.turnwise.lobby.Challenge;
import io.turnwise.lobby.OpenChallenges;
import io.turnwise.match.MatchHead;
import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.player.CountedMatch;
import io.turnwise.player.Player;
import io.turnwise.player.Rank;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Item;
import io.turnwise.store.Store;
import io.turnwise.store.Versioned;
import io.turnwise.webhook.Delivery;
import io.turnwise.webhook.WebhookHealth;
import io.turnwise.webhook.Webhooks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one site has stored, as a line of JSON an item, which is the same for every store. The first line says
 * what the text is, and the last how many items it holds, so that one which was cut short is known.
 */
public final class SiteArchive {
    private static final String KIND = "turnwise-site";
    private static final int VERSION = 1;

    /** What is left out runs out by itself, or is on its way to a webhook. */
    private static final List<Owned<?>> TYPES = List.of(
            byName(Site.TYPE, Site::id),
            byName(SiteKey.TYPE, SiteKey::site),
            byName(Player.TYPE, Player::site),
            byName(Rank.TYPE, Rank::site),
            byName(MatchHead.TYPE, match -> match.settings().site()),
            byName(Challenge.TYPE, Challenge::site),
            byName(Webhooks.TYPE, Webhooks::site),
            byName(Delivery.TYPE, delivery -> delivery.event().site()),
            byId(WebhookHealth.TYPE, WebhookHealth::webhook),
            byId(CountedMatch.TYPE, CountedMatch::match),
            byId(IdempotencyRecord.TYPE, IdempotencyRecord::resource),
            byId(OpenChallenges.TYPE, open -> open.ids().get(0)));

    private final Store store;
    private final Documents documents;

    private record Header(String kind, int version, String site) {}

    /** An item, or with only {@code items} the last line. */
    private record Entry(
            @Nullable String key,
            int format,
            @Nullable String head,
            @Nullable String body,
            @Nullable Long items) {}

    private record Owned<T extends Document>(DocumentType<T> type, BiPredicate<T, String> isOf) {
        Optional<Document> read(String key, int format, String head, String site) {
            return type.idIn(key)
                    .map(id -> type.decode(format, head))
                    .filter(document -> isOf.test(document, site))
                    .map(Document.class::cast);
        }
    }

    /** How many items a restore wrote, and how many it left as the store already had them. */
    public record Restored(String site, long written, long kept) {}

    public SiteArchive(Store store, Documents documents) {
        this.store = store;
        this.documents = documents;
    }

    /** Gives each line in turn, and returns how many items there were. */
    public long export(String site, Consumer<String> lines, Runnable onItem) {
        if (documents.find(Site.TYPE, site).isEmpty()) {
            throw new IllegalArgumentException("there is no site with the id '" + site + "'");
        }
        lines.accept(Json.write(new Header(KIND, VERSION, site)));
        var count = new AtomicLong();
        store.scanAll("").filter(item -> isOf(item, site)).forEach(item -> {
            lines.accept(Json.writeAscii(new Entry(item.key(), item.format(), item.head(), item.body(), null)));
            count.incrementAndGet();
            onItem.run();
        });
        lines.accept(Json.write(Map.of("items", count.get())));
        return count.get();
    }

    /** A text that can be read more than once. */
    @FunctionalInterface
    public interface Source {
        Stream<String> lines() throws IOException;
    }

    /** Reads every line, writes nothing, and returns how many items there are. A text that passes can be restored whole. */
    public static long check(Source source) {
        var count = new AtomicLong();
        read(source, document -> true, (document, body) -> count.incrementAndGet());
        return count.get();
    }

    /**
     * Writes the items that the store lacks, so it may be run again. Nothing is announced, and no rating is counted.
     * Players come first: a running sweep may end a restored match or challenge, and would take a missing player as erased.
     */
    public Restored restore(Source source, Runnable onItem) {
        var written = new AtomicLong();
        var kept = new AtomicLong();
        Predicate<Document> early = document -> document instanceof Player || document instanceof Rank;
        BiConsumer<Document, String> add = (document, body) -> {
            (documents.attempt(() -> restore(document, body)) ? written : kept).incrementAndGet();
            onItem.run();
        };
        read(source, early, add);
        String site = read(source, early.negate(), add);
        return new Restored(site, written.get(), kept.get());
    }

    private boolean restore(Document document, String body) {
        if (document instanceof Site site) {
            return restoreSite(site);
        }
        if (document instanceof Player player) {
            requireNoNamesake(player);
        }
        boolean absent = store.get(document.key()).isEmpty();
        if (absent) {
            documents.commit(documents.insert(document, body).quietly());
        }
        return absent;
    }

    /** The restored matches would not be the namesake's, so they would count as an erased player's. */
    private void requireNoNamesake(Player player) {
        if (documents
                .find(Player.TYPE, player.itemId())
                .filter(other -> !other.ref().equals(player.ref()))
                .isPresent()) {
            throw new IllegalArgumentException("the store already has another player '"
                    + player.ref().id() + "'; erase that one, or restore into an empty store");
        }
    }

    /** A server makes the site "local" for itself. A key that its site did not list could never be rotated out. */
    private boolean restoreSite(Site site) {
        Versioned<Site> stored = documents.read(Site.TYPE, site.id());
        List<String> own = stored.document().map(Site::keys).orElse(List.of());
        boolean lacking = stored.document().isEmpty() || !own.containsAll(site.keys());
        if (lacking) {
            documents.commit(stored.put(site.withKeys(
                    Stream.concat(site.keys().stream(), own.stream()).distinct().toList())));
        }
        return lacking;
    }

    /** Returns the site's id. */
    private static String read(Source source, Predicate<Document> wanted, BiConsumer<Document, String> items) {
        try (Stream<String> lines = source.lines()) {
            return read(lines.iterator(), (document, body) -> {
                if (wanted.test(document)) {
                    items.accept(document, body);
                }
            });
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static String read(Iterator<String> lines, BiConsumer<Document, String> items) {
        String site = header(lines.hasNext() ? lines.next() : "").site();
        for (long count = 0; lines.hasNext(); count++) {
            String place = "line " + (count + 2);
            Entry entry = at(place, () -> Json.read(lines.next(), Entry.class));
            if (entry.items() != null) {
                if (entry.items() != count) {
                    throw new IllegalArgumentException(
                            "the export should hold " + entry.items() + " items, but has " + count);
                }
                return site;
            }
            Document document = at(
                    place,
                    () -> owned(requireNonNull(entry.key()), entry.format(), requireNonNull(entry.head()), site)
                            .orElseThrow(
                                    () -> new IllegalArgumentException("it is no item of the site '" + site + "'")));
            items.accept(document, requireNonNullElse(entry.body(), ""));
        }
        throw new IllegalArgumentException("the export is cut short: its last line is missing");
    }

    private static Header header(String line) {
        if (!line.contains("\"" + KIND + "\"")) {
            throw new IllegalArgumentException("this is not a file that 'turnwise site export' wrote");
        }
        Header header = at("line 1", () -> Json.read(line.substring(line.indexOf('{')), Header.class));
        if (header.version() > VERSION) {
            throw new IllegalArgumentException("the export has version " + header.version()
                    + ", from a newer release; this release reads up to " + VERSION);
        }
        return header;
    }

    private static <T> T at(String place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RuntimeException unreadable) {
            throw new IllegalArgumentException(
                    place + " of the export cannot be read: " + unreadable.getMessage(), unreadable);
        }
    }

    /** An unreadable item stops the export only if it may be this site's. */
    private static boolean isOf(Item item, String site) {
        try {
            return owned(item.key(), item.format(), item.head(), site).isPresent();
        } catch (RuntimeException unreadable) {
            if (item.head().contains(site)
                    || Secrets.isIdOf(item.key().substring(item.key().indexOf('/') + 1), site)) {
                throw new IllegalStateException(
                        item.key() + " cannot be exported: " + unreadable.getMessage(), unreadable);
            }
            return false;
        }
    }

    private static Optional<Document> owned(String key, int format, String head, String site) {
        return TYPES.stream()
                .flatMap(type -> type.read(key, format, head, site).stream())
                .findFirst();
    }

    private static <T extends Document> Owned<T> byName(DocumentType<T> type, Function<T, String> site) {
        return new Owned<>(type, (document, wanted) -> site.apply(document).equals(wanted));
    }

    private static <T extends Document> Owned<T> byId(DocumentType<T> type, Function<T, String> id) {
        return new Owned<>(type, (document, wanted) -> Secrets.isIdOf(id.apply(document), wanted));
    }
}
