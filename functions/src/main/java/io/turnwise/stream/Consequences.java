package io.turnwise.stream;

import io.turnwise.erasure.Eraser;
import io.turnwise.erasure.Erasure;
import io.turnwise.lobby.Challenge;
import io.turnwise.match.MatchHead;
import io.turnwise.match.MatchJson;
import io.turnwise.match.Status;
import io.turnwise.notice.Notices;
import io.turnwise.rules.Result;
import io.turnwise.store.Change;
import io.turnwise.webhook.Announcer;
import io.turnwise.webhook.Event;
import io.turnwise.webhook.EventType;
import org.jspecify.annotations.Nullable;

/** Everything that follows a committed write. Each step is safe to repeat, in any order. */
public final class Consequences {
    private final Scorekeeper scorekeeper;
    private final Eraser eraser;
    private final Announcer announcer;
    private final Notices notices;

    public Consequences(Scorekeeper scorekeeper, Eraser eraser, Announcer announcer, Notices notices) {
        this.scorekeeper = scorekeeper;
        this.eraser = eraser;
        this.announcer = announcer;
        this.notices = notices;
    }

    /** If this throws, the change has to be given again. */
    public void follow(Change change) {
        if (MatchHead.KIND.idIn(change.key()).isPresent()) {
            followMatch(change.before(MatchHead.KIND), change.after(MatchHead.KIND));
        } else if (Challenge.KIND.idIn(change.key()).isPresent()) {
            followChallenge(change.before(Challenge.KIND), change.after(Challenge.KIND));
        } else {
            Erasure.KIND.idIn(change.key()).ifPresent(eraser::advance);
        }
    }

    private void followMatch(@Nullable MatchHead before, MatchHead match) {
        if (before != null && before.version() == match.version()) {
            return;
        }
        boolean ended = before != null && before.status() == Status.ACTIVE && match.status() != Status.ACTIVE;
        Result result = match.progress().result();
        if (ended && result != null) {
            scorekeeper.count(match, result);
        }
        EventType type =
                before == null ? EventType.MATCH_CREATED : ended ? EventType.MATCH_FINISHED : EventType.MATCH_UPDATED;
        var event = new Event(
                type,
                match.terms().site(),
                match.id(),
                match.version(),
                match.progress().updatedAt());
        announcer.announce(event, () -> MatchJson.summary(match, true));
        notices.notify(match);
    }

    private void followChallenge(@Nullable Challenge before, Challenge challenge) {
        if (before == null || before.status() != challenge.status()) {
            EventType type = before == null ? EventType.CHALLENGE_CREATED : EventType.CHALLENGE_CLOSED;
            announcer.announce(
                    new Event(type, challenge.site(), challenge.id(), before == null ? 1 : 2, challenge.updatedAt()),
                    challenge::show);
        }
    }
}
