package io.turnwise.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Notation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Settings;
import io.turnwise.rules.Step;
import io.turnwise.rules.Symmetry;
import io.turnwise.rules.Viewer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plants one fault at a time in a sound game, to show that the test kit finds it. */
class BrokenGamesTest {
    /** What a method does in place of its real work. */
    private interface Fault {
        Object answer(Object real, Object[] arguments);
    }

    private record Case(String game, String method, String law, Fault fault) {}

    private static Case open(String method, String law, BiFunction<Position, Object[], Object> fault) {
        return new Case("jungle", method, law, (real, arguments) -> fault.apply((Position) real, arguments));
    }

    @TestFactory
    Stream<DynamicTest> eachFaultIsFoundAndNamed() {
        Stream<Case> cases = Stream.of(
                new Case("jungle", "id", "kebab-case", (game, arguments) -> "My Game"),
                new Case("jungle", "parse", "come back from its text", (game, arguments) -> ((Game) game).start()),
                new Case(
                        "jungle", "sgfProperties", "a record of 'chess'", (game, arguments) -> Map.of("RU", "chess/1")),
                new Case("luzhanqi", "awaitsSetup", "set up only once", (position, arguments) -> true),
                new Case("jungle", "symmetries", "onto each other", (game, arguments) -> List.of(Symmetry.diagonal())),
                open("changedCells", "every cell that has changed", (position, arguments) -> 0),
                open("touchedCells", "every cell that changes", (position, arguments) -> 0L),
                open("forcingMoves", "forcingMoves must list", (position, arguments) -> null),
                open("losesAtOnce", "a winning reply", (position, arguments) -> true),
                new Case("chess", "termCount", "below termCount", (game, arguments) -> 10),
                open("makeNullMove", "must change the seat", (position, arguments) -> true),
                new Case("chess", "unmakeNullMove", "must restore", (position, arguments) -> null),
                open("evidentResult", "must be the result", (position, arguments) -> Result.draw(Result.Reason.GOAL)),
                open("unmake", "unmake must restore", (position, arguments) -> null),
                open("copy", "stay independent", (position, arguments) -> position),
                open("hash", "different hashes", (position, arguments) -> position.hash() & 255),
                open(
                        "hash",
                        "how the position was reached",
                        (position, arguments) -> position.hash() + System.identityHashCode(position)),
                open("result", "a result exactly when", (position, arguments) -> null),
                open("toMove", "seats must alternate", (position, arguments) -> Seat.FIRST),
                open("victim", "must be an enemy", (position, arguments) -> Pieces.code(position.toMove(), 0)),
                open("pieceAt", "a code from 0 to 16", (position, arguments) -> 17),
                open("parseMove", "must read the legal move", (position, arguments) -> Position.NO_MOVE),
                open(
                        "parseMove",
                        "must refuse",
                        (position, arguments) -> Math.max(0, position.parseMove((String) arguments[0]))),
                open(
                        "isProgress",
                        "it threw",
                        (position, arguments) -> List.of().get(0)),
                new Case(
                        "jungle",
                        "options",
                        "a value for each",
                        (game, arguments) -> List.of(GameOption.flag("fog", false))),
                new Case("stratego-barrage", "withSettings", "has those settings", (game, arguments) -> game),
                new Case("stratego-barrage", "equals", "must give equal games", (game, arguments) -> false),
                new Case("stratego-barrage", "equals", "must give another game", (game, arguments) -> true),
                new Case(
                        "stratego-barrage",
                        "withSettings",
                        "must not change the id",
                        (game, arguments) ->
                                Games.find("stratego").orElseThrow().withSettings((Settings) arguments[0])),
                new Case(
                        "jungle",
                        "randomStart",
                        "must not be over at the start",
                        (game, arguments) -> ((Game) game).parse("3L3/7/7/7/7/7/r6/7/7 b")),
                new Case("jungle", "notations", "must be read as that move", (game, arguments) -> List.of(new Fixed())),
                new Case("jungle", "notations", "read only legal moves", (game, arguments) -> List.of(new Fixed(0))),
                new Case("jungle", "notations", "distinct ids", (game, arguments) -> List.of(new Fixed(), new Fixed())),
                open("quietPlies", "must not be negative", (position, arguments) -> -1),
                open("hasInsufficientMaterial", "must not be over at the start", (position, arguments) -> true),
                open(
                        "timeoutResult",
                        "must lose or draw",
                        (position, arguments) -> Result.draw(Result.Reason.AGREEMENT)),
                open("steps", "stay on the board", (position, arguments) -> List.of(Step.jump(0, 63))),
                open("steps", "pick a piece up", (position, arguments) -> List.of(new Step(Step.Kind.LEG, 0))),
                open("steps", "differ in their steps", (position, arguments) -> List.of(new Step(Step.Kind.ORIGIN, 0))),
                open("otherRoutes", "must be read as its move", (position, arguments) -> List.of("a1-a9")),
                open("captured", "must list every piece", (position, arguments) -> List.of()),
                open("captured", "must list only pieces", (position, arguments) -> List.of(Pieces.NONE)),
                open("threatenedCell", "must be a cell", (position, arguments) -> 63),
                open("refusal", "a refusal must be null or some words", (position, arguments) -> " "),
                open("resultDetail", "without a full stop", (position, arguments) -> "It is over."),
                new Case(
                        "luzhanqi",
                        "refusal",
                        "must tell no secret",
                        (position, arguments) -> "the last point holds " + ((Position) position).pieceAt(59)),
                new Case("dark-turnover", "sampler", "a sample must", (game, arguments) ->
                        (HiddenGame.Sampler) random -> ((HiddenGame) game).start()),
                new Case(
                        "dark-turnover",
                        "board",
                        "a spectator must see nothing",
                        (position, arguments) -> ((HiddenPosition) position)
                                .board(arguments[0] == Viewer.SPECTATOR ? Viewer.REFEREE : (Viewer) arguments[0])));
        return DynamicTest.stream(cases, each -> each.method() + ": " + each.law(), each -> {
            var broken = (Game) plant(Games.find(each.game()).orElseThrow(), each);
            assertThatThrownBy(() -> GameKit.check(broken))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining(each.law());
        });
    }

