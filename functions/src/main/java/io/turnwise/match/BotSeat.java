package io.turnwise.match;

import io.turnwise.bot.BotService;
import io.turnwise.bot.BotSettings;
import io.turnwise.platform.Call;
import io.turnwise.platform.Time;
import io.turnwise.rules.Count;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a match's bot, and estimates its dead stones, for one request. It remembers its searches, so that losing a write race repeats none. */
final class BotSeat {
    private static final BotService.Question QUICK_LOOK = new BotService.Question(100, 1);

    /** A bot takes a draw when it stands worse, or when a long game is level. */
    private static final double WORSE = 0.4;

    private static final double LEVEL = 0.52;
    private static final int LONG_GAME = 60;

    private final BotService bots;
    private final Time time;
    private final Call call;
    private final Map<List<String>, BotService.Reply> replies = new HashMap<>();
    private final Map<List<String>, Count> estimates = new HashMap<>();

    BotSeat(BotService bots, Time time, Call call) {
        this.bots = bots;
        this.time = time;
        this.call = call;
    }

    /**
     * The match once a new scoring phase has our estimate, and its bot, if it has one, is no longer to move. That may
     * take a set-up or a resumption, and a move.
     */
    Match play(Match match, Access access) {
        boolean scoring = match.line().phase() == View.Phase.SCORING;
        if (scoring && match.head().progress().openScoring() == null) {
            return play(ScoringPhase.open(match, estimate(match, access)), access);
        }
        for (Seat seat : match.head().progress().toMove()) {
            Optional<BotSettings> bot = match.head().bot(seat);
            if (bot.isPresent() && scoring) {
                return play(ScoringPhase.answerAsBot(match, seat, time.now()), access);
            }
            if (bot.isPresent()) {
                BotService.Reply reply = replies.computeIfAbsent(
                        match.line().moves(),
                        moves -> bots.reply(match.line(), seat, bot.get(), access.requester(match.head(), call)));
                return play(Referee.reply(match, seat, reply, time.now()), access);
            }
        }
        return match;
    }

    private Count estimate(Match match, Access access) {
        return estimates.computeIfAbsent(
                match.line().moves(), moves -> bots.estimate(match.line(), access.requester(match.head(), call)));
    }

    /** In a hidden game the bot may not look from the human's side, so there it plays on. */
    boolean agreesToDraw(Match match, Access access) {
        if (match.line().game() instanceof HiddenGame) {
            return false;
        }
        if (match.line().phase() == View.Phase.SCORING) {
            Seat bot = access.actor().other();
            Scoring scoring = match.scoring();
            return (scoring == null ? estimate(match, access).lead(bot) : scoring.estimatedLead(bot)) <= 0;
        }
        Seat mover = match.line().toMove().get(0);
        double score = bots.analyse(match.line(), mover, QUICK_LOOK, access.requester(match.head(), call))
                .get(0)
                .score();
        double ownScore = mover == access.actor() ? 1 - score : score;
        return ownScore < (match.line().ply() < LONG_GAME ? WORSE : LEVEL);
    }
}
