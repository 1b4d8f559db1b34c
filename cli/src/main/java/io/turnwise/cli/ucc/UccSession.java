package io.turnwise.cli.ucc;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmyPlayer;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.Board;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import io.turnwise.rules.Viewer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** One game under the UCC manager, which is the referee: we follow whatever it accepts. */
final class UccSession {
    private static final HiddenGame GAME = (HiddenGame) Games.find("stratego").orElseThrow();
    private static final Pattern GREETING = Pattern.compile("(RED|BLUE) .* 10 10");
    private static final int BOARD_LINES = 10;

    private final BufferedReader input;
    private final PrintWriter output;
    private final double level;
    private final int millis;
    private final RandomGenerator random;

    UccSession(BufferedReader input, PrintWriter output, double level, int millis, long seed) {
        this.input = input;
        this.output = output;
        this.level = level;
        this.millis = millis;
        random = new SplittableRandom(seed);
    }

    /** Plays until the manager ends the game or the input. */
    void play() throws IOException {
        String greeting = input.readLine();
        if (greeting == null || greeting.startsWith("QUIT")) {
            return;
        }
        if (!GREETING.matcher(greeting.strip()).matches()) {
            throw new IllegalArgumentException(
                    "the first line must be RED or BLUE, a name, and 10 10, not " + TypedText.quote(greeting));
        }
        Seat seat = greeting.strip().startsWith("RED") ? Seat.FIRST : Seat.SECOND;
        String setup = Bots.setUp(GAME, seat, random.nextLong());
        var player = new ArmyPlayer(GAME, Weights.shipped(GAME), seat, openingBoard(seat, setup));
        UccText.setup(seat, setup).forEach(this::say);
        boolean goesOn = true;
        while (goesOn) {
            goesOn = hear(player, seat.other()) && skipBoard() && move(player) && hear(player, seat);
        }
    }

    /** Every classic set-up looks the same from the other side, so any will do for the opponent's. */
    private Board openingBoard(Seat seat, String setup) {
        return Line.start(GAME)
                .play(seat, setup)
                .play(seat.other(), GAME.randomSetup(seat.other(), random))
                .view(Viewer.of(seat))
                .board();
    }

    private boolean hear(ArmyPlayer player, Seat mover) throws IOException {
        String line = input.readLine();
        if (line == null || UccText.ends(line)) {
            return false;
        }
        if (!line.strip().equals("START")) {
            player.witness(UccText.turn(mover, line));
        }
        return true;
    }

    /** The board tells nothing that the moves have not. */
    private boolean skipBoard() throws IOException {
        for (int i = 0; i < BOARD_LINES; i++) {
            String line = input.readLine();
            if (line == null || line.startsWith("QUIT")) {
                return false;
            }
        }
        return true;
    }

    private boolean move(ArmyPlayer player) {
        Deadline deadline = Deadline.inMillis(millis);
        List<String> moves = player.unrefereedMoves();
        if (moves.isEmpty()) {
            say("SURRENDER");
            return false;
        }
        say(UccText.move(
                player.choose(moves, level, random.nextLong(), deadline).move()));
        return true;
    }

    private void say(String line) {
        output.print(line + "\n");
        output.flush();
    }
}
