package io.turnwise.testkit;

import static io.turnwise.testkit.Law.require;
import static io.turnwise.testkit.Law.requireSame;

import io.turnwise.rules.Board;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.HashSet;
import java.util.List;
import java.util.random.RandomGenerator;

/** The laws of set-ups, views and samples. */
final class SecretLaws {
    private static final int SAMPLES = 2;

    private SecretLaws() {}

    /** The position after two random set-ups, whose canonical texts are added to the list. */
    static HiddenPosition setUp(HiddenGame game, RandomGenerator random, List<String> texts) {
        HiddenPosition inOrder = game.start();
        for (Seat seat : Seat.values()) {
            texts.add(setUp(inOrder, seat, game.randomSetup(seat, random)));
        }
        HiddenPosition reversed = game.start();
        for (Seat seat : List.of(Seat.SECOND, Seat.FIRST)) {
            String text = texts.get(seat.ordinal());
            requireSame(text, setUp(reversed, seat, text), "a canonical set-up must read as itself");
        }
        requireSame(Snapshot.of(game, inOrder), Snapshot.of(game, reversed), "set-ups may come in either order");
        return inOrder;
    }

    private static String setUp(HiddenPosition position, Seat seat, String text) {
        require(position.awaitsSetup(seat), "the start must await a set-up from %s", seat.id());
        require(
                position.result() == null && Snapshot.legalMoves(position).length == 0,
                "there must be neither moves nor a result before both set-ups");
        String canonical = position.setUp(seat, text);
        require(!position.awaitsSetup(seat), "a seat must set up only once");
        return canonical;
    }

    static void checkViews(HiddenGame game, Line line, RandomGenerator random) {
        var truth = (HiddenPosition) line.position();
        for (Viewer viewer : Viewer.values()) {
            checkTruthful(truth, viewer, game.description().cells().size());
        }
        for (Seat seat : Seat.values()) {
            HiddenGame.Sampler sampler = game.sampler((Observation) line.knowledge(seat));
            for (int i = 0; i < SAMPLES; i++) {
                checkSample(game, truth, sampler.sample(random), seat, random);
            }
        }
    }

    /** A view may leave things out, but not the viewer's own pieces, and may invent nothing. */
    private static void checkTruthful(HiddenPosition truth, Viewer viewer, int cells) {
        var shown = new HashSet<Integer>();
        for (Board.Piece piece : truth.board(viewer).pieces()) {
            int code = truth.pieceAt(piece.cell());
            boolean masked = piece.kind() == Board.UNKNOWN && !viewer.knows(piece.seat());
            require(
                    code != Pieces.NONE
                            && Pieces.owner(code) == piece.seat()
                            && (masked || Pieces.kind(code) == piece.kind()),
                    "%s must see only what is there, unlike %s",
                    viewer,
                    piece);
            shown.add(piece.cell());
        }
        for (Board.Piece piece : Board.open(truth, cells).pieces()) {
            require(!viewer.knows(piece.seat()) || shown.contains(piece.cell()), "%s must see %s", viewer, piece);
        }
    }

    private static void checkSample(
            HiddenGame game, HiddenPosition truth, HiddenPosition sample, Seat seat, RandomGenerator random) {
        Viewer viewer = Viewer.of(seat);
        requireSame(truth.board(viewer), sample.board(viewer), "a sample must give " + seat.id() + " its view back");
        requireSame(
                truth.board(Viewer.SPECTATOR),
                sample.board(Viewer.SPECTATOR),
                "a spectator must see nothing that " + seat.id() + " does not know");
        requireSame(truth.toMove(), sample.toMove(), "a sample must have the same seat to move");
        require(sample.result() == null, "a sample must not be finished, unlike %s", sample.text());
        if (seat == truth.toMove()) {
            requireSame(
                    Snapshot.moveTexts(truth), Snapshot.moveTexts(sample), "a sample must give the same legal moves");
            List<Board.Piece> pieces = truth.board(Viewer.REFEREE).pieces();
            if (!pieces.isEmpty()) {
                int from = pieces.get(random.nextInt(pieces.size())).cell();
                requireSame(
                        WordLaws.refusals(game, truth, from),
                        WordLaws.refusals(game, sample, from),
                        "a refusal must tell no secret, so a sample must give the same ones");
            }
        }
        // Searches play on in samples, which must not disturb the next one.
        long[] moves = Snapshot.legalMoves(sample);
        sample.make(moves[random.nextInt(moves.length)]);
    }
}
