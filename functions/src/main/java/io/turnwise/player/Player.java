package io.turnwise.player;

import io.turnwise.auth.PlayerRef;
import io.turnwise.platform.Secrets;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A person who plays on a site.
 *
 * @param secret signs their tokens
 * @param ratings by game
 * @param skills by game, for the adaptive bot
 * @param name what their new matches show
 */
public record Player(
        String site,
        PlayerRef ref,
        String secret,
        Map<String, Rank> ratings,
        Map<String, Skill> skills,
        @Nullable String name)
        implements Document {
    public static final DocumentType<Player> TYPE = new DocumentType<>("player", Player.class, 2);

    public static final int MAX_NAME_LENGTH = 100;

    /** A rating's period: a deviation widens by one period's worth for each such time without a match. */
    private static final Duration RATING_PERIOD = Duration.ofDays(7);

    /** The id of the player's item. It is a digest, so that neither keys nor tokens hold the site's id for them. */
    static String itemId(String site, String id) {
        return Secrets.digest(site + "/" + id);
    }

    public Rating rating(String game, Instant now) {
        Rank rank = ratings.get(game);
        if (rank == null) {
            return Rating.INITIAL;
        }
        return rank.rating().idle((double)
                Math.max(0, Duration.between(rank.ratedAt(), now).dividedBy(RATING_PERIOD)));
    }

    public Skill skill(String game) {
        return skills.getOrDefault(game, Skill.INITIAL);
    }

    public Player with(Rank rank) {
        return new Player(site, ref, secret, plus(ratings, rank.game(), rank), skills, name);
    }

    public Player with(String game, Skill skill) {
        return new Player(site, ref, secret, ratings, plus(skills, game, skill), name);
    }

    Player named(@Nullable String next) {
        return new Player(site, ref, secret, ratings, skills, next);
    }

    static IndexPartition partitionOf(String site) {
        return new IndexPartition(Index.OWNER, "players/" + site);
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return List.of(partitionOf(site).shardOf(ref.handle()).at(ref.handle()));
    }

    @Override
    public int format() {
        return name == null ? 1 : 2;
    }

    private static <T> Map<String, T> plus(Map<String, T> byGame, String game, T value) {
        var next = new TreeMap<>(byGame);
        next.put(game, value);
        return next;
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return itemId(site, ref.id());
    }
}
