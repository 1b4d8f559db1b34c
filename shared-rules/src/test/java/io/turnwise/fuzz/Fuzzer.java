package io.turnwise.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.LineFacts;
import io.turnwise.sgf.SgfException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Feeds one game's parsers damaged input. They may refuse it with an error of ours; what they accept must be sound. */
final class Fuzzer {
    private static final int GAMES = 6;
    private static final int LONGEST_GAME = 160;
    private static final int LONGEST_RECORD = 14;

    private final Game game;
    private final RandomGenerator random;
    private final Mutator mutator;
    private final List<Line> lines = new ArrayList<>();
    private final List<Line> settingUp = new ArrayList<>();
    private final List<String> records = new ArrayList<>();

    Fuzzer(Game game, long seed) {
        this.game = game;
        random = new SplittableRandom(seed);
        mutator = new Mutator(random);
        for (int i = 0; i < GAMES; i++) {
            for (Line line = Line.start(game);
                    line.result() == null && line.ply() < LONGEST_GAME;
                    line = advance(line)) {
                (line.phase() == View.Phase.SETUP ? settingUp : lines).add(line);
                if (line.ply() <= LONGEST_RECORD) {
                    addRecords(line);
                }
            }
            addRecords(advance(Line.from(game, mutator.pick(lines).position().text())));
        }
    }

    /** Damages these records from now on, instead of those that we write. */
    void useRecords(List<String> texts) {
        records.clear();
        records.addAll(texts);
    }

    private void addRecords(Line line) {
        GameRecord record = GameRecord.of(line);
        record.writeDagaz().ifPresent(records::add);
        record.label("PW", "Zoë ]\\(; 表");
        if (line.ply() > 0) {
            record.follow(advance(line.upTo(random.nextInt(line.ply()))));
            record.follow(line);
        }
        records.add(record.write());
    }

    /** Returns whether the input was accepted, as do the next two. */
    boolean fuzzRecord() {
        byte[] file = mutator.save(mutator.mutate(mutator.pick(records), mutator.pick(records)));
        return feed(new String(file, ISO_8859_1), () -> GameRecord.read(GameRecord.decode(file), game), record -> {
            checkReadsBack(record);
            Line cut = record.line().upTo(random.nextInt(record.line().ply() + 1));
            record.follow(cut.result() == null ? advance(cut) : cut);
            checkReadsBack(record);
        });
    }

    boolean fuzzPosition() {
        String text = mutator.mutate(
                mutator.pick(lines).position().text(),
                mutator.pick(lines).position().text());
        return feed(text, () -> Line.from(game, text), line -> {
            assertThat(game.parse(line.position().text()).hash())
                    .isEqualTo(line.position().hash());
            for (int i = 0; i < 3 && line.result() == null; i++) {
                checkViews(line);
                line = advance(line);
            }
            checkReadsBack(GameRecord.of(line));
        });
    }

    boolean fuzzMove() {
        List<Line> source = settingUp.isEmpty() || random.nextBoolean() ? lines : settingUp;
        Line line = mutator.pick(source);
        String text = mutator.mutate(anyMove(line), anyMove(mutator.pick(source)));
        return feed(text, () -> line.play(text), next -> {
            String canonical = next.moves().get(line.ply());
            assertThat(line.play(canonical).moves()).isEqualTo(next.moves());
            if (line.phase() == View.Phase.PLAY) {
                assertThat(line.legalMoves()).contains(canonical);
            }
        });
    }

    private <T> boolean feed(String input, Supplier<T> parser, Consumer<T> check) {
        try {
            T parsed;
            try {
                parsed = parser.get();
            } catch (SgfException | InvalidPositionException | IllegalMoveException refusal) {
                assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(400);
                return false;
            }
            check.accept(parsed);
            return true;
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError(game.id() + " failed on: " + input, failure);
        }
    }

    private void checkReadsBack(GameRecord record) {
        String text = record.write();
        GameRecord again = GameRecord.read(text, game);
        assertThat(LineFacts.of(again.line())).isEqualTo(LineFacts.of(record.line()));
        assertThat(again.write()).isEqualTo(text);
    }

    /** A position that nobody could reach must not trip the views or the sampler. */
    private void checkViews(Line line) {
        Seat seat = line.toMove().get(0);
        View view = line.view(Viewer.of(seat));
        if (line.knowledge(seat) instanceof Observation observation && view.phase() == View.Phase.PLAY) {
            HiddenPosition sample = observation.game().sampler(observation).sample(random);
            assertThat(sample.board(Viewer.of(seat))).isEqualTo(view.board());
            assertThat(sample.result()).isNull();
        }
    }

    private Line advance(Line line) {
        return line.play(anyMove(line));
    }

    private String anyMove(Line line) {
        return line.phase() == View.Phase.SETUP
                ? ((HiddenGame) game).randomSetup(line.toMove().get(0), random)
                : mutator.pick(line.legalMoves());
    }
}
