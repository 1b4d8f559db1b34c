package io.turnwise.stream;

import io.turnwise.match.MatchHead;
import io.turnwise.player.Player;
import io.turnwise.player.Players;
import io.turnwise.player.Rank;
import io.turnwise.rating.Rating;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.search.BotSettings;
import io.turnwise.store.Documents;
import io.turnwise.store.Slot;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Counts a finished match, exactly once, towards its players' ratings or the adaptive bot's estimate. */
public final class Scorekeeper {
    private static final Duration MARK_KEPT_FOR = Duration.ofDays(90);

    private final Documents documents;
    private final Players players;

    public Scorekeeper(Documents documents, Players players) {
        this.documents = documents;
        this.players = players;
    }

    void count(MatchHead match, Result result) {
        if (match.terms().rated()) {
            once(match, () -> rate(match, result));
        }
        for (Seat seat : Seat.values()) {
            BotSettings bot = match.side(seat.other()).occupant().bot();
            if (bot != null && bot.adaptive()) {
                once(match, () -> adapt(match, seat, bot.level(), result.score(seat)));
            }
        }
    }

    private void once(MatchHead match, Supplier<List<Write>> scoring) {
        documents.run(() -> {
            Slot<Scored> mark = documents.read(Scored.KIND, match.id());
            if (mark.document().isEmpty()) {
                var writes = new ArrayList<Write>();
                writes.add(mark.put(
                        new Scored(match.id(), match.progress().updatedAt().plus(MARK_KEPT_FOR))));
                writes.addAll(scoring.get());
                documents.commit(writes);
            }
        });
    }

    private List<Write> rate(MatchHead match, Result result) {
        List<Slot<Player>> slots = Stream.of(Seat.values())
                .flatMap(seat -> player(match, seat).stream())
                .toList();
        if (slots.size() < 2) {
            return List.of();
        }
        String game = match.terms().game();
        Instant finishedAt = match.progress().updatedAt();
        var writes = new ArrayList<Write>();
        for (Seat seat : Seat.values()) {
            Slot<Player> slot = slots.get(seat.ordinal());
            Player player = slot.document().orElseThrow();
            Rating opponent =
                    slots.get(seat.other().ordinal()).document().orElseThrow().rating(game, finishedAt);
            Rating rating =
                    player.rating(game, finishedAt).after(List.of(new Rating.Outcome(opponent, result.score(seat))));
            var rank = new Rank(player.site(), game, player.ref(), rating, finishedAt);
            writes.add(slot.put(player.with(rank)));
            writes.add(documents.overwrite(rank));
        }
        return writes;
    }

    private List<Write> adapt(MatchHead match, Seat seat, double botLevel, double score) {
        String game = match.terms().game();
        return player(match, seat).stream()
                .map(slot -> {
                    Player player = slot.document().orElseThrow();
                    return slot.put(player.with(game, player.skill(game).after(botLevel, score)));
                })
                .toList();
    }

    /** The seat's player, unless they have been erased since. */
    private Optional<Slot<Player>> player(MatchHead match, Seat seat) {
        return Optional.ofNullable(match.side(seat).occupant().player())
                .flatMap(ref -> players.read(match.terms().site(), ref));
    }
}
