package io.turnwise.auth;

import io.turnwise.platform.Secrets;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Sites and their keys. A key is shown once, when it is made. */
public final class Sites {
    private static final String KEY_PREFIX = "tws_";
    private static final int ID_LENGTH = 12;

    private final Documents documents;
    private final Time time;
    private final RandomGenerator random;

    /** A site with a key that has just been made. */
    public record Issued(String id, String key) {}

    public Sites(Documents documents, Time time, RandomGenerator random) {
        this.documents = documents;
        this.time = time;
        this.random = random;
    }

    /** The id of the site whose key this is. */
    public Optional<String> ownerOf(String key) {
        String digest = Secrets.digest(key);
        return documents
                .find(SiteKey.TYPE, SiteKey.idOf(digest))
                .filter(stored -> Secrets.same(digest, stored.digest()))
                .map(SiteKey::site);
    }

    public Issued create(String name) {
        return addKey(Secrets.random(random, ID_LENGTH), name);
    }

    /** Gives a site one more key, making the site if need be. */
    public Issued addKey(String id, String name) {
        return grant(id, name, KEY_PREFIX + Secrets.secret(random));
    }

    /** Makes this the site's key, making the site if need be. If the key is new, all others stop working. */
    public Issued setKey(String id, String name, String key) {
        Optional<String> owner = ownerOf(key);
        if (owner.isEmpty()) {
            retireOthers(grant(id, name, key), time.now());
        }
        return new Issued(owner.orElse(id), key);
    }

    /** Gives a site a new key. The old ones go on working for the overlap, so that its servers can change over. */
    public Issued rotate(String id, Duration overlap) {
        Site site = documents
                .find(Site.TYPE, id)
                .orElseThrow(() -> new IllegalArgumentException("there is no site with the id '" + id + "'"));
        Issued issued = addKey(id, site.name());
        retireOthers(issued, time.now().plus(overlap));
        return issued;
    }

    /** Every site, newest first. */
    public List<Site> all() {
        return documents.walk(Site.TYPE, List.of(Site.ALL)).toList();
    }

    private Issued grant(String id, String name, String key) {
        var stored = new SiteKey(Secrets.digest(key), id, null);
        documents.run(() -> {
            Versioned<Site> current = documents.read(Site.TYPE, id);
            Site site = current.document().orElseGet(() -> new Site(id, name, time.now(), List.of()));
            var keys = new ArrayList<>(site.keys());
            keys.add(SiteKey.idOf(stored.digest()));
            documents.commit(current.put(site.withKeys(keys)), documents.overwrite(stored));
        });
        return new Issued(id, key);
    }

    private void retireOthers(Issued kept, Instant end) {
        String keptId = SiteKey.idOf(Secrets.digest(kept.key()));
        documents.run(() -> {
            Versioned<Site> current = documents.read(Site.TYPE, kept.id());
            Site site = current.document().orElseThrow();
            var live = new ArrayList<String>();
            for (String keyId : site.keys()) {
                Versioned<SiteKey> storedKey = documents.read(SiteKey.TYPE, keyId);
                storedKey.document().ifPresent(key -> {
                    live.add(keyId);
                    if (!keyId.equals(keptId)
                            && (key.discardAt() == null || key.discardAt().isAfter(end))) {
                        documents.commit(storedKey.put(new SiteKey(key.digest(), key.site(), end)));
                    }
                });
            }
            documents.commit(current.put(site.withKeys(live)));
        });
    }
}
