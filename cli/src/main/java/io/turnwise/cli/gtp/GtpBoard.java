package io.turnwise.cli.gtp;

import io.turnwise.games.go.Go;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.ScoredPosition;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The controller's game. The protocol allows more than a {@link Line} does: either colour may move at any time, play
 * goes on after any number of passes, and komi and rules may change in mid-game.
 */
final class GtpBoard {
    private static final double MAX_KOMI = 361;

    private record Move(Seat mover, String text) {}

    private final List<Move> moves = new ArrayList<>();
    private List<String> handicap = List.of();
    private Rules rules = Rules.OURS;
    private double komi = new Go().komi();

    /** The text of the position before the handicap and the moves. */
    private String start = new Go().start().text();

    private Line line = Line.start(new Go());

    Line line() {
        return line;
    }

    Go game() {
        return (Go) line.game();
    }

    /** The line with this seat to move. */
    Line lineFor(Seat mover) {
        return turnTo(line, mover);
    }

    /** The same, as if play had been resumed, which tells the bot to capture what it holds dead. */
    Line lineToCleanUp(Seat mover) {
        Line turned = lineFor(mover);
        return turned.resumptions() > 0
                ? turned
                : inPlay(inPlay(turned.play("pass")).play("pass"));
    }

    void clear(int size) {
        line = Line.start(game().with(Map.of("size", size)));
        start = line.position().text();
        handicap = List.of();
        moves.clear();
        replay();
    }

    /** Takes over a record's size, komi, rules and start, and so many of its moves. */
    void load(Line record, int plies) {
        Go recorded = (Go) record.game();
        komi = recorded.komi();
        rules = recorded.countsTerritory() ? Rules.JAPANESE : Rules.OURS;
        clear(recorded.size());
        start = record.upTo(0).position().text();
        List<String> texts = record.moves();
        for (int ply = 0; ply < Math.min(plies, texts.size()); ply++) {
            moves.add(new Move(record.mover(ply), texts.get(ply)));
        }
        replay();
    }

    /** Any other komi gives the winners of the half point beside it. */
    void setKomi(double given) {
        komi = given == Math.floor(given) ? given : Math.floor(given) + 0.5;
        replay();
    }

    void setRules(Rules next) {
        rules = next;
        replay();
    }

    /** @throws IllegalMoveException unless each is a point of its own */
    void setHandicap(List<String> points) {
        Line placed = line;
        for (String point : points) {
            placed = after(placed, new Move(Seat.FIRST, point));
        }
        handicap = List.copyOf(points);
        replay();
    }

    /** @throws IllegalMoveException if not even a record may hold the move */
    void play(Seat mover, String text) {
        var move = new Move(mover, text);
        line = after(line, move);
        moves.add(move);
    }

    /** Returns whether there was a move to take back. */
    boolean undo() {
        if (moves.isEmpty()) {
            return false;
        }
        moves.remove(moves.size() - 1);
        replay();
        return true;
    }

    private void replay() {
        line = lineFrom(start, komi + rules.compensation(handicap.size()));
        handicap.forEach(point -> line = after(line, new Move(Seat.FIRST, point)));
        if (!handicap.isEmpty()) {
            line = lineFrom(line.position().text(), game().komi());
        }
        moves.forEach(move -> line = after(line, move));
    }

    private Line after(Line before, Move move) {
        return turnTo(before, move.mover()).playRecord(List.of(move.text()), null);
    }

    /** A move out of turn begins a new line. Passing for the other side would invite the bot to end the game. */
    private Line turnTo(Line before, Seat mover) {
        var position = (ScoredPosition) before.position();
        if (position.toMove() == mover) {
            return inPlay(before);
        }
        // A new line has no prisoners, so they go into its komi.
        int prisoners = position.prisoners(Seat.SECOND) - position.prisoners(Seat.FIRST);
        return lineFrom(
                position.text().replaceFirst(".$", mover == Seat.FIRST ? "b" : "w"),
                ((Go) before.game()).komi() + (rules == Rules.JAPANESE ? prisoners : 0));
    }

    private Line lineFrom(String position, double points) {
        return Line.from(
                game().with(Map.of(
                        "komi",
                        Math.max(-MAX_KOMI, Math.min(MAX_KOMI, points)),
                        "scoring",
                        rules == Rules.JAPANESE ? "territory" : "area")),
                position);
    }

    private static Line inPlay(Line line) {
        return line.isStopped() ? line.resume() : line;
    }
}
