package io.turnwise.match;

import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotSettings;
import io.turnwise.platform.Time;
import io.turnwise.player.RatingChange;
import io.turnwise.player.RatingUpdater;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;
import java.util.ArrayList;
import java.util.List;

/**
 * What finished matches do to ratings. Counting and annulling each commit the match and its players together, on
 * condition that none has changed, so they may come in either order and more than once.
 */
public final class MatchRatings {
    private final Documents documents;
    private final RatingUpdater ratings;
    private final Time time;

    public MatchRatings(Documents documents, RatingUpdater ratings, Time time) {
        this.documents = documents;
        this.ratings = ratings;
        this.time = time;
    }

    public void count(MatchHead match, Result result) {
        PlayerRef first = match.first().occupant().player();
        PlayerRef second = match.second().occupant().player();
        if (match.settings().rated() && first != null && second != null) {
            ratings.rate(
                    finished(match),
                    first,
                    second,
                    result.score(Seat.FIRST),
                    (one, other) -> noted(match.id(), one, other));
        }
        for (Seat seat : Seat.values()) {
            PlayerRef player = match.side(seat).occupant().player();
            BotSettings bot = match.side(seat.other()).occupant().bot();
            if (player != null && bot != null && bot.adaptive()) {
                ratings.adapt(finished(match), player, bot.level(), result.score(seat));
            }
        }
    }

    /** The writes that take back what the match gave and took, or keep it from being counted. */
    List<Write> annul(MatchHead match) {
        var writes = new ArrayList<>(List.of(ratings.neverCount(finished(match), time.now())));
        for (Seat seat : Seat.values()) {
            Side side = match.side(seat);
            if (side.rating() != null && side.occupant().player() != null) {
                writes.addAll(ratings.undo(finished(match), side.occupant().player(), side.rating()));
            }
        }
        return writes;
    }

    /** A match that has been deleted meanwhile still counts. */
    private List<Write> noted(String id, RatingChange first, RatingChange second) {
        Versioned<MatchHead> item = documents.read(MatchHead.TYPE, id);
        return item.document().stream()
                .map(head -> item.put(new HeadEdit(head, time.now())
                        .side(Seat.FIRST, side -> side.with(first))
                        .side(Seat.SECOND, side -> side.with(second))
                        .done()))
                .toList();
    }

    private static RatingUpdater.FinishedMatch finished(MatchHead match) {
        return new RatingUpdater.FinishedMatch(
                match.id(),
                match.settings().site(),
                match.settings().game(),
                match.progress().finishedAt().orElseThrow());
    }
}
