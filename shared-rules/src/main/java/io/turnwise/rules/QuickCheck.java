package io.turnwise.rules;

import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** The laws without which the service cannot answer, tried on the opening of one random game. The test kit has all. */
final class QuickCheck {
    private static final int PLIES = 24;
    private static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");
    private static final Pattern MOVE_TEXT = Pattern.compile("[^\\]\\\\:\\s]+");

    private final Game game;
    private final SplittableRandom random = new SplittableRandom(1);

    /** The law being tried, which is also the one to blame for an exception. */
    private String law = "";

    private QuickCheck(Game game) {
        this.game = game;
    }

    static void run(Game game) {
        var check = new QuickCheck(game);
        try {
            check.description();
            check.options();
            check.opening();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            throw new IllegalStateException(
                    "the game " + TypedText.quote(String.valueOf(game.id())) + " ("
                            + game.getClass().getName() + ") breaks a law: " + check.law
                            + (failure instanceof Broken ? "" : " (" + failure + ")"),
                    failure);
        }
    }

    private void description() {
        law = "an id must be in kebab-case";
        require(ID.matcher(game.id()).matches());
        law = "a description must name two seats";
        Description description = game.description();
        require(description.seatNames().size() == 2);
        law = "there must be cells, with distinct ids";
        requireDistinct(description.cells().stream().map(Cell::id).toList());
        law = "there must be pieces, with distinct names";
        requireDistinct(description.pieces());
        law = "the quiet limit must be positive";
        require(game.drawRules().quietLimit() > 0);
    }

    private void options() {
        law = "a game's settings must be values that its options allow";
        Settings settings = game.settings();
        require(settings.equals(Settings.defaults(game.options()).with(settings.values())));
        law = "equal settings must give equal games";
        require(game.withSettings(settings).equals(game));
    }

    private void opening() {
        law = "the start must be a game that goes on";
        Line line = Line.start(game);
        require(line.result() == null);
        law = "a random set-up must be lawful";
        for (Seat seat : line.phase() == View.Phase.SETUP ? line.toMove() : List.<Seat>of()) {
            line = line.play(seat, ((HiddenGame) game).randomSetup(seat, random));
        }
        for (int ply = 0; ply < PLIES && line.result() == null; ply++) {
            position(line.position());
            law = "a legal move must be accepted, and pass the turn";
            List<String> moves = line.legalMoves();
            Seat mover = line.toMove().get(0);
            line = line.play(moves.get(random.nextInt(moves.size())));
            require(line.position().toMove() == mover.other());
        }
        law = "every viewer must be able to see the game";
        for (Viewer viewer : Viewer.values()) {
            require(line.view(viewer).ply() == line.labels(viewer).size());
            require(line.describeLegalMoves(viewer).size() <= line.legalMoves().size());
        }
        if (game instanceof HiddenGame hidden && line.result() == null) {
            law = "a sample must give its seat the same board";
            Seat seat = line.toMove().get(0);
            var seen = (Observation) line.knowledge(seat);
            require(hidden.sampler(seen)
                    .sample(random)
                    .board(Viewer.of(seat))
                    .equals(seen.view().board()));
        }
    }

    private void position(Position position) {
        law = "a position's text must read back the same";
        String text = position.text();
        require(game.parse(text).text().equals(text));
        law = "every piece on the board must be of a kind that the description names";
        Description description = game.description();
        for (Board.Piece piece :
                Board.open(position, description.cells().size()).pieces()) {
            require(piece.kind() >= 0 && piece.kind() < description.pieces().size());
        }
        law = "a position without a result must have a legal move";
        var moves = new MoveList();
        position.legalMoves(moves);
        require(!moves.isEmpty());
        long move = moves.get(random.nextInt(moves.size()));
        law = "a move's text must have no ], \\, : or space, and must parse to that move";
        String moveText = position.moveText(move);
        require(MOVE_TEXT.matcher(moveText).matches() && position.parseMove(moveText) == move);
        law = "a copy must not change with its original";
        Position copy = position.copy();
        long hash = position.hash();
        position.make(move);
        require(copy.text().equals(text));
        law = "unmake must restore the position";
        position.unmake(move);
        require(position.text().equals(text) && position.hash() == hash);
    }

    private static void requireDistinct(List<String> names) {
        require(!names.isEmpty() && new HashSet<>(names).size() == names.size());
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new Broken();
        }
    }

    private static final class Broken extends RuntimeException {}
}
