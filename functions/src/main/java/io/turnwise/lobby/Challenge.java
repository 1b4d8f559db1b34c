package io.turnwise.lobby;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.turnwise.auth.PlayerRef;
import io.turnwise.match.Clock;
import io.turnwise.match.NewMatch;
import io.turnwise.match.Visibility;
import io.turnwise.match.web.ClockJson;
import io.turnwise.match.web.OptionsJson;
import io.turnwise.platform.Json;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An invitation to a match.
 *
 * @param from null once that player has been erased
 * @param to who is challenged; null if it is open to all, or once that player has been erased
 * @param taker who accepted it
 */
public record Challenge(
        String id,
        String site,
        Proposal proposal,
        @Nullable PlayerRef from,
        @Nullable PlayerRef to,
        @Nullable PlayerRef taker,
        State status,
        @Nullable String matchId,
        Instant updatedAt)
        implements Document {
    public static final DocumentType<Challenge> TYPE = new DocumentType<>("challenge", Challenge.class, 2);

    private static final Duration KEPT_AFTER_CLOSING = Duration.ofDays(30);

    /** What has become of a challenge. */
    public enum State {
        OPEN,
        ACCEPTED,
        DECLINED,
        WITHDRAWN,
        EXPIRED
    }

    /** The challenger's seat. */
    public enum SeatChoice {
        FIRST,
        SECOND,
        RANDOM
    }

    /**
     * What never changes.
     *
     * @param direct whether it was sent to one player
     * @param metadata the site's own JSON object, which its match takes over
     * @param options those that are not at their default
     */
    public record Proposal(
            String game,
            boolean direct,
            SeatChoice seat,
            @Nullable Clock clock,
            boolean rated,
            Visibility visibility,
            Instant createdAt,
            Instant expiresAt,
            @Nullable String metadata,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Object> options) {
        public Proposal {
            options = requireNonNullElse(options, Map.of());
        }
    }

    /** The partitions that hold every challenge that names a player. */
    public static List<IndexPartition> partitionsOf(String handle) {
        return List.of(partition(Index.FIRST, handle), partition(Index.SECOND, handle));
    }

    /** The site's challenges that any player may take now, or all its others. */
    static IndexPartition partitionOf(String site, boolean openToAll) {
        return new IndexPartition(Index.OWNER, "challenges/" + site + (openToAll ? "/open" : "/other"));
    }

    private static IndexPartition partition(Index index, String handle) {
        return new IndexPartition(index, "challenges/" + handle);
    }

    String metadata() {
        return requireNonNullElse(proposal.metadata(), NewMatch.Labels.NO_METADATA);
    }

    boolean isOpenToAll() {
        return status == State.OPEN && !proposal.direct();
    }

    /** The challenge as it stands at a time, whether or not the sweep has stored its expiry. */
    Challenge at(Instant now) {
        return status == State.OPEN && !now.isBefore(proposal.expiresAt())
                ? closed(State.EXPIRED, proposal.expiresAt())
                : this;
    }

    Challenge closed(State end, Instant now) {
        return new Challenge(id, site, proposal, from, to, taker, end, matchId, now);
    }

    Challenge accepted(PlayerRef player, String match, Instant now) {
        return new Challenge(id, site, proposal, from, to, player, State.ACCEPTED, match, now);
    }

    /** Without a player; and withdrawn, if it was open. */
    Challenge erased(String handle, Instant now) {
        UnaryOperator<@Nullable PlayerRef> keep =
                player -> player == null || player.handle().equals(handle) ? null : player;
        var erased = new Challenge(
                id, site, proposal, keep.apply(from), keep.apply(to), keep.apply(taker), status, matchId, updatedAt);
        return status == State.OPEN ? erased.closed(State.WITHDRAWN, now) : erased;
    }

    /** Its metadata is for the site alone. */
    public ObjectNode show(boolean forSite) {
        ObjectNode shown = Json.object()
                .put("id", id)
                .put("game", proposal.game())
                .put("from", from == null ? null : from.id())
                .put("to", to == null ? null : to.id())
                .put("seat", Json.name(proposal.seat()))
                .set("clock", proposal.clock() == null ? null : ClockJson.show(proposal.clock()));
        shown.set("options", OptionsJson.show(proposal.game(), proposal.options()));
        if (forSite) {
            shown.putRawValue("metadata", new RawValue(metadata()));
        }
        return shown.put("rated", proposal.rated())
                .put("visibility", Json.name(proposal.visibility()))
                .put("status", Json.name(status))
                .put("matchId", matchId)
                .put("createdAt", Json.time(proposal.createdAt()))
                .put("expiresAt", Json.time(proposal.expiresAt()));
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return id;
    }

    @Override
    public List<IndexEntry> indexEntries() {
        var indexEntries = new ArrayList<IndexEntry>();
        indexEntries.add(partitionOf(site, isOpenToAll()).shardOf(id).at(proposal.createdAt(), id));
        if (from != null) {
            indexEntries.add(partition(Index.FIRST, from.handle()).at(proposal.createdAt(), id));
        }
        PlayerRef other = to != null ? to : taker;
        if (other != null) {
            indexEntries.add(partition(Index.SECOND, other.handle()).at(proposal.createdAt(), id));
        }
        if (status == State.OPEN) {
            indexEntries.add(IndexEntry.due(proposal.expiresAt(), id));
        }
        return indexEntries;
    }

    @Override
    public @Nullable Instant discardAt() {
        return status == State.OPEN ? null : updatedAt.plus(KEPT_AFTER_CLOSING);
    }
}
