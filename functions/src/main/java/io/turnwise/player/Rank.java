package io.turnwise.player;

import io.turnwise.auth.PlayerRef;
import io.turnwise.rating.Rating;
import io.turnwise.store.Document;
import io.turnwise.store.Index;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** A player's rating in one game. The player holds it, and a copy of its own stands on the leaderboard. */
public record Rank(String site, String game, PlayerRef player, Rating rating, Instant ratedAt) implements Document {
    public static final Kind<Rank> KIND = new Kind<>("rank", Rank.class);

    /** Keeps the position of any rating positive. */
    private static final int OFFSET = 100_000;

    static Shelf leaderboard(String site, String game) {
        return new Shelf(Index.OWNER, "ranks/" + site + "/" + game);
    }

    @Override
    public String key() {
        return KIND.key(player.handle() + "/" + game);
    }

    @Override
    public List<Listing> listings() {
        String position = String.format(Locale.ROOT, "%010.3f/%s", rating.rating() + OFFSET, player.handle());
        return List.of(leaderboard(site, game).shardOf(player.handle()).at(position));
    }
}
