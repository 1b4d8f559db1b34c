package io.turnwise.player;

import io.turnwise.auth.PlayerRef;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** A player's rating in one game. The player holds it, and a copy of its own stands on the leaderboard. */
public record Rank(String site, String game, PlayerRef player, Rating rating, Instant ratedAt) implements Document {
    public static final DocumentType<Rank> TYPE = new DocumentType<>("rank", Rank.class, 1);

    /** Keeps the position of any rating positive. */
    private static final int OFFSET = 100_000;

    static IndexPartition leaderboard(String site, String game) {
        return new IndexPartition(Index.OWNER, "ranks/" + site + "/" + game);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return player.handle() + "/" + game;
    }

    @Override
    public List<IndexEntry> indexEntries() {
        String position = String.format(Locale.ROOT, "%010.3f/%s", rating.rating() + OFFSET, player.handle());
        return List.of(leaderboard(site, game).shardOf(player.handle()).at(position));
    }
}
