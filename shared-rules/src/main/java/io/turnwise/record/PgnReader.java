package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.record.PgnLexer.Token;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.TypedText;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.Node;
import io.turnwise.sgf.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one game of PGN or PDN into a record. */
final class PgnReader {
    // Both limits are SGF's, in which the record must fit as well.
    static final int MAX_LENGTH = 1 << 20;
    private static final int MAX_NODES = 20_000;

    private record PlacedTag(Tag tag, int offset) {}

    private final RecordText source;
    private final Dialect dialect;
    private final PgnLexer lexer;
    private final List<PlacedTag> tags = new ArrayList<>();
    private final Node root = new Node(0);
    private final MoveTree tree = new MoveTree(root);
    private String closingResult = Outcomes.UNKNOWN;

    PgnReader(RecordText source, Dialect dialect) {
        this.source = source;
        this.dialect = dialect;
        lexer = new PgnLexer(source.text(), 0, dialect);
    }

    GameRecord read(Game game) {
        if (source.text().length() > MAX_LENGTH) {
            throw error(MAX_LENGTH, "a record may have at most " + MAX_LENGTH + " characters");
        }
        Token first = readTags();
        if (first == Token.END && tags.isEmpty()) {
            throw error(0, "there is no game here: one starts with a tag such as [Event \"?\"], or with its moves");
        }
        Line start = start(rules(game));
        tree.begin(start.position().toMove());
        readMovetext(first);
        TagProperties.keep(tags.stream().map(PlacedTag::tag).toList(), root, dialect);
        GameRecord record = GameRecord.of(start, root, Outcomes.result(result(), value("Termination")), source);
        if (tree.hasVariations()) {
            Variations.respell(root, start);
        }
        return record;
    }

    /** Returns the first token after the tags. */
    private Token readTags() {
        while (true) {
            Token token = lexer.next();
            switch (token) {
                case TAG -> tags.add(new PlacedTag(lexer.tag(), lexer.start()));
                case COMMENT -> tree.comment(lexer.value());
                case FAULT -> throw error(lexer.start(), lexer.value());
                default -> {
                    return token;
                }
            }
        }
    }

    private Game rules(Game game) {
        String variant = value(dialect.variantTag());
        return dialect.variant(game, variant)
                .orElseThrow(() -> error(
                        offset(dialect.variantTag()),
                        "this is a record of " + dialect.variantTag() + " " + TypedText.quote(variant) + ", not of "
                                + game.id()));
    }

    private Line start(Game game) {
        String fen = value("FEN");
        try {
            return fen.isBlank() ? Line.start(game) : Line.from(game, fen);
        } catch (InvalidPositionException refusal) {
            throw new InvalidPositionException(
                    "in FEN (" + source.placeOf(offset("FEN")) + "), " + refusal.getMessage());
        }
    }

    private void readMovetext(Token first) {
        for (Token token = first; token != Token.END; token = lexer.next()) {
            switch (token) {
                case MOVE -> move();
                case COMMENT -> tree.comment(lexer.value());
                case GLYPH -> tree.glyph(lexer.value());
                case OPEN -> tree.open(lexer.start());
                case CLOSE -> tree.close();
                case RESULT -> closingResult();
                case WORD -> word();
                case FAULT -> throw error(lexer.start(), lexer.value());
                default -> {}
            }
        }
        if (tree.isInVariation()) {
            throw error(tree.variationOffset(), "this variation has no ')'");
        }
        if (lexer.start() < source.text().length()) {
            throw error(lexer.start(), "another game begins here; send one");
        }
        tree.end();
    }

    private void move() {
        tree.move(lexer.value(), lexer.start());
        if (tree.nodes() >= MAX_NODES) {
            throw error(lexer.start(), "a record may have at most " + MAX_NODES + " nodes");
        }
    }

    private void closingResult() {
        if (!tree.isInVariation()) {
            closingResult = lexer.value();
        } else if (!lexer.value().equals(Outcomes.UNKNOWN)) {
            tree.comment(lexer.value());
        }
    }

    /** People write remarks in round brackets too. */
    private void word() {
        if (!tree.isInVariation()) {
            throw error(lexer.start(), TypedText.quote(lexer.value()) + " is no move; a comment goes in { }");
        }
        tree.comment(lexer.value());
    }

    /** The tag holds over the result that closes the moves. */
    private String result() {
        String tagged = requireNonNullElse(Outcomes.marker(Words.plain(value("Result")), dialect), Outcomes.UNKNOWN);
        return tagged.equals(Outcomes.UNKNOWN) ? closingResult : tagged;
    }

    private String value(String name) {
        return find(name).map(placed -> placed.tag().value()).orElse("");
    }

    private int offset(String name) {
        return find(name).map(PlacedTag::offset).orElse(0);
    }

    private Optional<PlacedTag> find(String name) {
        return tags.stream().filter(placed -> placed.tag().is(name)).findFirst();
    }

    private RecordException error(int offset, String problem) {
        return new RecordException(source.placeOf(offset), problem);
    }
}
