package io.turnwise.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Combat;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes two lines of a hidden game that differ only in what a viewer cannot know.
 *
 * <p>What a viewer can know is written out here from the rules, in terms of the referee's position. It does not use the
 * views under test, or a leak in them would only make twins harder to find.
 */
final class Twins {
    private static final int[] LENGTHS = {1, 2, 7, 30, 121};
    private static final int LINES_A_LENGTH = 8;
    private static final int TRIES = 40;

    record Pair(Line one, Line other) {}

    private Twins() {}

    /** A pair of most lengths: the shortest line may hold no secret from the viewer. */
    static List<Pair> pairs(HiddenGame game, Function<Line, Viewer> viewerOf, Random random) {
        var pairs = new ArrayList<Pair>();
        for (int length : LENGTHS) {
            Stream.generate(() -> randomLine(game, length, random))
                    .limit(LINES_A_LENGTH)
                    .map(line -> new Pair(line, twin(line, viewerOf.apply(line), random)))
                    .filter(pair -> !pair.one().moves().equals(pair.other().moves()))
                    .findFirst()
                    .ifPresent(pairs::add);
        }
        assertThat(pairs).as("twins found").hasSizeGreaterThanOrEqualTo(LENGTHS.length - 2);
        return pairs;
    }

    /** Random play that favours attacks, so that pieces meet. It stops short of the end. */
    private static Line randomLine(HiddenGame game, int plies, Random random) {
        Line line = Line.start(game);
        while (line.ply() < plies) {
            Line next = line.play(
                    line.phase() == View.Phase.SETUP
                            ? game.randomSetup(line.toMove().get(0), random)
                            : eagerMove(line, random));
            if (next.result() != null) {
                break;
            }
            line = next;
        }
        return line;
    }

    /** The line with as many of its secrets changed as a few tries allow. */
    private static Line twin(Line line, Viewer viewer, Random random) {
        List<Object> known = knowledge(line, viewer);
        Line twin = line;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            // In fog an early move is soon seen, so late ones are tried more often.
            int ply = line.setups() > 0
                    ? random.nextInt(line.setups())
                    : line.ply() - 1 - random.nextInt(attempt % 2 == 0 ? line.ply() : Math.min(2, line.ply()));
            if (viewer.knows(line.mover(ply))) {
                continue;
            }
            var moves = new ArrayList<>(twin.moves());
            List<String> others = twin.upTo(ply).legalMoves();
            moves.set(
                    ply,
                    others.isEmpty()
                            ? swapTwoPieces(moves.get(ply), random)
                            : others.get(random.nextInt(others.size())));
            twin = lawful(line.game(), moves)
                    .filter(changed -> knowledge(changed, viewer).equals(known))
                    .orElse(twin);
        }
        return twin;
    }

    static List<Object> knowledge(Line line, Viewer viewer) {
        var facts = new ArrayList<Object>(List.of(line.toMove(), Optional.ofNullable(line.result())));
        var position = (HiddenPosition) line.upTo(line.setups()).position();
        for (String text : line.moves().subList(line.setups(), line.ply())) {
            long move = position.parseMove(text);
            Combat combat = position.witness(move, Viewer.REFEREE).combat();
            Seat mover = position.toMove();
            position.make(move);
            String id = line.game().id();
            if (id.startsWith("stratego")) {
                facts.add(List.of(text, Optional.ofNullable(combat)));
            } else if (id.equals("luzhanqi")) {
                facts.add(List.of(
                        text, Optional.ofNullable(combat).map(Combat::outcome), shownFlags(line.game(), position)));
            } else if (id.equals("dark-turnover")) {
                facts.add(List.of(viewer.knows(mover) ? text : "", sight(position, viewer)));
            } else {
                throw new AssertionError("say here what a viewer may know in " + id);
            }
        }
        return facts;
    }

    /** Where each flag stands whose marshal has fallen. */
    private static List<Integer> shownFlags(Game game, Position position) {
        List<String> kinds = game.description().pieces();
        List<Integer> board = IntStream.range(0, game.description().cells().size())
                .map(position::pieceAt)
                .boxed()
                .toList();
        return Stream.of(Seat.values())
                .filter(seat -> !board.contains(Pieces.code(seat, kinds.indexOf("marshal"))))
                .map(seat -> board.indexOf(Pieces.code(seat, kinds.indexOf("flag"))))
                .toList();
    }

    /** The reference data checks which squares a player sees. */
    private static Map<Integer, Integer> sight(HiddenPosition position, Viewer viewer) {
        return viewer == Viewer.SPECTATOR
                ? Map.of()
                : position.board(viewer).visible().stream().collect(Collectors.toMap(cell -> cell, position::pieceAt));
    }

    private static String eagerMove(Line line, Random random) {
        Position position = line.position();
        List<String> legal = line.legalMoves();
        List<String> attacks = legal.stream()
                .filter(move -> position.victim(position.parseMove(move)) != Pieces.NONE)
                .toList();
        List<String> choices = attacks.isEmpty() || random.nextBoolean() ? legal : attacks;
        return choices.get(random.nextInt(choices.size()));
    }

    private static String swapTwoPieces(String setup, Random random) {
        int[] places = IntStream.range(0, setup.length())
                .filter(i -> Character.isUpperCase(setup.charAt(i)))
                .toArray();
        int one = places[random.nextInt(places.length)];
        int other = places[random.nextInt(places.length)];
        var swapped = new StringBuilder(setup);
        swapped.setCharAt(one, setup.charAt(other));
        swapped.setCharAt(other, setup.charAt(one));
        return swapped.toString();
    }

    private static Optional<Line> lawful(Game game, List<String> moves) {
        try {
            return Optional.of(Line.start(game).playAll(moves));
        } catch (IllegalMoveException unlawful) {
            return Optional.empty();
        }
    }
}
