package io.turnwise.webhook;

import io.turnwise.http.Field;
import io.turnwise.platform.Json;
import java.util.List;
import java.util.stream.Stream;

/** What a webhook can be told of. */
public enum EventType {
    MATCH_CREATED,
    MATCH_UPDATED,
    MATCH_FINISHED,
    CHALLENGE_CREATED,
    CHALLENGE_CLOSED,
    MATCH_RATED;

    /** What a webhook gets unless it names its events. A receiver must never be surprised by a new kind. */
    static final List<EventType> DEFAULTS =
            List.of(MATCH_CREATED, MATCH_UPDATED, MATCH_FINISHED, CHALLENGE_CREATED, CHALLENGE_CLOSED);

    /** The name in the API, such as {@code match.created}. */
    String id() {
        return Json.name(this).replace('-', '.');
    }

    static EventType read(Field field) {
        List<String> ids = Stream.of(values()).map(EventType::id).toList();
        return values()[ids.indexOf(field.choice(ids.toArray(String[]::new)))];
    }
}
