package io.turnwise.player;

import io.turnwise.auth.PlayerRef;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Counts a finished match, exactly once, towards its players' ratings or the adaptive bot's estimate. */
public final class RatingUpdater {
    private static final Duration MARK_KEPT_FOR = Duration.ofDays(90);

    private final Documents documents;
    private final Players players;

    /** A match that has ended with a result. */
    public record FinishedMatch(String id, String site, String game, Instant at) {}

    public RatingUpdater(Documents documents, Players players) {
        this.documents = documents;
        this.players = players;
    }

    /** Changes both ratings, unless either player has been erased since. */
    public void rate(FinishedMatch match, PlayerRef first, PlayerRef second, double firstScore) {
        once(match, () -> {
            List<Versioned<Player>> both = Stream.of(first, second)
                    .flatMap(ref -> players.read(match.site(), ref).stream())
                    .toList();
            return both.size() < 2
                    ? List.of()
                    : Stream.concat(
                                    rated(match, both.get(0), both.get(1), firstScore),
                                    rated(match, both.get(1), both.get(0), 1 - firstScore))
                            .toList();
        });
    }

    /** Moves the adaptive bot's estimate of a player. */
    public void adapt(FinishedMatch match, PlayerRef ref, double botLevel, double score) {
        once(
                match,
                () -> players.read(match.site(), ref).stream()
                        .map(stored -> {
                            Player player = stored.document().orElseThrow();
                            return stored.put(player.with(
                                    match.game(), player.skill(match.game()).after(botLevel, score)));
                        })
                        .toList());
    }

    private void once(FinishedMatch match, Supplier<List<Write>> counting) {
        documents.run(() -> {
            Versioned<CountedMatch> mark = documents.read(CountedMatch.TYPE, match.id());
            if (mark.document().isEmpty()) {
                var writes = new ArrayList<Write>();
                writes.add(mark.put(new CountedMatch(match.id(), match.at().plus(MARK_KEPT_FOR))));
                writes.addAll(counting.get());
                documents.commit(writes);
            }
        });
    }

    private Stream<Write> rated(
            FinishedMatch match, Versioned<Player> stored, Versioned<Player> opponent, double score) {
        Player player = stored.document().orElseThrow();
        var outcome = new Rating.Outcome(opponent.document().orElseThrow().rating(match.game(), match.at()), score);
        Rating rating = player.rating(match.game(), match.at()).after(List.of(outcome));
        var rank = new Rank(player.site(), match.game(), player.ref(), rating, match.at());
        return Stream.of(stored.put(player.with(rank)), documents.overwrite(rank));
    }
}
