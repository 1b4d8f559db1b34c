package io.turnwise.player;

import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.auth.PlayerRef;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.platform.Secrets;
import io.turnwise.rating.Rating;
import io.turnwise.rating.Skill;
import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A person who plays on a site.
 *
 * @param secret signs their tokens
 * @param ratings by game
 * @param skills by game, for the adaptive bot
 */
public record Player(String site, PlayerRef ref, String secret, Map<String, Rank> ratings, Map<String, Skill> skills)
        implements Document {
    public static final Kind<Player> KIND = new Kind<>("player", Player.class);

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._~-]{0,127}");

    /** A rating's period: a deviation widens by one period's worth for each such time without a match. */
    private static final Duration RATING_PERIOD = Duration.ofDays(7);

    /** Reads a player's id. */
    public static String id(Field field) {
        if (!ID.matcher(field.text()).matches()) {
            throw field.invalid("must match " + ID.pattern());
        }
        return field.text();
    }

    /** The id in a request's path. */
    public static String id(Request request) {
        return id(Field.of("the player's id", TextNode.valueOf(request.path("player"))));
    }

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
        return new Player(site, ref, secret, plus(ratings, rank.game(), rank), skills);
    }

    public Player with(String game, Skill skill) {
        return new Player(site, ref, secret, ratings, plus(skills, game, skill));
    }

    private static <T> Map<String, T> plus(Map<String, T> byGame, String game, T value) {
        var next = new TreeMap<>(byGame);
        next.put(game, value);
        return next;
    }

    @Override
    public String key() {
        return KIND.key(itemId(site, ref.id()));
    }
}
