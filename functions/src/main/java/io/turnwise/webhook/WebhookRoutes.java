package io.turnwise.webhook;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.auth.Caller;
import io.turnwise.http.Field;
import io.turnwise.http.IdempotentCreator;
import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.http.Response;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Refusal;
import io.turnwise.platform.Secrets;
import io.turnwise.store.Direction;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Versioned;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A site's webhooks over HTTP. */
public final class WebhookRoutes {
    private static final int MAX_WEBHOOKS = 20;
    private static final int MAX_URL_LENGTH = 2000;
    private static final int SECRET_BYTES = 32;

    private final Documents documents;
    private final IdempotentCreator creator;
    private final AddressGuard guard;
    private final RandomGenerator random;

    public WebhookRoutes(Documents documents, IdempotentCreator creator, AddressGuard guard, RandomGenerator random) {
        this.documents = documents;
        this.creator = creator;
        this.guard = guard;
        this.random = random;
    }

    public Response create(Request request, Caller caller) {
        Field body = request.json("url", "events");
        String url = body.get("url").text(MAX_URL_LENGTH).strip();
        guard.objection(url).ifPresent(objection -> {
            throw body.get("url").invalid(objection);
        });
        List<EventType> events = body.get("events")
                .optional(list -> list.list(EventType::read))
                .filter(named -> !named.isEmpty())
                .orElse(EventType.DEFAULTS);
        Supplier<IdempotentCreator.Draft> draft = () -> {
            Versioned<Webhooks> stored = documents.read(Webhooks.TYPE, caller.site());
            var endpoints = new ArrayList<>(Webhooks.in(stored));
            if (endpoints.size() >= MAX_WEBHOOKS) {
                throw ErrorCode.NOT_ALLOWED.because("a site may have at most " + MAX_WEBHOOKS + " webhooks");
            }
            var endpoint = new Webhooks.Endpoint(
                    Secrets.id(random, caller.site()),
                    url,
                    events.stream().distinct().toList(),
                    secret(),
                    request.arrivedAt());
            endpoints.add(endpoint);
            return new IdempotentCreator.Draft(
                    endpoint.id(), List.of(stored.put(new Webhooks(caller.site(), endpoints))), created(endpoint));
        };
        return creator.once(request, caller, draft, id -> created(find(caller, id)));
    }

    public Response list(Request request, Caller caller) {
        List<Webhooks.Endpoint> endpoints = Webhooks.in(documents.read(Webhooks.TYPE, caller.site()));
        return Paging.answer(
                Paging.of(request)
                        .slice(endpoints, endpoint -> IndexPartition.position(endpoint.createdAt()) + endpoint.id()),
                this::show);
    }

    public Response delete(Request request, Caller caller) {
        String id = request.path("webhook");
        if (!Secrets.isIdOf(id, caller.site())) {
            throw notFound();
        }
        documents.run(() -> {
            Versioned<Webhooks> stored = documents.read(Webhooks.TYPE, caller.site());
            var endpoints = new ArrayList<>(Webhooks.in(stored));
            if (endpoints.removeIf(endpoint -> endpoint.id().equals(id))) {
                documents.commit(
                        stored.put(new Webhooks(caller.site(), endpoints)),
                        documents.remove(WebhookHealth.TYPE.key(id)));
            }
        });
        return Response.noContent();
    }

    public Response enable(Request request, Caller caller) {
        request.json();
        Webhooks.Endpoint endpoint = find(caller, request.path("webhook"));
        documents.run(() -> documents.commit(documents.remove(WebhookHealth.TYPE.key(endpoint.id()))));
        return Response.ok(show(endpoint));
    }

    public Response deliveries(Request request, Caller caller) {
        Paging paging = Paging.of(request);
        List<IndexPartition> partitions =
                Delivery.partitionOf(find(caller, request.path("webhook")).id()).shards();
        return Paging.answer(
                documents.list(
                        Delivery.TYPE,
                        partitions,
                        Direction.DESCENDING,
                        paging.past(),
                        paging.limit(),
                        delivery -> true),
                Delivery::show);
    }

    private Webhooks.Endpoint find(Caller caller, String id) {
        return Webhooks.find(documents, caller.site(), id).orElseThrow(WebhookRoutes::notFound);
    }

    /** In the form that Standard Webhooks' libraries take. */
    private String secret() {
        var bytes = new byte[SECRET_BYTES];
        random.nextBytes(bytes);
        return "whsec_" + Base64.getEncoder().encodeToString(bytes);
    }

    private static Refusal notFound() {
        return ErrorCode.NOT_FOUND.because("this site has no such webhook");
    }

    private Response created(Webhooks.Endpoint endpoint) {
        return Response.json(201, show(endpoint).put("secret", endpoint.secret()));
    }

    private ObjectNode show(Webhooks.Endpoint endpoint) {
        ObjectNode shown = Json.object().put("id", endpoint.id()).put("url", endpoint.url());
        endpoint.events().stream().map(EventType::id).forEach(shown.putArray("events")::add);
        shown.put("status", WebhookHealth.isDisabled(documents, endpoint.id()) ? "disabled" : "enabled");
        return shown.put("createdAt", Json.time(endpoint.createdAt()));
    }
}
