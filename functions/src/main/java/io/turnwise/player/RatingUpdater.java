package io.turnwise.player;

import static java.util.Objects.requireNonNull;

import io.turnwise.auth.PlayerRef;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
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

    /**
     * Changes both ratings, unless either player has been erased since.
     *
     * @param alongside further writes for the same commit, given the first's and the second's change
     */
    public void rate(
            FinishedMatch match,
            PlayerRef first,
            PlayerRef second,
            double firstScore,
            BiFunction<RatingChange, RatingChange, List<Write>> alongside) {
        once(match, () -> {
            List<Versioned<Player>> both = Stream.of(first, second)
                    .flatMap(ref -> players.read(match.site(), ref).stream())
                    .toList();
            if (both.size() < 2) {
                return List.of();
            }
            Rating firstWas = both.get(0).document().orElseThrow().rating(match.game(), match.at());
            Rating secondWas = both.get(1).document().orElseThrow().rating(match.game(), match.at());
            Rating firstIs = firstWas.after(List.of(new Rating.Outcome(secondWas, firstScore)));
            Rating secondIs = secondWas.after(List.of(new Rating.Outcome(firstWas, 1 - firstScore)));
            var writes = new ArrayList<>(players.rated(both.get(0), match.game(), firstIs, match.at()));
            writes.addAll(players.rated(both.get(1), match.game(), secondIs, match.at()));
            writes.addAll(alongside.apply(
                    new RatingChange(firstWas.rating(), firstIs.rating()),
                    new RatingChange(secondWas.rating(), secondIs.rating())));
            return writes;
        });
    }

    /** The writes that take a change back from a player, unless they have been erased. */
    public List<Write> undo(FinishedMatch match, PlayerRef ref, RatingChange change) {
        return players.read(match.site(), ref)
                .map(stored -> {
                    Rank rank = requireNonNull(
                            stored.document().orElseThrow().ratings().get(match.game()));
                    return players.rated(stored, match.game(), rank.rating().without(change), rank.ratedAt());
                })
                .orElse(List.of());
    }

    /** The write that keeps a match from being counted, if it has not been. */
    public Write neverCount(FinishedMatch match, Instant now) {
        return documents.overwrite(new CountedMatch(match.id(), now.plus(MARK_KEPT_FOR)));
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
}
