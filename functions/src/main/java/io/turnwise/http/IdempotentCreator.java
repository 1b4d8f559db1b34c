package io.turnwise.http;

import io.turnwise.auth.Caller;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Creates resources at most once for each {@code Idempotency-Key}, by committing a record of it together with them. */
public final class IdempotentCreator {
    private static final Duration REMEMBERED_FOR = Duration.ofHours(24);
    private static final int MAX_KEY_LENGTH = 255;

    private final Documents documents;

    /** A resource that is ready to be committed, with the answer to give once it is. */
    public record Draft(String id, List<Write> writes, Response answer) {}

    public IdempotentCreator(Documents documents) {
        this.documents = documents;
    }

    /**
     * Commits a draft, unless this request has been carried out before.
     *
     * @param repeat the answer for the id of the resource that the earlier request made
     */
    public Response once(Request request, Caller caller, Supplier<Draft> draft, Function<String, Response> repeat) {
        return once(request, caller, REMEMBERED_FOR, draft, repeat);
    }

    /** The same, remembering the key for another time than a day. */
    public Response once(
            Request request,
            Caller caller,
            Duration remembered,
            Supplier<Draft> draft,
            Function<String, Response> repeat) {
        Optional<String> recordId = request.header("idempotency-key").map(key -> recordId(request, caller, key));
        return documents.attempt(() -> {
            if (recordId.isEmpty()) {
                return commit(draft.get(), List.of());
            }
            String body = Secrets.digest(Json.canonical(request.tree()));
            Versioned<IdempotencyRecord> stored = documents.read(IdempotencyRecord.TYPE, recordId.get());
            Optional<IdempotencyRecord> earlier = stored.document();
            if (earlier.isEmpty()) {
                Draft made = draft.get();
                Instant expiry = request.arrivedAt().plus(remembered);
                return commit(
                        made, List.of(stored.put(new IdempotencyRecord(recordId.get(), body, made.id(), expiry))));
            }
            if (!earlier.get().request().equals(body)) {
                throw ErrorCode.IDEMPOTENCY_CONFLICT.because("this Idempotency-Key was already used with another body");
            }
            return repeat.apply(earlier.get().resource()).replayed(true);
        });
    }

    private Response commit(Draft draft, List<Write> record) {
        documents.commit(Stream.concat(draft.writes().stream(), record.stream()).toList());
        return draft.answer();
    }

    private static String recordId(Request request, Caller caller, String key) {
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw ErrorCode.INVALID_REQUEST.because(
                    "Idempotency-Key must have from 1 to " + MAX_KEY_LENGTH + " characters");
        }
        String player =
                caller instanceof Caller.SignedIn signedIn ? signedIn.player().handle() : "";
        return Secrets.digest(String.join("\n", caller.site(), player, String.join("/", request.segments()), key));
    }
}
