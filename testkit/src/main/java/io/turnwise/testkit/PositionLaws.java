package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Position;
import io.turnwise.rules.TypedText;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The laws of make and unmake, copies, hashes and position texts, through one game. */
final class PositionLaws {
    private static final int MOVES_TRIED = 3;

    private final Game game;
    private final RandomGenerator random;
    private final Map<Long, Snapshot> byHash = new HashMap<>();

    PositionLaws(Game game, RandomGenerator random) {
        this.game = game;
        this.random = random;
    }

    void check(Position position, Snapshot snapshot) {
        int codes = 2 * game.description().pieces().size();
        for (int piece : snapshot.pieces().subList(0, game.description().cells().size())) {
            require(piece >= 0 && piece <= codes, "pieceAt must give a code from 0 to %d, not %d", codes, piece);
        }
        checkHash(snapshot);
        checkText(snapshot);
        long[] moves = Snapshot.legalMoves(position);
        for (int i = 0; i < MOVES_TRIED && moves.length > 0; i++) {
            checkMove(position, snapshot, moves[random.nextInt(moves.length)]);
        }
        if (snapshot.result() == null) {
            HintLaws.checkForcing(position);
            HintLaws.checkLosses(position);
            HintLaws.checkTerms(game, position);
            HintLaws.checkNullMove(game, position, snapshot);
        }
        HintLaws.checkEvidentResult(position);
    }

    private void checkMove(Position position, Snapshot before, long move) {
        String text = position.moveText(move);
        long touched = position.touchedCells(move);
        Position copy = position.copy();
        position.make(move);
        Snapshot after = Snapshot.of(game, position);
        requireSame(before.toMove().other(), after.toMove(), "the seats must alternate, also after " + text);
        checkHash(after);
        HintLaws.checkTouched(game, touched, before, after);
        HintLaws.checkChanged(game, position, before, after);
        requireSame(before, Snapshot.of(game, copy), "a copy must equal its original and stay independent of it");
        position.unmake(move);
        requireSame(before, Snapshot.of(game, position), "unmake must restore the position after " + text);
        copy.make(move);
        requireSame(after, Snapshot.of(game, copy), "a copy must play " + text + " as its original does");
    }

    private void checkHash(Snapshot snapshot) {
        Snapshot twin = byHash.putIfAbsent(snapshot.hash(), snapshot);
        if (twin != null) {
            require(
                    twin.toMove() == snapshot.toMove() && twin.pieces().equals(snapshot.pieces()),
                    "different positions must have different hashes, unlike %s and %s",
                    twin.text(),
                    snapshot.text());
        }
    }

    private void checkText(Snapshot snapshot) {
        requireSame(TypedText.tidy(snapshot.text()), snapshot.text(), "a position text must be plain, on one line");
        Snapshot parsed;
        try {
            parsed = Snapshot.of(game, game.parse(snapshot.text()));
        } catch (InvalidPositionException refusal) {
            require(snapshot.result() != null, "parse must read %s, but: %s", snapshot.text(), refusal.getMessage());
            return;
        }
        requireSame(snapshot.text(), parsed.text(), "a position must come back from its text");
        requireSame(snapshot.pieces(), parsed.pieces(), "the pieces must come back from the position's text");
        // A hidden game's text may forget what has been revealed, and moves that its recent past forbids.
        if (!(game instanceof HiddenGame) || game.drawRules().threefold()) {
            requireSame(snapshot.hash(), parsed.hash(), "a hash must not depend on how the position was reached");
        }
        if (game.movesDependOnPast()) {
            require(parsed.moves().containsAll(snapshot.moves()), "forgetting the past must not ban a move");
        } else if (!(game instanceof HiddenGame)) {
            requireSame(snapshot, parsed, "a position must play the same when it comes back from its text");
        }
    }
}
