package io.turnwise.store;

import io.turnwise.platform.Json;
import java.util.Optional;

/**
 * A type of document.
 *
 * @param name the start of its keys
 * @param format the layout that this release writes it in, and the newest that it reads
 */
public record DocumentType<T extends Document>(String name, Class<T> type, int format) {
    public String key(String id) {
        return name + "/" + id;
    }

    /** The id in a key of this type; empty for another type's key. */
    public Optional<String> idIn(String key) {
        return key.startsWith(name + "/") ? Optional.of(key.substring(name.length() + 1)) : Optional.empty();
    }

    /** Reads a head. Every stored document comes through here, so this is where an older format would be upgraded. */
    public T decode(int storedFormat, String head) {
        if (storedFormat > format) {
            throw new StoreUnavailable("this " + name + " is stored in format " + storedFormat
                    + " by a newer release; this release reads up to format " + format + " and has left it untouched");
        }
        return Json.read(head, type);
    }
}
