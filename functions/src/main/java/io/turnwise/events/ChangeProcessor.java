package io.turnwise.events;

import io.turnwise.lobby.Challenge;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchRatings;
import io.turnwise.match.Status;
import io.turnwise.match.web.MatchJson;
import io.turnwise.rules.Result;
import io.turnwise.store.Change;
import io.turnwise.webhook.Event;
import io.turnwise.webhook.EventType;
import io.turnwise.webhook.WebhookPublisher;
import org.jspecify.annotations.Nullable;

/** Everything that follows a committed write. Each step is safe to repeat, in any order. */
public final class ChangeProcessor {
    private final MatchRatings ratings;
    private final Eraser eraser;
    private final WebhookPublisher publisher;
    private final MatchNotifier notifier;
    private final FailedChanges failures;

    public ChangeProcessor(
            MatchRatings ratings,
            Eraser eraser,
            WebhookPublisher publisher,
            MatchNotifier notifier,
            FailedChanges failures) {
        this.ratings = ratings;
        this.eraser = eraser;
        this.publisher = publisher;
        this.notifier = notifier;
        this.failures = failures;
    }

    /** A change that keeps failing is set aside. If even that fails this throws, and it has to be given again. */
    public void process(Change change) {
        failures.process(change, this::dispatch);
    }

    private void dispatch(Change change) {
        if (MatchHead.TYPE.idIn(change.key()).isPresent()) {
            processMatch(change.before(MatchHead.TYPE), change.after(MatchHead.TYPE));
        } else if (Challenge.TYPE.idIn(change.key()).isPresent()) {
            processChallenge(change.before(Challenge.TYPE), change.after(Challenge.TYPE));
        } else {
            Erasure.TYPE.idIn(change.key()).ifPresent(eraser::advance);
        }
    }

    private void processMatch(@Nullable MatchHead before, MatchHead match) {
        // A move is spared the reads of its players, as the end of its match will make them.
        if (before == null
                || match.status() != Status.ACTIVE
                || before.progress().ply() == match.progress().ply()) {
            eraser.recheck(match);
        }
        if (before != null && before.version() == match.version()) {
            return;
        }
        boolean ended = before != null && before.status() == Status.ACTIVE && match.status() != Status.ACTIVE;
        Result result = match.progress().result();
        if (ended && result != null) {
            ratings.count(match, result);
        }
        EventType type =
                before == null ? EventType.MATCH_CREATED : ended ? EventType.MATCH_FINISHED : laterEvent(before, match);
        var event = new Event(
                type,
                match.settings().site(),
                match.id(),
                match.version(),
                match.progress().updatedAt());
        publisher.publish(event, () -> MatchJson.summary(match, true, event.at()));
        notifier.notify(match);
    }

    private static EventType laterEvent(MatchHead before, MatchHead match) {
        return before.first().rating() == null && match.first().rating() != null
                ? EventType.MATCH_RATED
                : EventType.MATCH_UPDATED;
    }

    private void processChallenge(@Nullable Challenge before, Challenge challenge) {
        eraser.recheck(challenge);
        if (before == null || before.status() != challenge.status()) {
            EventType type = before == null ? EventType.CHALLENGE_CREATED : EventType.CHALLENGE_CLOSED;
            publisher.publish(
                    new Event(type, challenge.site(), challenge.id(), before == null ? 1 : 2, challenge.updatedAt()),
                    () -> challenge.show(true));
        }
    }
}