    @TestFactory
    Stream<DynamicTest> theQuickCheckNamesTheGameAndTheLaw() {
        Stream<Case> cases = Stream.of(
                new Case("jungle", "description", "must name two seats", (game, arguments) -> null),
                new Case("jungle", "parse", "read back the same", (game, arguments) -> ((Game) game).start()),
                new Case("luzhanqi", "randomSetup", "set-up must be lawful", (game, arguments) -> "setup:"),
                new Case("stratego", "equals", "must give equal games", (game, arguments) -> false),
                new Case("dark-turnover", "sampler", "a sample must", (game, arguments) ->
                        (HiddenGame.Sampler) random -> ((HiddenGame) game).start()),
                open("unmake", "unmake must restore", (position, arguments) -> null),
                open("copy", "must not change with its original", (position, arguments) -> position),
                open("legalMoves", "must have a legal move", (position, arguments) -> null),
                open("pieceAt", "a kind that the description names", (position, arguments) -> 17),
                open("moveText", "must parse to that move", (position, arguments) -> "a1 a2"),
                open("toMove", "pass the turn", (position, arguments) -> Seat.FIRST));
        return DynamicTest.stream(cases, each -> each.method() + ": " + each.law(), each -> {
            var broken = (Game) plant(Games.find(each.game()).orElseThrow(), each);
            assertThatThrownBy(() -> Games.check(broken))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("'" + each.game() + "'", each.law());
        });
    }

    @Test
    void aGameThatNeverEndsIsFound() {
        assertThatThrownBy(() -> GameKit.check(new EndlessGame(), 1, 1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("games must end");
    }

    @Test
    void theStandInAloneBreaksNoLaw() {
        for (String id : List.of("dark-turnover", "stratego-barrage")) {
            GameKit.check((Game) plant(Games.find(id).orElseThrow(), open("", "", null)), 1, 1);
        }
    }

    /** A stand-in for a game, or for anything that it hands out, with the one fault. */
    private static Object plant(Object real, Case planted) {
        Class<?> face = Stream.of(
                        HiddenGame.class, Game.class, HiddenPosition.class, Position.class, HiddenGame.Sampler.class)
                .filter(type -> type.isInstance(real))
                .findFirst()
                .orElse(null);
        if (face == null) {
            return real;
        }
        return Proxy.newProxyInstance(face.getClassLoader(), new Class<?>[] {face}, new StandIn(real, planted));
    }

    private record StandIn(Object real, Case planted) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals(planted.method())) {
                return plant(planted.fault().answer(real, arguments), planted);
            }
            if (method.getName().equals("equals")) {
                return real.equals(((StandIn) Proxy.getInvocationHandler(arguments[0])).real());
            }
            try {
                return plant(method.invoke(real, arguments), planted);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        }
    }

    /** A notation that reads any text as the same moves. It writes canonical texts only if it has some. */
    private static final class Fixed implements Notation {
        private final long[] moves;

        Fixed(long... moves) {
            this.moves = moves;
        }

        @Override
        public String id() {
            return "fixed";
        }

        @Override
        public String write(Position position, long move) {
            return moves.length == 0 ? "forward" : position.moveText(move);
        }

        @Override
        public long[] read(Position position, String text) {
            return moves;
        }
    }
}
