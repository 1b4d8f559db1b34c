package io.turnwise.cli.connect;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;

/** Asks the server for challenges and turns: often while play goes on, seldom otherwise, and through any outage. */
final class Poller {
    private static final Duration BUSY_PAUSE = Duration.ofMillis(100);
    private static final Duration BUSY_FOR = Duration.ofMinutes(1);

    private final Lobby lobby;
    private final Turns turns;
    private final String name;
    private final Duration idlePause;
    private final Consumer<String> log;
    private Instant busyUntil = Instant.MIN;
    private Instant nextLobbyVisit = Instant.MIN;

    /** Empty while the server answers. */
    private String trouble = "not yet connected";

    Poller(Lobby lobby, Turns turns, String name, Duration idlePause, Consumer<String> log) {
        this.lobby = lobby;
        this.turns = turns;
        this.name = name;
        this.idlePause = idlePause;
        this.log = log;
    }

    /** Ends only by interruption, or when the key is refused. */
    void run() throws InterruptedException {
        while (true) {
            try {
                poll();
            } catch (IOException failure) {
                String cause = String.valueOf(failure.getMessage());
                if (!cause.equals(trouble)) {
                    log.accept(cause + "; will keep trying");
                }
                trouble = cause;
            }
            boolean busy = Instant.now().isBefore(busyUntil);
            Thread.sleep(busy ? Math.min(BUSY_PAUSE.toMillis(), idlePause.toMillis()) : idlePause.toMillis());
        }
    }

    private void poll() throws IOException {
        if (!trouble.isEmpty()) {
            lobby.introduce(name);
            log.accept("connected: " + name + " is waiting for challenges");
            trouble = "";
        }
        boolean busy = turns.startMoves();
        if (!Instant.now().isBefore(nextLobbyVisit)) {
            busy |= lobby.answerChallenges();
            nextLobbyVisit = Instant.now().plus(idlePause);
        }
        if (busy) {
            busyUntil = Instant.now().plus(BUSY_FOR);
        }
    }
}
