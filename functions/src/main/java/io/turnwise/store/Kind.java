package io.turnwise.store;

import io.turnwise.platform.Json;
import java.util.Optional;

/** A type of document, and the start of its keys. */
public record Kind<T extends Document>(String name, Class<T> type) {
    /** The layout that this release writes, and the newest that it reads. */
    public static final int FORMAT = 1;

    public String key(String id) {
        return name + "/" + id;
    }

    /** The id in a key of this kind; empty for another kind's key. */
    public Optional<String> idIn(String key) {
        return key.startsWith(name + "/") ? Optional.of(key.substring(name.length() + 1)) : Optional.empty();
    }

    /** Reads a head. Every stored document comes through here, so this is where an older format would be upgraded. */
    public T decode(int format, String head) {
        if (format > FORMAT) {
            throw new StoreUnavailable("this " + name + " is stored in format " + format
                    + " by a newer release; this release reads up to format " + FORMAT + " and has left it untouched");
        }
        return Json.read(head, type);
    }
}
