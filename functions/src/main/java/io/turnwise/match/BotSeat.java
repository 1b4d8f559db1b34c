package io.turnwise.match;

import io.turnwise.platform.Time;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Seat;
import io.turnwise.search.BotSettings;
import io.turnwise.search.Opponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a match's bot for one request. It remembers its searches, so that losing a write race repeats none. */
final class BotSeat {
    private static final Opponent.Question QUICK_LOOK = new Opponent.Question(100, 1);

    /** A bot takes a draw when it stands worse, or when a long game is level. */
    private static final double WORSE = 0.4;

    private static final double LEVEL = 0.52;
    private static final int LONG_GAME = 60;

    private final Opponent opponent;
    private final Time time;
    private final Visit visit;
    private final Map<List<String>, Opponent.Reply> replies = new HashMap<>();

    BotSeat(Opponent opponent, Time time, Visit visit) {
        this.opponent = opponent;
        this.time = time;
        this.visit = visit;
    }

    /** The match once its bot, if it has one, is no longer to move. That may take a set-up and a move. */
    Match play(Match match) {
        for (Seat seat : match.head().progress().toMove()) {
            Optional<BotSettings> bot = match.head().bot(seat);
            if (bot.isPresent()) {
                Opponent.Reply reply = replies.computeIfAbsent(
                        match.line().moves(),
                        moves -> opponent.reply(match.line(), seat, bot.get(), visit.searchOrder(match)));
                return play(Referee.reply(match, seat, reply, time.now()));
            }
        }
        return match;
    }

    /** It is the human's turn, and in a hidden game the bot may not look from that side, so there it plays on. */
    boolean agreesToDraw(Match match) {
        if (match.line().game() instanceof HiddenGame) {
            return false;
        }
        double ownScore = 1
                - opponent.analyse(match.line(), visit.seat(), QUICK_LOOK, visit.searchOrder(match))
                        .get(0)
                        .score();
        return ownScore < (match.line().ply() < LONG_GAME ? WORSE : LEVEL);
    }
}
