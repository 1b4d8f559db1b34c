package io.turnwise.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.record.RecordException;
import io.turnwise.record.RecordFormat;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import io.turnwise.sgf.SgfException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Feeds PGN or PDN damaged files, and has it write damaged SGF. Whatever is accepted must be written readably. */
final class FormatFuzzer {
    private static final int SAMPLES = 60;
    private static final int LONGEST_LINE = 10;
    private static final List<String> TOKENS = List.of(
            ("{|}|{}|{ {a} |(|)|()|( )|(!)|;|\n%|\n|\r|\n\n|\"|\\|\"]|\\\"|[|]|$|$1|$300|!|?!|+-|=|*|1-0| 0-1 | 1/2-1/2 |½"
                            + "| 2-0 | -- | Z0 |...|…|1.|,| e.p.|(Q)|♘|\uFEFF|\u00A0|\u2028|\u0085|\uD83C|\0|{[%clk 1:2:3]}"
                            + "|\n[Event \"\"]\n|[Result \"*\"]|[Result \"+/-\"]|[Result \"1-0\"]|[SetUp \"1\"]|[date \"1\"]"
                            + "|[Variant \"chess960\"]|[Termination \"time\"]|[TimeControl \"1/2\"]|[Overtime \"x\"]"
                            + "|XT[Result 1-0]|XG[7]|XC[}]|TE[1]|WL[5]|TM[1]|OT[2 fischer]|DT[20]|;C[x]|(;)|RE[Void]")
                    .split("\\|", -1));

    private final RecordFormat format;
    private final Game game;
    private final RandomGenerator random;
    private final Mutator mutator;
    private final List<String> files = new ArrayList<>();
    private final List<String> sgfs = new ArrayList<>();

    FormatFuzzer(RecordFormat format, Game game, long seed) {
        this.format = format;
        this.game = game;
        random = new SplittableRandom(seed);
        mutator = new Mutator(random, TOKENS);
        for (int i = 0; i < SAMPLES; i++) {
            Line start = Line.start(game);
            GameRecord record = GameRecord.of(
                    i % 3 > 0 ? start : Line.from(game, extend(start).position().text()));
            for (int variations = random.nextInt(4); variations >= 0; variations--) {
                wander(record);
                record.noteTimeLeft(random.nextInt(LONGEST_LINE), 75);
            }
            record.label("PW", "Zoë \"]\\ 表");
            sgfs.add(record.write());
            String text = format.write(record).orElseThrow();
            files.add(text);
            files.add(text.substring(text.indexOf("\n\n")));
        }
    }

    /** Returns whether any game of the file was accepted. */
    boolean fuzzFile() {
        String clean = mutator.pick(files) + (random.nextInt(4) == 0 ? mutator.pick(files) : "");
        String file = GameRecord.decode(mutator.save(mutator.mutate(clean, mutator.pick(files))));
        var games = new ArrayList<RecordText>();
        format.split(new StringReader(file)).forEachRemaining(games::add);
        assertThat(games.stream().map(RecordText::text).collect(Collectors.joining()))
                .isEqualTo(file);
        return games.stream()
                        .filter(text -> feed(text.text(), () -> format.read(text, game)))
                        .count()
                > 0;
    }

    boolean fuzzSgf() {
        String sgf = mutator.mutate(mutator.pick(sgfs), mutator.pick(sgfs));
        return feed(sgf, () -> GameRecord.read(sgf, game));
    }

    private boolean feed(String input, Supplier<GameRecord> parser) {
        try {
            GameRecord record;
            try {
                record = parser.get();
            } catch (RecordException | SgfException | InvalidPositionException | IllegalMoveException refusal) {
                assertThat(refusal.getMessage()).hasSizeLessThan(400).doesNotContain("another game begins");
                return false;
            }
            checkReadsBack(record);
            wander(record);
            checkReadsBack(record);
            return true;
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError(format.id() + " failed on: " + input, failure);
        }
    }

    private void checkReadsBack(GameRecord record) {
        String text = format.write(record).orElseThrow();
        GameRecord again = format.read(new RecordText(text), game);
        assertThat(format.recognizes(text)).isTrue();
        assertThat(again.line().moves()).isEqualTo(record.line().moves());
        assertThat(again.line().result()).as(text).isEqualTo(record.line().result());
        assertThat(format.write(again).orElseThrow()).isEqualTo(text);
        assertThat(GameRecord.read(record.write(), game).line().moves())
                .isEqualTo(record.line().moves());
    }

    /** Goes back some way, and on by other moves. */
    private void wander(GameRecord record) {
        record.follow(extend(record.line().upTo(random.nextInt(record.line().ply() + 1))));
    }

    private Line extend(Line from) {
        Line line = from;
        for (int more = random.nextInt(LONGEST_LINE); more > 0 && line.result() == null; more--) {
            line = line.play(mutator.pick(line.legalMoves()));
        }
        return line;
    }
}
